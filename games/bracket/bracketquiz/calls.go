package bracketquiz

import (
	"fmt"
	"math/rand/v2"

	"recess/games/bracket"
	"recess/internal/quiz"
	"recess/internal/words"
)

// halvings lists the N of each call that a recursion makes, from size down to its base case.
func halvings(size, base int) []int {
	if size <= base {
		return []int{size}
	}
	return append([]int{size}, halvings(size/2, base)...)
}

// whichCall asks which call is made, or returns, at some place in the order.
func whichCall(sizeOf chooser) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft {
		size := sizeOf(rng)
		made := halvings(size, bracket.MinSize)
		calls, event, otherEvent := made, "to be made", "to return"
		if rng.IntN(3) > 0 {
			calls, event, otherEvent = quiz.Reversed(made), otherEvent, event
		}
		place := quiz.Between(rng, 1, min(len(calls), 8))
		return quiz.Draft{
			Prompt: quiz.Prompt{
				Given: "This method counts the rounds in a knockout of N players. `div` divides and rounds down.",
				Listing: quiz.Listing(`
method rounds(N)
  if N = 2 then
    return 1
  end if
  REST = rounds(N div 2)
  return REST + 1
end method
output rounds(%d)`, size),
				Ask: fmt.Sprintf("Counting rounds(%d) too, which call is the %s %s?",
					size, words.Ordinal(place), event),
				OptionsAreCode: true,
			},
			Right:  call(calls[place-1]),
			Wrongs: spread(rng, calls[place-1], wrongCalls(calls, place, event, otherEvent)...),
			Working: quiz.Working{Text: fmt.Sprintf(
				"The calls are made with N = %s. Each waits for the one that it made, "+
					"so they return in the opposite order. The %s %s is %s.",
				quiz.Numbers(made, ", "), words.Ordinal(place), event, call(calls[place-1]))},
		}
	}
	return quiz.Form{Topic: quiz.Recursion, Name: "which call", Draft: draft}
}

// wrongCalls picks from the calls, which are in the order that was asked about, with a slip each time.
func wrongCalls(calls []int, place int, event, otherEvent string) []wrongNumber {
	wrong := func(n int, mistake, feedback string, args ...any) wrongNumber {
		return wrongNumber{n, quiz.Wrong(call(n), mistake, feedback, args...)}
	}
	wrongs := []wrongNumber{
		wrong(quiz.Reversed(calls)[place-1], "Calls and returns mixed up",
			"That is the %s %s.", words.Ordinal(place), otherEvent),
		wrong(1, "Past the base case", "rounds(2) returns at once, so that call is never made."),
	}
	for _, other := range []int{place - 1, place + 1} {
		if other >= 1 && other <= len(calls) {
			wrongs = append(wrongs, wrong(calls[other-1], "Off by one",
				"Counting from %s, that is the %s %s.", call(calls[0]), words.Ordinal(other), event))
		}
	}
	return wrongs
}

func call(n int) string { return fmt.Sprintf("rounds(%d)", n) }
