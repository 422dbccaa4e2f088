package practiceweb

import (
	"recess/class/homework"
	"recess/class/practice"
	"recess/class/taskweb"
	"recess/web"
)

// notCounted is in the address of the page that follows a pick which came too late.
const notCounted = "not-counted"

type setGame struct {
	taskweb.Game[practice.SetGoal, practice.QuestionSet]
}

func homeworkRoutes(store practice.Store, work *homework.Store) []web.Route {
	var game setGame
	game.Rules = store.HomeworkRules(work)
	return []web.Route{
		game.Page(showSet),
		game.Post("answer", game.answer),
		game.Button("next", store.NextInSet),
		game.Fresh(),
	}
}

func (g setGame) answer(v *web.Visit) error {
	choice, err := v.IntField("choice")
	if err != nil {
		return err
	}
	play, err := g.Turn(v, func(p practice.SetPlay) (practice.QuestionSet, error) {
		return p.State.Answered(int(choice))
	})
	if err != nil {
		return err
	}
	page := taskweb.PagePath(play.Work.Assignment)
	if counted := play.State.Choice; counted == nil || *counted != int(choice) {
		page += "?" + notCounted + "=1"
	}
	return v.Redirect(page)
}

type setPage struct {
	Frame    taskweb.Frame
	Question questionView
	// Steps has an entry for each question of the set: "right", "wrong", or empty if it has yet to be answered.
	Steps                      []string
	Number, Right              int
	IsComplete, MayStartAfresh bool
	WasNotCounted              bool
}

func showSet(v *web.Visit, p practice.SetPlay) error {
	set := p.State
	page := setPage{
		Frame: taskweb.FrameOf(p.Work), Question: viewOf(set.Question, set.Choice),
		Steps: make([]string, p.Goal.Count), Number: set.Number(), Right: set.CountRight(),
		IsComplete: practice.IsComplete(p), MayStartAfresh: practice.MayStartAfresh(p),
		WasNotCounted: v.Query(notCounted) != "",
	}
	for i, answer := range set.Answers {
		page.Steps[i] = "right"
		if answer.Mistake != "" {
			page.Steps[i] = "wrong"
		}
	}
	return v.Render("set", page)
}
