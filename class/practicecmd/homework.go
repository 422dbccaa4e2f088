package practicecmd

import (
	"context"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/practice"
	"recess/class/task"
	"recess/internal/quiz"
)

const (
	countOption  = "count"
	defaultCount = 5

	actionNext  = "next"
	actionFresh = "fresh"
)

type setPlay = task.Play[practice.SetGoal, practice.QuestionSet]

// homeworkTask is /assign practice.
func (c command) homeworkTask(store *homework.Store) *task.Task {
	game := task.Game[practice.SetGoal, practice.QuestionSet]{
		Rules:       c.store.HomeworkRules(store),
		Description: "Set questions on a topic, with each student's own numbers",
		Options:     setOptions(),
		ReadGoal:    c.readGoal,
		View:        setView,
		Review:      c.review,
	}
	return game.Task(map[string]bot.Route{
		actionAnswer: game.Move(answerInSet),
		actionNext:   game.Button(c.store.NextInSet),
		actionFresh:  game.Fresh(),
	})
}

// setOptions defines the options that pick a set of questions.
func setOptions() []*ui.Option {
	return []*ui.Option{
		ui.Required(ui.ChoiceOption(topicOption, "What the questions are on", quiz.Topics()...)),
		ui.IntOption(countOption, fmt.Sprintf("How many questions (default %d)", defaultCount), 1, practice.MaxCount),
	}
}

func (c command) readGoal(req *bot.Request) (practice.SetGoal, error) {
	goal := practice.SetGoal{Topic: quiz.Topic(req.Text(topicOption)), Count: int(req.Int(countOption, defaultCount))}
	if len(c.bank[goal.Topic]) == 0 {
		return goal, practice.NoTopicError{Topic: goal.Topic}
	}
	return goal, nil
}

// answerInSet takes a press on A to D. The button's id has the number of its question, and its option.
func answerInSet(req *bot.Request, p practice.SetPlay) (practice.QuestionSet, error) {
	for choice := range p.State.Question.Options {
		if turns.Detail(req) == answerDetail(p.State, choice) {
			return p.State.Answered(choice)
		}
	}
	return p.State, turns.ErrStale
}

func answerDetail(set practice.QuestionSet, option int) string {
	return strconv.Itoa(set.Asked) + quiz.Letter(option)
}

func setView(_ context.Context, _ *bot.Request, p setPlay) (bot.Message, error) {
	set := p.State
	answerID := func(option int) string { return p.FreeID(actionAnswer, answerDetail(set, option)) }
	card := questionCard(set.Question, fmt.Sprintf("Question %d of %d", set.Number(), p.Goal.Count))
	if set.Choice == nil {
		return ui.Embed(card, answerButtons(set.Question, answerID)), nil
	}

	verdict, worked := workedAnswer(set.Question, *set.Choice)
	message := bot.Message{
		Content: verdict,
		Embeds:  []*discordgo.MessageEmbed{card, worked},
		Rows:    []bot.Row{markedButtons(set.Question, *set.Choice, answerID)},
	}
	if !practice.IsComplete(p.Play) {
		message.Rows = append(message.Rows, bot.Row{ui.Primary("Next", p.TurnID(actionNext))})
		return message, nil
	}
	worked.Description += fmt.Sprintf("\n\n**You got %d of %d right in this set.**", set.CountRight(), p.Goal.Count)
	if practice.MayStartAfresh(p.Play) {
		message.Rows = append(message.Rows, bot.Row{ui.Primary("Fresh set", p.TurnID(actionFresh))})
	}
	return message, nil
}
