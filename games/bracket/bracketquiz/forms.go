// Package bracketquiz makes practice questions from knockout brackets: on recursion and on binary trees.
package bracketquiz

import (
	"fmt"
	"math/rand/v2"

	"recess/games/bracket"
	"recess/internal/quiz"
)

// RecursionForms lists the questions on recursion for /practice.
func RecursionForms() []quiz.Form {
	return []quiz.Form{
		nextRow(anySize(4, 256)),
		{Topic: quiz.Recursion, Name: "base case", Draft: whichBaseCase},
		whatIsPrinted(anySize(16, 128)),
		whichCall(anySize(16, 256)),
	}
}

// FormsAboutBracket lists the questions about the bracket of one size.
func FormsAboutBracket(size int) []quiz.Form {
	// Explain shows the rows up to this size, so the question is about the row after them if there is one.
	forms := []quiz.Form{nextRow(always(min(size, bracket.MaxSize/2)))}
	if size >= 16 { // a smaller bracket has too few calls to choose from
		forms = append(forms, whichCall(always(size)))
	}
	if size >= 8 && size <= 128 { // a larger bracket prints too much to read
		forms = append(forms, whatIsPrinted(always(size)))
	}
	return forms
}

// TreeForms lists the questions on binary trees for /practice.
func TreeForms() []quiz.Form {
	anyField := func(rng *rand.Rand) field {
		entrants := anyEntrants(8, 256)(rng)
		return field{entrants, fmt.Sprintf("A knockout has %d entrants.", entrants)}
	}
	return []quiz.Form{
		aboutField("rounds", howManyRounds, anyField),
		aboutField("byes", howManyByes, anyField),
		aboutField("matches", howManyMatches, anyField),
		whenCanTheyMeet(anyEntrants(16, 32)),
	}
}

// FormsAboutTournament lists the questions about a tournament with some entrants.
// Explain has given its byes and matches, so those questions let a few entrants come or go.
func FormsAboutTournament(entrants int) []quiz.Form {
	changed := func(rng *rand.Rand) field {
		change, verb := quiz.Between(rng, 3, 9), "more enter"
		after := entrants + change
		if after > bracket.MaxEntrants {
			after, verb = entrants-change, "leave"
		}
		story := fmt.Sprintf("A knockout has %d entrants, and %d %s before it starts.", entrants, change, verb)
		return field{after, story}
	}
	forms := []quiz.Form{aboutField("byes", howManyByes, changed), aboutField("matches", howManyMatches, changed)}
	if entrants > 4 { // a smaller tournament has too few rounds to choose from
		forms = append(forms, whenCanTheyMeet(always(entrants)))
	}
	return forms
}

// chooser picks the number that a question is about.
type chooser func(*rand.Rand) int

func always(n int) chooser { return func(*rand.Rand) int { return n } }

// anySize picks a power of two from smallest to largest.
func anySize(smallest, largest int) chooser {
	return func(rng *rand.Rand) int {
		return 1 << quiz.Between(rng, bracket.Rounds(smallest), bracket.Rounds(largest))
	}
}

// anyEntrants picks a size as anySize does, and then a count of entrants that needs a bracket of that size.
func anyEntrants(smallest, largest int) chooser {
	return func(rng *rand.Rand) int {
		size := anySize(smallest, largest)(rng)
		return quiz.Between(rng, size/2+1, size)
	}
}

// start seeds a tournament. Every form keeps its entrants within the tournament's limits.
func start(entrants int, thirdPlace bool) *bracket.Tournament {
	t, _ := bracket.Start(bracket.Settings{Format: bracket.Single, ThirdPlace: thirdPlace}, entrants, bracket.Record{})
	return t
}

// order lists a bracket's seeds. Every form's size is valid.
func order(size int) []int {
	seeds, _ := bracket.Order(size)
	return seeds
}
