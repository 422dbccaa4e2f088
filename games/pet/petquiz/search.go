package petquiz

import (
	"fmt"
	"math/rand/v2"

	"recess/internal/quiz"
	"recess/internal/words"
)

func hasPetsToSearch(s Snapshot) bool { return s.ServerPets >= 2 }

// serverPetsText counts the pets that a search starts from, and says so if they are real.
func serverPetsText(s Snapshot) string {
	if s.isMadeUp {
		return words.Commas(s.ServerPets) + " pets"
	}
	return "your server's " + words.Commas(s.ServerPets) + " pets"
}

func msText(ms int) string { return words.Commas(ms) + " ms" }

// halvings counts the steps of a search that halves the pets, rounding down, until one is left.
func halvings(pets int) (steps int) {
	for ; pets > 1; pets /= 2 {
		steps++
	}
	return steps
}

func howLongFor(pets int) string {
	return fmt.Sprintf("How long does it take with %s pets?", words.Commas(pets))
}

// timeByLinearSearch scales up the time of a search that checks every pet.
func timeByLinearSearch(rng *rand.Rand, s Snapshot) quiz.Draft {
	ms, times := quiz.Between(rng, 2, 9), quiz.Pick(rng, 3, 4, 5, 6, 8, 10, 20, 50, 100)
	few, many := words.Commas(s.ServerPets), s.ServerPets*times
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: "To find the pets that need care, a linear search checks every pet once. " +
				"Each check takes the same time, and no other work counts. " +
				fmt.Sprintf("With %s, the search takes %d ms.", serverPetsText(s), ms),
			Ask: howLongFor(many),
		},
		Right: msText(ms * times),
		Wrongs: []quiz.Option{
			quiz.Wrong(msText(ms), "Linear taken for constant", "Every pet is checked, so more pets take longer."),
			quiz.Wrong(msText(ms*times*times), "Linear taken for quadratic",
				"That multiplies by %d twice, as if every pet were compared with every other.", times),
			quiz.Wrong(msText(ms*many), "The time taken as one pet's", "%d ms is the time for all %s pets.", ms, few),
			quiz.Wrong(msText(ms+times), "Added instead of multiplied",
				"That is %d + %d, but there are %[2]d times as many pets.", ms, times),
			quiz.Wrong(msText(ms*(times+1)), "The first pets counted twice", "The first %s are among those pets.", few),
			quiz.Wrong(msText(ms*(times-1)), "Only the extra pets counted", "The first %s are checked too.", few),
		},
		Working: quiz.Working{Text: fmt.Sprintf("%s ÷ %s = %d, so there are %[3]d times as many checks: "+
			"%[3]d × %d ms = %s. The time grows in step with the number of pets, which is O(N).",
			words.Commas(many), few, times, ms, msText(ms*times))},
	}
}

// timeByTheIndex scales up the time of a binary search. The pets double a whole number of times, so that the answer
// does not depend on how an odd number is halved.
func timeByTheIndex(rng *rand.Rand, s Snapshot) quiz.Draft {
	stepMs, doublings := quiz.Between(rng, 1, 5), quiz.Between(rng, 2, 6)
	steps, many := halvings(s.ServerPets), s.ServerPets<<doublings
	ms, right := steps*stepMs, halvings(many)*stepMs

	table := []string{"     Pets  Steps  ms"}
	for pets := s.ServerPets; pets <= many; pets *= 2 {
		table = append(table, fmt.Sprintf("%9s  %5d  %2d", words.Commas(pets), halvings(pets), halvings(pets)*stepMs))
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: "An index keeps the pets sorted, so each step of a search halves the number still to look at, " +
				"rounding down, until one is left. Each step takes the same time, and no other work counts. " +
				fmt.Sprintf("With %s, the search takes %s and %d ms.",
					serverPetsText(s), words.Count(steps, "step", "steps"), ms),
			Ask: howLongFor(many),
		},
		Right: msText(right),
		Wrongs: []quiz.Option{
			quiz.Wrong(msText(ms<<doublings), "Logarithmic taken for linear",
				"That is %d times as long, as a search of every pet would be.", 1<<doublings),
			quiz.Wrong(msText(ms), "Logarithmic taken for constant", "More pets need more halvings, though not many."),
			quiz.Wrong(msText(doublings*stepMs), "Only the extra steps counted",
				"Those %d steps only get down to %s pets.", doublings, words.Commas(s.ServerPets)),
			quiz.Wrong(msText(ms*doublings), "Multiplied instead of added",
				"That is %d ms for each of the %d doublings. A doubling adds just one step.", ms, doublings),
			quiz.Wrong(msText(right+stepMs), "Off by one", "No step is needed once one pet is left."),
			quiz.Wrong(msText(right-stepMs), "Off by one", "The halving that leaves one pet is a step too."),
			quiz.Wrong(msText(halvings(many)), "Steps taken for time",
				"That counts the steps, and each takes %d ms.", stepMs),
		},
		Working: quiz.Working{
			Text: fmt.Sprintf("A step takes %d ms, and twice the pets need only one more step. ", stepMs) +
				"That is O(log N).",
			Listing: table,
		},
	}
}
