package practicecmd

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/lesson"
	"recess/class/practice"
	"recess/class/practiceweb"
	"recess/internal/quiz"
)

const (
	name        = lesson.Command
	topicOption = "topic"

	actionAnswer   = "answer"
	actionAnother  = "another"
	actionProgress = "progress"
	actionChoose   = "choose"
)

type command struct {
	store practice.Store
	staff class.Staff
	bank  quiz.Bank
	games []class.Feature
}

// Feature is practice with the questions and the lessons of some other features.
func Feature(env class.Env, games []class.Feature) class.Feature {
	bank := class.QuestionBank(games)
	c := command{store: practice.NewStore(env.DB, bank), staff: env.Staff, bank: bank, games: games}
	return class.Feature{
		Name: name, Commands: []bot.Command{c.command()}, Tables: practice.Tables(), Keeps: "practice results",
		Pages: practiceweb.Pages(c.store, env.Homework), Refusals: practice.Refusal,
		Homework: c.homeworkTask(env.Homework), Live: c.liveGame(),
	}
}

func (c command) command() bot.Command {
	return bot.Command{
		Definition: &discordgo.ApplicationCommand{
			Name:        name,
			Description: "Answer a question on an idea from the games, and see it worked out",
			Options:     []*ui.Option{defineTopicOption(), ui.SeedOption("Replay a question of that topic")},
		},
		Intro: &bot.Intro{
			Emoji: "✏️", Title: "Practice", Summary: "Revise with questions.", Example: "/practice",
		},
		Slash: map[string]bot.Route{"": bot.Private(c.start)},
		Controls: map[string]bot.Route{
			bot.ActionLaunch:  bot.Private(c.start).AsCommand(),
			actionAnswer:      bot.Redraw(c.answer),
			actionAnother:     bot.Redraw(c.another),
			actionChoose:      bot.Redraw(c.chooseTopic),
			actionProgress:    bot.Private(c.showProgress),
			lesson.ActionTry:  bot.Private(c.tryOne),
			lesson.ActionCode: bot.Private(c.showCode).ReadOnly(),
			lesson.ActionPost: bot.Public(bot.WithCheck(c.requireTA, post)).Shared(),
		},
	}
}

func defineTopicOption() *ui.Option {
	return ui.ChoiceOption(topicOption, "What to practise (default: what you have got wrong lately)", quiz.Topics()...)
}

func (c command) requireTA(ctx context.Context, req *bot.Request) error {
	return c.staff.RequireTA(ctx, req, "Nothing was posted, because only a TA can post an explanation.")
}
