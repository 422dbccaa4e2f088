package guessquiz_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"recess/games/guess"
	"recess/games/guess/guessquiz"
	"recess/internal/quiz"
	"recess/internal/quiz/quiztest"
)

func markers() map[string]quiztest.Marker {
	run := quiztest.Solver(func(t *testing.T, p quiz.Prompt) string { return quiztest.Output(t, p.Listing) })
	return map[string]quiztest.Marker{
		"which number":     givesTheAnswers,
		"which set":        holdsTheNumber,
		"print a set":      run,
		"print the worths": run,
		"which condition":  printsWhatIsAsked,
		"which lie":        evensEveryCheck,
		"how many checks":  quiztest.Solver(leastChecks),
	}
}

func TestEveryFormAgreesWithAPlainComputation(t *testing.T) {
	quiztest.CheckAll(t, guessquiz.Forms(), markers())
}

func TestQuestionsAboutAGameOfAnySizeAreRight(t *testing.T) {
	for bits := guess.MinBits; bits <= guess.MaxBits; bits++ {
		for seed, mode := range []guess.Mode{guess.Classic, guess.Classic, guess.Liar} {
			g, err := guess.New(bits, mode, uint64(seed))
			if err != nil {
				t.Fatal(err)
			}
			g.Answers = slices.Clone(g.Complements) // the number is 0
			g.Answers[0] = g.Answers[0] != (seed == 1)
			for _, form := range guessquiz.FormsAbout(g) {
				quiztest.CheckSeeds(t, form, markers()[form.Name], 50)
			}
		}
	}
}

func isInSet(number int, set string) bool {
	return (number&quiztest.Ints(set)[0] != 0) != strings.Contains(set, "complement")
}

func givesTheAnswers(_ *testing.T, p quiz.Prompt, option string) bool {
	for _, row := range p.Listing[1:] {
		if isInSet(quiztest.Ints(option)[0], row) != strings.HasSuffix(row, "Yes") {
			return false
		}
	}
	return true
}

func holdsTheNumber(_ *testing.T, p quiz.Prompt, option string) bool {
	return isInSet(quiztest.Ints(p.Ask)[0], option)
}

func printsWhatIsAsked(t *testing.T, p quiz.Prompt, option string) bool {
	printedWith := func(condition string) []int {
		program := strings.Replace(strings.Join(p.Listing, "\n"), "???", condition, 1)
		return quiztest.Ints(quiztest.Output(t, strings.Split(program, "\n")))
	}
	if strings.Contains(p.Ask, "except") {
		option = "NOT (" + option + ")"
	}
	return slices.Equal(printedWith(option), quiztest.Ints(p.Ask))
}

func evensEveryCheck(_ *testing.T, p quiz.Prompt, option string) bool {
	word := quiztest.Ints(p.Listing[1])
	word[quiztest.Ints(option)[0]-1] ^= 1
	for _, row := range p.Listing[2:] {
		ones := 0
		for i, mark := range strings.Fields(row)[2:] {
			if mark == "x" {
				ones += word[i]
			}
		}
		if ones%2 == 1 {
			return false
		}
	}
	return true
}

// leastChecks uses the textbook's bound: the checks' results must tell every position, and no error, apart.
func leastChecks(_ *testing.T, p quiz.Prompt) string {
	checks := 1
	for 1<<checks < quiztest.Ints(p.Ask)[0]+checks+1 {
		checks++
	}
	return strconv.Itoa(checks)
}

func ExampleBinarySum() {
	fmt.Println(guessquiz.BinarySum(22, 5))
	// Output: 10110 = 16 + 4 + 2 = 22
}
