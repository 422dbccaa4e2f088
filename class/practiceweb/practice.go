package practiceweb

import (
	"recess/class/practice"
	"recess/internal/names"
	"recess/internal/quiz"
	"recess/web"
)

type handlers struct {
	store practice.Store
}

type topicsPage struct {
	Server, Seed string
	Progress     practice.Progress
}

func (h handlers) showTopics(v *web.Visit) error { return h.renderTopics(v, nil) }

// renderTopics puts the reason for any refusal above the topics.
func (h handlers) renderTopics(v *web.Visit, refused error) error {
	progress, err := h.store.Progress(v.Context(), v.Player())
	if err != nil {
		return err
	}
	page := topicsPage{Server: v.ServerName(), Seed: names.OneLine(v.Field("seed")), Progress: progress}
	if refused != nil {
		return v.RenderRefused(refused, "topics", page)
	}
	return v.Render("topics", page)
}

func (h handlers) ask(v *web.Visit) error {
	seed, err := v.Seed()
	if err != nil {
		return h.renderTopics(v, err)
	}
	showing, _, err := h.store.Ask(v.Context(), v.Player(), web.NewSessionID(), quiz.Topic(v.Field("topic")), seed)
	if err != nil {
		return err
	}
	if isAnother := v.Field("another") != ""; !isAnother {
		v.StartedGame("practice")
	}
	return v.Redirect(QuestionPath(v.GuildID, showing.ID))
}

type questionPage struct {
	Path      string
	Origin    string
	NextTopic quiz.Topic
	Question  questionView
}

func (h handlers) showQuestion(v *web.Visit) error {
	showing, choice, err := h.store.Find(v.Context(), v.Player(), v.PathValue("showing"))
	if err != nil {
		return err
	}
	return v.Render("question", questionPage{
		Path: QuestionPath(v.GuildID, showing.ID), Origin: showing.Origin(), NextTopic: showing.NextTopic(),
		Question: viewOf(showing.Question, choice),
	})
}

func (h handlers) answer(v *web.Visit) error {
	choice, err := v.IntField("choice")
	if err != nil {
		return err
	}
	result, err := h.store.Answer(v.Context(), v.Player(), v.PathValue("showing"), int(choice))
	if err != nil {
		return err
	}
	return v.Redirect(QuestionPath(v.GuildID, result.ID))
}
