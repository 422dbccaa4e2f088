package gardenquiz_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"recess/games/garden"
	"recess/games/garden/gardenquiz"
	"recess/internal/quiz"
	"recess/internal/quiz/quiztest"
)

func allForms(tb testing.TB) []quiz.Form {
	tb.Helper()
	catalogue, err := garden.Catalogue()
	if err != nil {
		tb.Fatal(err)
	}
	return gardenquiz.Forms(catalogue)
}

func markers() map[string]quiztest.Marker {
	run := quiztest.Solver(func(t *testing.T, p quiz.Prompt) string { return quiztest.Output(t, p.Listing) })
	return map[string]quiztest.Marker{
		"hits and misses":  quiztest.Solver(lookUpEachStep),
		"which is stale":   hasTheAskedEffect,
		"tree constructor": run,
		"tree description": run,
		"private size":     runsAsAsked,
	}
}

func TestEveryFormAgreesWithAPlainComputation(t *testing.T) {
	quiztest.CheckAll(t, allForms(t), markers())
}

func TestQuestionsAboutAnyGardenAreRight(t *testing.T) {
	const high = garden.MaxHeight - 1
	for _, heights := range [][]garden.Length{{0}, {24}, {0, 0}, {1, high}, {0, 24}, {high, 0, 0, 18}, {1, 1, 1, 1}} {
		for _, size := range []struct {
			side                  garden.Length
			firstNumber, unlisted int
		}{{garden.MinSide, 1, 0}, {garden.MaxSide - 1, 99_990, garden.MaxItems - 4}} {
			plan := garden.Garden{Length: size.side, Width: size.side}
			for i, height := range heights {
				item := garden.Item{Number: size.firstNumber + i, Name: "Typed", Height: height}
				plan.Items = append(plan.Items, item)
			}
			for _, form := range gardenquiz.FormsAbout(plan, size.unlisted) {
				for _, q := range quiztest.CheckSeeds(t, form, markers()[form.Name], 40) {
					if len(q.Options) != quiz.MaxOptions || strings.Contains(quiztest.Text(q), "Typed") {
						t.Fatalf("want four options and no typed name, got:\n%s", quiztest.Text(q))
					}
				}
			}
		}
	}
}

// shownGarden says where each item that is in the key stands: "home" or "moved".
type shownGarden map[string]string

func readGarden(p quiz.Prompt) shownGarden {
	g := shownGarden{}
	for _, line := range p.Listing {
		name, height, isItem := strings.Cut(line, ": ")
		if isItem && (height != "flat" || strings.Contains(p.Given, "flat or not")) {
			g[strings.ToLower(name)] = "home"
		}
	}
	return g
}

// after returns the garden after an edit. previous is the garden before the last edit.
func (g shownGarden) after(edit string, previous shownGarden) shownGarden {
	verb, object, _ := strings.Cut(strings.ToLower(edit), " ")
	name, isBack := strings.CutSuffix(object, " back")
	g = maps.Clone(g)
	switch {
	case verb == "undo":
		return previous
	case g[name] == "": // the item is not in the key
	case isBack:
		g[name] = "home"
	case verb == "move":
		g[name] = "moved"
	case verb == "remove":
		delete(g, name)
	}
	return g
}

func lookUpEachStep(_ *testing.T, p quiz.Prompt) string {
	var previous shownGarden
	now, season := readGarden(p), "summer"
	saved := []string{fmt.Sprint(now, season)}
	var outcomes []string
	for _, line := range p.Listing[slices.Index(p.Listing, "")+1:] {
		_, step, _ := strings.Cut(line, ". ")
		if to, isSwitch := strings.CutPrefix(step, "Switch to "); isSwitch {
			season = to
		} else {
			now, previous = now.after(step, previous), now
		}
		key := fmt.Sprint(now, season)
		if slices.Contains(saved, key) {
			outcomes = append(outcomes, "hit")
			continue
		}
		outcomes = append(outcomes, "miss")
		if strings.Contains(p.Given, "only the newest") {
			saved = nil
		}
		saved = append(saved, key)
	}
	return strings.Join(outcomes, ", ")
}

func hasTheAskedEffect(_ *testing.T, p quiz.Prompt, option string) bool {
	first, second, _ := strings.Cut(option, ", then ")
	start := readGarden(p)
	isStale := !maps.Equal(start, start.after(first, nil).after(second, start))
	return isStale == strings.Contains(p.Ask, "stale")
}

func runsAsAsked(t *testing.T, p quiz.Prompt, option string) bool {
	_, err := quiztest.Run(slices.Concat(p.Listing, []string{option}))
	if err != nil && !strings.Contains(err.Error(), "is private") {
		t.Fatal(err)
	}
	return (err != nil) == strings.Contains(p.Ask, "refused")
}
