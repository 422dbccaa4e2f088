package gardencmd

import (
	"fmt"

	"recess/class/lesson"
	"recess/games/garden"
	"recess/games/garden/gardenquiz"
	"recess/internal/quiz"
	"recess/internal/words"
)

func newLesson(catalogue []garden.Item) *lesson.Lesson {
	formsAbout := func(text string) ([]quiz.Form, error) {
		e, err := parseExample(text)
		if err != nil {
			return nil, err
		}
		if e.items == 0 {
			return gardenquiz.CachingForms(catalogue), nil // an empty garden has nothing to edit
		}
		return gardenquiz.FormsAbout(e.plan, e.unlisted()), nil
	}
	return &lesson.Lesson{Forms: formsAbout, Code: codeFor}
}

func codeFor(text string) (lesson.Code, error) {
	e, err := parseExample(text)
	if err != nil {
		return lesson.Code{}, err
	}
	call := fmt.Sprintf("This garden has %s, and the loop runs once for each.", itemCount(e.items))
	if e.items == 0 {
		call = "This garden is empty, so the loop never runs."
	}
	return lesson.Code{
		File: "games/garden/skyline.go", Source: garden.SkylineSource, Function: "Skyline",
		Call: call, Trace: traceSkyline(e),
	}, nil
}

// traceSkyline calls Skyline on each of the example's items in turn.
func traceSkyline(e example) []string {
	trace := []string{fmt.Sprintf("key = %v × %v m, empty", e.plan.Length, e.plan.Width)}
	for _, it := range e.plan.Items {
		alone := garden.Garden{Items: []garden.Item{it}}
		outcome := "skip"
		if len(alone.Skyline().Items) > 0 {
			outcome = "add"
		}
		trace = append(trace, fmt.Sprintf("item %d, %s: %s", it.Number, gardenquiz.HeightText(it), outcome))
	}
	if e.unlisted() > 0 {
		tallOthers := e.tall - len(e.plan.Skyline().Items)
		trace = append(trace, fmt.Sprintf("%s: add %d", words.Count(e.unlisted(), "other", "others"), tallOthers))
	}
	return append(trace, "return key, with "+words.Count(e.tall, "shape", "shapes"))
}
