package practicecmd

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"recess/class/practice"
	"recess/internal/quiz"
	"recess/internal/words"
)

const (
	hardestShown  = 3
	mistakesShown = 2
	// exampleSeeds is how many seeds are tried for an example of a form. Each topic has only a few forms.
	exampleSeeds = 200
)

// formResults is how a class did on one form of question.
type formResults struct {
	form         string
	asked, wrong int
	mistakes     map[string]int
}

func (r formResults) shareWrong() float64 { return float64(r.wrong) / float64(r.asked) }

// review lists the forms that a class got wrong most often, each with its commonest mistakes.
// Only each student's first set counts, so that one who does many sets weighs no more than the rest.
func (c command) review(goal practice.SetGoal, sets []practice.QuestionSet) string {
	results := tallyFirstSets(sets)
	if len(results) == 0 {
		return ""
	}
	lines := []string{"### Hardest questions, and the usual mistakes", "-# In each student's first set"}
	for _, r := range results[:min(len(results), hardestShown)] {
		if r.wrong > 0 {
			lines = append(lines, c.describeResults(goal.Topic, r)...)
		}
	}
	if results[0].wrong == 0 {
		lines = append(lines, "Nobody has got one wrong.")
	}
	return strings.Join(lines, "\n")
}

// tallyFirstSets returns the results of each form, with the hardest first.
func tallyFirstSets(sets []practice.QuestionSet) []formResults {
	byForm := map[string]formResults{}
	for _, set := range sets {
		answers := set.FirstSet
		if answers == nil {
			answers = set.Answers
		}
		for _, a := range answers {
			r, found := byForm[a.Form]
			if !found {
				r = formResults{form: a.Form, mistakes: map[string]int{}}
			}
			r.asked++
			if a.Mistake != "" {
				r.wrong++
				r.mistakes[a.Mistake]++
			}
			byForm[a.Form] = r
		}
	}
	return slices.SortedFunc(maps.Values(byForm), func(a, b formResults) int {
		return cmp.Or(cmp.Compare(b.shareWrong(), a.shareWrong()), cmp.Compare(a.form, b.form))
	})
}

func (c command) describeResults(topic quiz.Topic, r formResults) []string {
	lines := []string{fmt.Sprintf("**%s**: %.0f%% wrong (%s of %s)",
		words.Capitalised(r.form), 100*r.shareWrong(), words.Commas(r.wrong), words.Commas(r.asked))}
	commonest := slices.SortedFunc(maps.Keys(r.mistakes), func(a, b string) int {
		return cmp.Or(cmp.Compare(r.mistakes[b], r.mistakes[a]), cmp.Compare(a, b))
	})
	for _, mistake := range commonest[:min(len(commonest), mistakesShown)] {
		lines = append(lines, fmt.Sprintf("- %s (%s)", mistake, words.Commas(r.mistakes[mistake])))
	}
	if seed, found := c.bank.SeedOf(topic, r.form, exampleSeeds); found {
		lines = append(lines, fmt.Sprintf("-# See one: `/practice %s seed:%d`", topic, seed))
	}
	return lines
}
