package guessquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"recess/games/guess"
	"recess/internal/quiz"
)

const divAndMod = "`div` divides and rounds down, and `mod` gives the remainder."

// setLoop prints the numbers from first to last whose binary digit of some worth is digit.
type setLoop struct {
	first, last  int
	worth, digit int
}

func drawSetLoop(rng *rand.Rand) setLoop {
	first := quiz.Between(rng, 1, 22)
	return setLoop{first: first, last: first + quiz.Between(rng, 5, 7), worth: quiz.Pick(rng, 2, 4), digit: rng.IntN(2)}
}

func (l setLoop) condition() string { return fmt.Sprintf("(N div %d) mod 2 = %d", l.worth, l.digit) }

func (l setLoop) listing(condition string) []string {
	return quiz.Listing(`
loop N from %d to %d
  if %s then
    output N
  end if
end loop`, l.first, l.last, condition)
}

// printed is the part of one of the game's own sets that lies in the loop's range.
func (l setLoop) printed() []int {
	g := plainGame(guess.DefaultBits)
	question := slices.Index(g.Masks(), l.worth)
	g.Complements[question] = l.digit == 0
	return slices.DeleteFunc(g.Set(question), func(n int) bool { return n < l.first || n > l.last })
}

// passing lists the numbers in the loop's range that pass some other test.
func (l setLoop) passing(test func(n int) bool) (numbers []int) {
	for n := l.first; n <= l.last; n++ {
		if test(n) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func (l setLoop) opposite() setLoop {
	l.digit = 1 - l.digit
	return l
}

func (l setLoop) working() quiz.Working {
	table := []string{fmt.Sprintf(" N  div %d  mod 2  Printed", l.worth)}
	for n := l.first; n <= l.last; n++ {
		row := fmt.Sprintf("%2d  %5d  %5d", n, n/l.worth, n/l.worth%2)
		if slices.Contains(l.printed(), n) {
			row += "  yes"
		}
		table = append(table, row)
	}
	text := fmt.Sprintf("`%s` asks whether the %ds digit of N is %d. Try each N in turn:",
		l.condition(), l.worth, l.digit)
	return quiz.Working{Text: text, Listing: table}
}

func outputText(numbers []int) string {
	if len(numbers) == 0 {
		return "nothing"
	}
	return quiz.Numbers(numbers, " ")
}

func whatSetIsPrinted(rng *rand.Rand) quiz.Draft {
	l := drawSetLoop(rng)
	stopsEarly, runsOn, startsLate := l, l, l
	stopsEarly.last--
	runsOn.last++
	startsLate.first++
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given:   divAndMod + " The loop includes both of its ends.",
			Listing: l.listing(l.condition()), Ask: "What does this print?", OptionsAreCode: true,
		},
		Right: outputText(l.printed()),
		Wrongs: []quiz.Option{
			quiz.Wrong(outputText(l.opposite().printed()), "The condition reversed",
				"Those are the numbers that fail the test: the complement."),
			quiz.Wrong(outputText(stopsEarly.printed()), "Off by one", "The loop runs for %d too.", l.last),
			quiz.Wrong(outputText(runsOn.printed()), "Off by one", "The loop ends at %d.", l.last),
			quiz.Wrong(outputText(startsLate.printed()), "Off by one", "The loop starts with %d itself.", l.first),
			quiz.Wrong(outputText(l.passing(func(n int) bool { return n%2 == l.digit })), "The div forgotten",
				"Those pass `N mod 2 = %d`. Divide by %d first.", l.digit, l.worth),
		},
		Working: l.working(),
	}
}

func whatWorthsArePrinted(rng *rand.Rand) quiz.Draft {
	const bits = 6
	number := quiz.Between(rng, 9, 1<<bits-2)
	for len(worthsIn(number, bits)) < 2 {
		number++
	}
	printed := func(n int) string { return outputText(quiz.Reversed(worthsIn(n, bits+1))) }
	largest := worthsIn(number, bits)[0]
	table := []string{" N  WORTH  N mod 2"}
	for worth := 1; worth <= largest; worth *= 2 {
		table = append(table, fmt.Sprintf("%2d  %5d  %7d", number/worth, worth, number/worth%2))
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: divAndMod, Ask: "What does this print?", OptionsAreCode: true,
			Listing: quiz.Listing(`
N = %d
WORTH = 1
loop while N > 0
  if N mod 2 = 1 then
    output WORTH
  end if
  N = N div 2
  WORTH = WORTH * 2
end loop`, number),
		},
		Right: printed(number),
		Wrongs: []quiz.Option{
			quiz.Wrong(outputText(worthsIn(number, bits)), "The order reversed",
				"WORTH starts at 1 and grows, so the smallest is printed first."),
			quiz.Wrong(printed(number*2), "The lines run out of order", "WORTH is printed before it is doubled."),
			quiz.Wrong(printed(number-largest), "The loop stopped too soon", "1 > 0, so it runs again when N is 1."),
			quiz.Wrong(printed(largest*2-1-number), "The condition reversed", "Those are the worths when N is even."),
			quiz.Wrong(printed(largest*2-1), "The condition ignored", "WORTH is printed only when N is odd."),
		},
		Working: quiz.Working{
			Text:    "It prints WORTH whenever N is odd. Those are the 1s of " + BinarySum(number, bits) + ".",
			Listing: table,
		},
	}
}

// lookalike is a condition that is easily taken for a setLoop's own.
type lookalike struct {
	mistake string
	// left is the text before the equals sign, and value works it out.
	left  string
	value func(n int) int
}

func (l setLoop) lookalikes() []lookalike {
	w := l.worth
	return []lookalike{
		{"The wrong digit", fmt.Sprintf("(N div %d) mod 2", w*2), func(n int) int { return n / (w * 2) % 2 }},
		{"The wrong digit", fmt.Sprintf("(N div %d) mod 2", 8/w), func(n int) int { return n / (8 / w) % 2 }},
		{"div and mod swapped", fmt.Sprintf("(N mod %d) div 2", w), func(n int) int { return n % w / 2 }},
		{"The div forgotten", "N mod 2", func(n int) int { return n % 2 }},
	}
}

func whichCondition(rng *rand.Rand) quiz.Draft {
	l := drawSetLoop(rng)
	ask := "Which condition makes it print exactly " + outputText(l.printed()) + "?"
	if rng.IntN(2) == 0 {
		ask = "Which condition makes it print every N except " + outputText(l.opposite().printed()) + "?"
	}
	wrongs := []quiz.Option{
		quiz.Wrong(l.opposite().condition(), "The complement", "That prints %s.", outputText(l.opposite().printed())),
	}
	// The lookalike is offered with both digits, so that the right option is not the one most like the others.
	other := quiz.Pick(rng, l.lookalikes()...)
	for digit := range 2 {
		printed := l.passing(func(n int) bool { return other.value(n) == digit })
		if slices.Equal(printed, l.printed()) {
			return whichCondition(rng) // in this range, two options would be right
		}
		condition := fmt.Sprintf("%s = %d", other.left, digit)
		wrongs = append(wrongs, quiz.Wrong(condition, other.mistake, "That prints %s.", outputText(printed)))
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given:   divAndMod + " The loop includes both of its ends.",
			Listing: l.listing("???"), Ask: ask, OptionsAreCode: true,
		},
		Right: l.condition(), Wrongs: wrongs, Working: l.working(),
	}
}
