package petquiz_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"recess/games/pet"
	"recess/games/pet/petquiz"
	"recess/internal/quiz"
	"recess/internal/quiz/quiztest"
)

func markers() map[string]quiztest.Marker {
	return map[string]quiztest.Marker{
		"after doublings":       quiztest.Solver(doubledInTheHead),
		"which formula":         equalsReadByRead,
		"tick of the alert":     quiztest.Solver(alertTickByTick),
		"time by linear search": takes(func(pets int) int { return pets }),
		"time by the index":     takes(func(pets int) int { return len(strconv.FormatInt(int64(pets), 2)) - 1 }),
		"order of a loop":       quiztest.Solver(rememberByListing(measuredOrder)),
		"pet constructor":       prints(" "),
		"pet greeting":          prints(" / "),
		"private attribute":     runsAsAsked,
	}
}

func TestEveryFormAgreesWithAPlainComputation(t *testing.T) {
	quiztest.CheckAll(t, petquiz.Forms(), markers())
}

func TestQuestionsAboutAnyPetAreRight(t *testing.T) {
	markers := markers()
	for _, traits := range pet.Kinds() {
		for _, s := range []petquiz.Snapshot{
			{Intelligence: traits.Intelligence, Hunger: traits.Hunger, Boredom: traits.Boredom, ServerPets: 1},
			{Intelligence: 37.49, Hunger: 91, ServerPets: 3},
			{Intelligence: 74.49, Tick: 1, ServerPets: 2},
			{Intelligence: 74.5, Hunger: 90, Boredom: 90, Tick: 1 << 40, ServerPets: 1_000_000},
			{Intelligence: 18.4321, Hunger: 89, Boredom: 3, Tick: 4321, ServerPets: 317},
			{Intelligence: pet.MaxIntelligence, Hunger: pet.Full, Boredom: pet.Full, Tick: 500},
		} {
			s.Kind = traits.Kind
			for _, form := range petquiz.FormsAbout(s) {
				for _, q := range quiztest.CheckSeeds(t, form, markers[form.Name], 12) {
					isAboutThePet := strings.Contains(strings.ToLower(quiztest.Text(q)), string(s.Kind))
					isAboutTheServer := slices.Contains(quiztest.Ints(q.Prompt.Given), s.ServerPets)
					if !isAboutThePet && !isAboutTheServer {
						t.Fatalf("%+v is not in:\n%s", s, quiztest.Text(q))
					}
				}
			}
		}
	}
}

func TestEachTopicHasHundredsOfQuestions(t *testing.T) {
	bank := quiz.Bank{}
	bank.Add(petquiz.Forms()...)
	for _, topic := range []quiz.Topic{quiz.Growth, quiz.BigO, quiz.Classes} {
		prompts := map[string]bool{}
		for seed := range int64(quiztest.Seeds) {
			q, _ := bank.Question(topic, seed)
			prompts[fmt.Sprint(q.Prompt)] = true
		}
		if len(prompts) < 200 {
			t.Errorf("%s has only %d", topic, len(prompts))
		}
	}
}

func TestTheStepsInALoopsWorkingAreThoseThatItTakes(t *testing.T) {
	forms := petquiz.Forms()
	form := forms[slices.IndexFunc(forms, func(f quiz.Form) bool { return f.Name == "order of a loop" })]
	for seed := range int64(100) {
		q := form.Ask(seed)
		for _, row := range q.Working.Listing[1:] {
			if numbers := quiztest.Ints(row); countSteps(t, q.Prompt.Listing, numbers[0]) != numbers[1] {
				t.Fatalf("the row %q is wrong in:\n%s", row, quiztest.Text(q))
			}
		}
	}
}

func decimals(text string) (numbers []float64) {
	for _, digits := range regexp.MustCompile(`\d+(\.\d+)?`).FindAllString(text, -1) {
		number, _ := strconv.ParseFloat(digits, 64)
		numbers = append(numbers, number)
	}
	return numbers
}

func doubledInTheHead(_ *testing.T, p quiz.Prompt) string {
	given := decimals(p.Given)
	period, start := given[1], given[2]
	return fmt.Sprint(start * math.Pow(2, decimals(p.Ask)[0]/period))
}

func equalsReadByRead(_ *testing.T, p quiz.Prompt, option string) bool {
	given := decimals(p.Given)
	percent, start := given[0], given[1]
	want := start
	for range int(decimals(p.Ask)[0]) {
		want += want * percent / 100
	}
	if strings.Contains(p.Ask, "gains") {
		want -= start
	}
	return math.Abs(evaluate(option)-want) < 1e-6
}

// evaluate works out a formula, by splitting it at the operator that binds least.
func evaluate(formula string) float64 {
	if left, right, found := strings.Cut(formula, " − "); found {
		return evaluate(left) - evaluate(right)
	}
	if left, right, found := strings.Cut(formula, " + "); found {
		return evaluate(left) + evaluate(right)
	}
	if left, right, found := strings.Cut(formula, " × "); found {
		return evaluate(left) * evaluate(right)
	}
	if left, right, found := strings.Cut(formula, "^"); found {
		return math.Pow(evaluate(left), evaluate(right))
	}
	number, _ := strconv.ParseFloat(formula, 64)
	return number
}

func alertTickByTick(_ *testing.T, p quiz.Prompt) string {
	given := quiztest.Ints(p.Given)
	rise, limit, tick, hunger, boredom := given[0], given[1], given[2], given[3], given[4]
	_, care, hasCare := strings.Cut(p.Given, "On tick")
	for hunger < limit && boredom < limit {
		tick, hunger, boredom = tick+1, hunger+rise, boredom+rise
		if !hasCare || tick != given[5] {
			continue
		}
		if !strings.Contains(care, "boredom") {
			hunger = 0
		}
		if !strings.Contains(care, "hunger") {
			boredom = 0
		}
	}
	return fmt.Sprint("Tick ", tick)
}

// takes marks a time, given how many steps a search needs for a number of pets.
func takes(steps func(pets int) int) quiztest.Marker {
	return func(_ *testing.T, p quiz.Prompt, option string) bool {
		given := quiztest.Ints(p.Given)
		pets, ms := given[0], given[len(given)-1]
		return quiztest.Ints(option)[0]*steps(pets) == ms*steps(quiztest.Ints(p.Ask)[0])
	}
}

func run(t *testing.T, listing []string) []string {
	t.Helper()
	output, err := quiztest.Run(listing)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, strings.Join(listing, "\n"))
	}
	return output
}

// prints marks the output of a listing, with a separator between its lines.
func prints(separator string) quiztest.Marker {
	return quiztest.Solver(func(t *testing.T, p quiz.Prompt) string {
		return strings.Join(run(t, p.Listing), separator)
	})
}

func countSteps(t *testing.T, listing []string, n int) int {
	return len(run(t, append([]string{fmt.Sprint("N = ", n)}, listing...)))
}

// measuredOrder doubles N twice, and compares the steps that each doubling adds.
func measuredOrder(t *testing.T, p quiz.Prompt) string {
	small, medium, large := countSteps(t, p.Listing, 8), countSteps(t, p.Listing, 16), countSteps(t, p.Listing, 32)
	first, second := medium-small, large-medium
	switch {
	case first == 0 && second == 0:
		return "O(1)"
	case second == first:
		return "O(log N)"
	case second > first && second <= 2*first:
		return "O(N)"
	case second > 2*first && second < 3*first:
		return "O(N log N)"
	case second == 4*first:
		return "O(N²)"
	}
	return fmt.Sprint("no order fits ", small, medium, large)
}

// rememberByListing runs a slow solver only once for each listing.
func rememberByListing(solve func(*testing.T, quiz.Prompt) string) func(*testing.T, quiz.Prompt) string {
	answers := map[string]string{}
	return func(t *testing.T, p quiz.Prompt) string {
		listing := strings.Join(p.Listing, "\n")
		if answers[listing] == "" {
			answers[listing] = solve(t, p)
		}
		return answers[listing]
	}
}

func runsAsAsked(t *testing.T, p quiz.Prompt, option string) bool {
	_, err := quiztest.Run(append(slices.Clone(p.Listing[:len(p.Listing)-1]), option))
	if err != nil && !strings.HasSuffix(err.Error(), "is private") {
		t.Fatalf("%q fails for another reason: %v", option, err)
	}
	return (err == nil) == strings.Contains(p.Ask, "allowed")
}
