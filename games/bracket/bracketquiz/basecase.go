package bracketquiz

import (
	"fmt"
	"math/rand/v2"

	"recess/internal/quiz"
)

// count is something that a recursive method counts in a knockout of N players.
type count struct {
	name string
	// added is what each call adds to the count for half as many players.
	added string
	of    func(players int) int
}

func counts() []count {
	return []count{
		{"rounds", "1", func(players int) int { return start(players, false).Rounds() }},
		{"matches", "(N div 2)", func(players int) int { return len(start(players, false).Matches()) }},
	}
}

// whichBaseCase asks for the line that stops a recursion. Each option stops at a size of its own,
// so that comparing the options does not reveal the right one.
func whichBaseCase(rng *rand.Rand) quiz.Draft {
	c := quiz.Pick(rng, counts()...)
	size := anySize(32, 128)(rng)
	stops := quiz.Sample(rng, []int{2, 4, 8, 16}, quiz.MaxOptions)
	stop, skipped := stops[0], quiz.Pick(rng, 3, 6, 12)

	returning := func(n, value int) quiz.Option {
		mistake := "Off by one"
		if value == n {
			mistake = "The size returned"
		}
		return quiz.Wrong(baseCase(n, value), mistake, "%s(%d) should be %d. Returning %d there prints %d.",
			c.name, n, c.of(n), value, c.of(size)-c.of(n)+value)
	}
	var steps []string
	for n := stop; n <= size; n *= 2 {
		steps = append(steps, fmt.Sprintf("%s(%d) returns %d", c.name, n, c.of(n)))
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: fmt.Sprintf("This method should count the %s in a knockout of N players, "+
				"but its base case is missing. `div` divides and rounds down.", c.name),
			Listing: quiz.Listing(`
method %[1]s(N)
  ???
  REST = %[1]s(N div 2)
  return REST + %[2]s
end method
output %[1]s(%[3]d)`, c.name, c.added, size),
			Ask:            fmt.Sprintf("Which line in place of ??? makes it print %d?", c.of(size)),
			OptionsAreCode: true,
		},
		Right: baseCase(stop, c.of(stop)),
		Wrongs: []quiz.Option{
			returning(stops[1], c.of(stops[1])-1),
			returning(stops[2], c.of(stops[2])+1),
			returning(stops[3], stops[3]),
			quiz.Wrong(baseCase(skipped, c.of(skipped)), "A base case that is never reached",
				"N goes %s and then stays at 0. It is never %d, so the calls never stop.",
				quiz.Numbers(halvings(size, 1), ", "), skipped),
		},
		Working: quiz.Working{
			Text: fmt.Sprintf("A base case must be reached, and must return the true answer for its N. "+
				"Halving %d does reach %d, and %s(%d) really is %d. Then the calls return:",
				size, stop, c.name, stop, c.of(stop)),
			Listing: steps,
		},
	}
}

func baseCase(n, value int) string { return fmt.Sprintf("if N = %d then return %d", n, value) }
