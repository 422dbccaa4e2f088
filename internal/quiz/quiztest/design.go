package quiztest

import (
	"slices"
	"strings"
	"testing"

	"recess/internal/quiz"
	"recess/internal/quiz/design"
)

// CheckDesign runs Check on a system's questions. Their answers are labels, so the markers look each item up:
// that shows that no item has two labels, and that the key follows the labels, but not that a label is apt.
func CheckDesign(t *testing.T, s design.System) {
	t.Helper()
	isIn := func(items []design.Item, text string) bool {
		return slices.ContainsFunc(items, func(item design.Item) bool { return item.Text == text })
	}
	quoted := func(p quiz.Prompt) string {
		return p.Ask[strings.Index(p.Ask, "“")+len("“") : strings.Index(p.Ask, "”")]
	}
	roles := map[string][]design.Item{"Its input": s.Inputs, "Its process": s.Processes, "Its output": s.Outputs}
	steps := map[string][]design.Item{}
	for _, procedure := range s.Procedures {
		steps[procedure.Name+"()"] = procedure.Steps
	}
	CheckAll(t, s.Forms(), map[string]Marker{
		s.Name + " input or output": func(_ *testing.T, p quiz.Prompt, option string) bool {
			return isIn(roles[option], quoted(p))
		},
		s.Name + " leave out": func(_ *testing.T, p quiz.Prompt, option string) bool {
			return isIn(s.Needed, option) == strings.Contains(p.Ask, "keep")
		},
		s.Name + " sub-procedure": func(_ *testing.T, p quiz.Prompt, option string) bool {
			return isIn(steps[option], quoted(p))
		},
	})
}
