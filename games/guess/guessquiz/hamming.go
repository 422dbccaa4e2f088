package guessquiz

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"recess/games/guess"
	"recess/internal/quiz"
)

// whichLie asks which answer of a liar game was false. setsOf gives the game whose sets were shown.
func whichLie(setsOf func(*rand.Rand) guess.Game) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft {
		sets := setsOf(rng)
		g := playedTruthfully(sets, quiz.Between(rng, 0, sets.Max()))
		told := rng.IntN(g.Questions())
		g.Answers[told] = !g.Answers[told]
		word := g.Word()
		lie := guess.Syndrome(word)
		failed := quiz.Reversed(worthsIn(lie, bits.Len(uint(len(word)))))

		conclusion := fmt.Sprintf("Only answer %d is in all the odd checks and no others: %s = %d.",
			lie, quiz.Numbers(failed, " + "), lie)
		if len(failed) == 1 {
			conclusion = fmt.Sprintf("Only answer %d is in check %d and no other.", lie, lie)
		}
		return quiz.Draft{
			Prompt: quiz.Prompt{
				Given: "A friend's answers are written as bits. Each check covers the answers marked x. " +
					"True answers give every check an even count of 1s, but one answer is a lie.",
				Listing: coverTable(word),
				Ask:     "Which answer was the lie?",
			},
			Right:  fmt.Sprint("Answer ", lie),
			Wrongs: wrongLies(lie, failed, len(word)),
			Working: quiz.Working{
				Text:    "A lie makes the count odd in each check that covers it. " + conclusion,
				Listing: CheckCounts(word),
			},
		}
	}
	return quiz.Form{Topic: quiz.Hamming, Name: "which lie", Draft: draft}
}

// coverTable shows a word, and under it the answers that each check covers.
func coverTable(word []int) []string {
	row := func(label string, cell func(question int) string) string {
		return QuestionRow(fmt.Sprintf("%-7s", label), len(word), cell)
	}
	table := []string{row("Answer", strconv.Itoa), row("Bit", func(q int) string { return strconv.Itoa(word[q-1]) })}
	for check := 1; check <= len(word); check *= 2 {
		table = append(table, row(fmt.Sprint("Check ", check), func(q int) string {
			if guess.Covers(check, q) {
				return "x"
			}
			return "."
		}))
	}
	return table
}

// QuestionRow follows a label with a cell for each question, counted from 1, as wide as that question's number.
func QuestionRow(label string, questions int, cell func(question int) string) string {
	cells := []string{label}
	for q := 1; q <= questions; q++ {
		cells = append(cells, fmt.Sprintf("%*s", len(strconv.Itoa(q)), cell(q)))
	}
	return strings.Join(cells, " ")
}

// CheckCounts has a row for each check of a word, with the bits that it covers and their count of 1s.
func CheckCounts(word []int) []string {
	table := []string{"Check  Its bits     1s"}
	for check := 1; check <= len(word); check *= 2 {
		var covered []int
		ones := 0
		for i, bit := range word {
			if guess.Covers(check, i+1) {
				covered = append(covered, bit)
				ones += bit
			}
		}
		parity := []string{"even", "odd"}[ones%2]
		table = append(table, fmt.Sprintf("%5d  %-11s  %d, %s", check, quiz.Numbers(covered, " "), ones, parity))
	}
	return table
}

// wrongLies lists the answers that a slip blames. failed are the checks with an odd count, the smallest first.
func wrongLies(lie int, failed []int, questions int) (wrongs []quiz.Option) {
	checks := bits.Len(uint(questions))
	add := func(answer int, mistake, feedback string, args ...any) {
		if answer >= 1 && answer <= questions {
			wrongs = append(wrongs, quiz.Wrong(fmt.Sprint("Answer ", answer), mistake, feedback, args...))
		}
	}
	add(1<<checks-1-lie, "The even checks added up",
		"An even count means that a check passes. Add up the numbers of the odd checks.")
	for check := 1; check <= questions; check *= 2 {
		if slices.Contains(failed, check) {
			add(lie-check, "A failed check missed", "A lie there would leave check %d even, but it is odd.", check)
		} else {
			add(lie+check, "A check miscounted", "A lie there would make check %d odd, but it is even.", check)
		}
	}
	add(len(failed), "The failed checks counted", "Add up the numbers of the odd checks, and do not just count them.")
	return wrongs
}

// checksFor lays out digits and checks as the game does, and returns the checks' positions.
func checksFor(digits int) (checks []int) {
	for position := 1; position <= digits+len(checks); position++ {
		if guess.IsCheck(position) {
			checks = append(checks, position)
		}
	}
	return checks
}

func howManyChecks(rng *rand.Rand) quiz.Draft {
	// Sizes just under a power of two are the ones where the checks themselves tip the count.
	digits := 1<<quiz.Between(rng, 4, 8) - quiz.Between(rng, 1, 9)
	checks := checksFor(digits)
	count, length := len(checks), digits+len(checks)
	room := func(checks int) int { return 1<<checks - 1 - checks }
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: "A Hamming code is a row of bits that can correct any one error. Its checks are the bits at " +
				"positions 1, 2, 4, 8 and so on, and data bits fill all the others. It ends with the last data bit.",
			Ask: fmt.Sprintf("How many checks do %d data bits need?", digits),
		},
		Right: strconv.Itoa(count),
		Wrongs: []quiz.Option{
			quiz.Wrong(bits.Len(uint(digits)), "The checks' own places forgotten",
				"The checks take up positions too, which pushes the data past position %d.", checks[count-1]),
			quiz.Wrong(count-1, "The check at position 1 forgotten", "The checks start at position 1, not 2."),
			quiz.Wrong(count+1, "Off by one", "The code ends at position %d, before a check at %d.", length, 1<<count),
			quiz.Wrong(1, "Detecting taken for correcting", "One check shows that there is an error, but not where."),
			quiz.Wrong(checks[count-1], "A position taken for a count", "That is where the last check sits."),
			quiz.Wrong(length, "The data counted too", "That is the length of the whole code."),
			quiz.Wrong(bits.Len(uint(digits))-1, "Rounded down",
				"That many checks reach only position %d.", 1<<(bits.Len(uint(digits))-1)-1),
		},
		Working: quiz.Working{Text: fmt.Sprintf("%d checks reach position %d, with room for %d data bits: too few. "+
			"%d checks have room for %d, which is enough for %d. They sit at %s.",
			count-1, 1<<(count-1)-1, room(count-1), count, room(count), digits, quiz.Numbers(checks, ", "))},
	}
}
