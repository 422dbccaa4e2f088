package practiceweb

import (
	"recess/class/practice"
	"recess/internal/quiz"
)

// questionView has what the template "question" may show.
type questionView struct {
	Title   string
	Prompt  quiz.Prompt
	Options []optionView
	// Worked is nil until the question has been answered.
	Worked *workedView
}

type optionView struct {
	Text              string
	IsRight, IsPicked bool
}

type workedView struct {
	quiz.Working
	Verdict string
	// Mistake and Feedback are empty for a right answer.
	Mistake, Feedback string
}

// viewOf takes a nil choice for a question that has yet to be answered.
func viewOf(q quiz.Question, choice *int) questionView {
	view := questionView{Title: q.Topic.Title(), Prompt: q.Prompt}
	for _, option := range q.Options {
		view.Options = append(view.Options, optionView{Text: option.Text})
	}
	if choice == nil {
		return view
	}
	view.Options[q.Answer].IsRight, view.Options[*choice].IsPicked = true, true
	picked := q.Options[*choice]
	view.Worked = &workedView{
		Working: q.Working, Verdict: practice.Verdict(q, *choice), Mistake: picked.Mistake, Feedback: picked.Feedback,
	}
	return view
}
