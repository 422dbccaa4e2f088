package guessquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"recess/games/guess"
	"recess/internal/quiz"
)

const setRules = "Each binary digit (the 1s, 2s, 4s and so on) has a plain set: " +
	"the numbers in which that digit is 1. Its complement is all the other numbers."

// whichNumber asks for the number behind some answers. setsOf gives the game whose sets were shown.
func whichNumber(setsOf func(*rand.Rand) guess.Game) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft {
		sets := setsOf(rng)
		g := playedTruthfully(sets, quiz.Between(rng, 0, sets.Max()))
		number := guess.Number(g.Answers, g.Complements)
		return quiz.Draft{
			Prompt: quiz.Prompt{
				Given: fmt.Sprintf("%s A friend thinks of a number from 0 to %d, and says whether it is in each set.",
					setRules, g.Max()),
				Listing: answerTable(g),
				Ask:     "What is their number?",
			},
			Right:  fmt.Sprint(number),
			Wrongs: wrongNumbers(rng, g),
			Working: quiz.Working{Text: "Yes to a plain set is a 1, and so is No to a complement. " +
				"That gives " + BinarySum(number, g.Bits) + "."},
		}
	}
	return quiz.Form{Topic: quiz.Binary, Name: "which number", Draft: draft}
}

func answerTable(g guess.Game) []string {
	table := []string{"Digit  Set         In it?"}
	for question, worth := range g.Masks() {
		answer := "No"
		if g.Answers[question] {
			answer = "Yes"
		}
		table = append(table, fmt.Sprintf("%4ds  %-10s  %s", worth, setName(g.Complements[question]), answer))
	}
	return table
}

func setName(isComplement bool) string {
	if isComplement {
		return "complement"
	}
	return "plain set"
}

// wrongNumbers decodes a game's answers again, with a slip each time.
func wrongNumbers(rng *rand.Rand, g guess.Game) []quiz.Option {
	misread := rng.IntN(g.Bits)
	oneMisread := slices.Clone(g.Complements)
	oneMisread[misread] = !oneMisread[misread]
	wrong := func(number int, mistake, how string, args ...any) quiz.Option {
		return quiz.Wrong(number, mistake, "%s gives %s.", fmt.Sprintf(how, args...), BinarySum(number, g.Bits))
	}
	return []quiz.Option{
		wrong(guess.Number(g.Answers, make([]bool, g.Bits)), "The complements forgotten", "Taking every Yes as a 1"),
		wrong(guess.Number(quiz.Reversed(g.Answers), quiz.Reversed(g.Complements)), "The digits read backwards",
			"Reading from the last row to the first"),
		wrong(g.Max()-guess.Number(g.Answers, g.Complements), "The 0s added up", "Swapping every 1 and 0"),
		wrong(guess.Number(g.Answers, oneMisread), "One set misread", "Taking the set of the %ds as a %s",
			g.Masks()[misread], setName(oneMisread[misread])),
	}
}

// whichSet asks which of four sets holds a number.
func whichSet(bits int, numberOf func(*rand.Rand) int) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft {
		number := numberOf(rng)
		ones := worthsIn(number, bits)
		worths := quiz.Sample(rng, plainGame(bits).Masks(), quiz.MaxOptions)
		set := func(worth int, isComplement bool) string {
			return fmt.Sprintf("The %s of the %ds digit", setName(isComplement), worth)
		}
		var wrongs []quiz.Option
		for _, worth := range worths[1:] {
			if slices.Contains(ones, worth) {
				wrongs = append(wrongs, quiz.Wrong(set(worth, true), "A complement taken for the plain set",
					"The %ds digit of %d is 1, so the complement leaves it out.", worth, number))
			} else {
				wrongs = append(wrongs, quiz.Wrong(set(worth, false), "A 0 taken for a 1",
					"The %ds digit of %d is 0, so the plain set leaves it out.", worth, number))
			}
		}
		digit := number / worths[0] % 2
		return quiz.Draft{
			Prompt: quiz.Prompt{Given: setRules, Ask: fmt.Sprintf("Which of these sets contains %d?", number)},
			Right:  set(worths[0], digit == 0),
			Wrongs: wrongs,
			Working: quiz.Working{Text: fmt.Sprintf("In binary, %s. Its %ds digit is %d, so it is in that digit's %s.",
				BinarySum(number, bits), worths[0], digit, setName(digit == 0))},
		}
	}
	return quiz.Form{Topic: quiz.Binary, Name: "which set", Draft: draft}
}

// BinarySum writes a number in binary and as a sum. With 5 bits, 22 is "10110 = 16 + 4 + 2 = 22".
func BinarySum(number, bits int) string {
	worths := worthsIn(number, bits)
	if len(worths) < 2 {
		return fmt.Sprintf("%0*b = %d", bits, number, number)
	}
	return fmt.Sprintf("%0*b = %s = %d", bits, number, quiz.Numbers(worths, " + "), number)
}
