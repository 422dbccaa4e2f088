// Package quiztest checks forms of question, and runs the pseudocode that they show.
package quiztest

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"recess/internal/quiz"
)

// Seeds is how many questions Check makes from a form.
const Seeds = 1000

// Marker is a second, plain computation of a form's answer. It sees only what a student sees, and reports whether
// an option is right.
type Marker func(t *testing.T, prompt quiz.Prompt, option string) bool

// Solver makes a Marker from a function that works out the one right option.
func Solver(solve func(t *testing.T, prompt quiz.Prompt) string) Marker {
	return func(t *testing.T, prompt quiz.Prompt, option string) bool { return option == solve(t, prompt) }
}

// Check makes a form's question for each seed. It fails the test unless each is well formed, the marker agrees
// about every option, and no way of guessing does well.
func Check(t *testing.T, form quiz.Form, isRight Marker) {
	t.Helper()
	questions := CheckSeeds(t, form, isRight, Seeds)
	for _, guess := range guesses() {
		if share := guess.score(questions); share > guess.allowed(questions) {
			t.Errorf("%s: picking %s is right %.0f%% of the time", form.Name, guess.name, 100*share)
		}
	}
}

// CheckSeeds is Check without the guessing, on fewer seeds. It is for a form whose numbers come from one
// student's game. It returns the questions.
func CheckSeeds(t *testing.T, form quiz.Form, isRight Marker, seeds int) (questions []quiz.Question) {
	t.Helper()
	for seed := range int64(seeds) {
		q := form.Ask(seed)
		if fault := faultIn(q); fault != "" {
			t.Fatalf("%s, seed %d: %s\n%s", form.Name, seed, fault, Text(q))
		}
		if seed%10 == 0 && !reflect.DeepEqual(q, form.Ask(seed)) {
			t.Fatalf("%s, seed %d gives two different questions", form.Name, seed)
		}
		for i, option := range q.Options {
			if isRight(t, q.Prompt, option.Text) != (i == q.Answer) {
				t.Fatalf("%s, seed %d: the marker disagrees about %s\n%s", form.Name, seed, quiz.Letter(i), Text(q))
			}
		}
		questions = append(questions, q)
	}
	return questions
}

// CheckAll runs Check on each form, with the marker that has the form's name.
func CheckAll(t *testing.T, forms []quiz.Form, markers map[string]Marker) {
	t.Helper()
	for _, form := range forms {
		t.Run(form.Name, func(t *testing.T) {
			if markers[form.Name] == nil {
				t.Fatal("the form has no marker")
			}
			Check(t, form, markers[form.Name])
		})
	}
}

// faultIn returns the first rule that a question breaks, or "".
func faultIn(q quiz.Question) string {
	if len(q.Options) < 2 || len(q.Options) > quiz.MaxOptions {
		return fmt.Sprint("there are ", len(q.Options), " options")
	}
	if q.Prompt.Ask == "" || q.Working.Text == "" {
		return "the question or its working is missing"
	}
	if strings.Contains(Text(q), "%!") {
		return "a format and its arguments do not match"
	}
	lines := slices.Concat(q.Prompt.Listing, q.Working.Listing)
	for i, option := range q.Options {
		isExplained := option.Mistake != "" && option.Feedback != ""
		if option.Text == "" || isExplained == (i == q.Answer) {
			return "option " + quiz.Letter(i) + " lacks its text, or its mistake and feedback"
		}
		if q.Prompt.OptionsAreCode {
			lines = append(lines, strings.Split(option.Text, "\n")...)
		}
	}
	for _, line := range lines {
		if utf8.RuneCountInString(line) > quiz.Columns {
			return "this line is too wide: " + line
		}
	}
	return ""
}

// Text writes out a question with its key, for a failure's message.
func Text(q quiz.Question) string {
	lines := slices.Concat([]string{q.Prompt.Given}, q.Prompt.Listing, []string{q.Prompt.Ask})
	for i, o := range q.Options {
		lines = append(lines, fmt.Sprintf("%s) %s  [%s: %s]", quiz.Letter(i), o.Text, o.Mistake, o.Feedback))
	}
	lines = append(lines, "Answer "+quiz.Letter(q.Answer)+". "+q.Working.Text)
	return strings.Join(append(lines, q.Working.Listing...), "\n")
}

// Ints reads the whole numbers in a text, without their signs. It takes 1,024 as one number.
func Ints(text string) (numbers []int) {
	for _, digits := range regexp.MustCompile(`\d+(,\d{3}\b)*`).FindAllString(text, -1) {
		n, _ := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
		numbers = append(numbers, n)
	}
	return numbers
}
