package practiceweb

import (
	"recess/class/homework"
	"recess/class/practice"
	"recess/class/taskweb"
	"recess/web"
)

func homeworkRoutes(store practice.Store, work *homework.Store) []web.Route {
	game := taskweb.Game[practice.SetGoal, practice.QuestionSet]{Rules: store.HomeworkRules(work)}
	answer := func(v *web.Visit) error {
		choice, err := v.IntField("choice")
		if err != nil {
			return err
		}
		return game.TurnAndShowPage(v, func(p practice.SetPlay) (practice.QuestionSet, error) {
			return p.State.Answered(int(choice))
		})
	}
	return []web.Route{
		game.Page(showSet),
		game.Post("answer", answer),
		game.Button("next", store.NextInSet),
		game.Fresh(),
	}
}

type setPage struct {
	Frame    taskweb.Frame
	Question questionView
	// Steps has an entry for each question of the set: "right", "wrong", or empty if it has yet to be answered.
	Steps                      []string
	Number, Right              int
	IsComplete, MayStartAfresh bool
}

func showSet(v *web.Visit, p practice.SetPlay) error {
	set := p.State
	page := setPage{
		Frame: taskweb.FrameOf(p.Work), Question: viewOf(set.Question, set.Choice),
		Steps: make([]string, p.Goal.Count), Number: set.Number(), Right: set.CountRight(),
		IsComplete: practice.IsComplete(p), MayStartAfresh: practice.MayStartAfresh(p),
	}
	for i, answer := range set.Answers {
		page.Steps[i] = "right"
		if answer.Mistake != "" {
			page.Steps[i] = "wrong"
		}
	}
	return v.Render("set", page)
}
