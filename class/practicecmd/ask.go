package practicecmd

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class/practice"
	"recess/internal/quiz"
	"recess/session"
)

// start answers /practice, and its start button.
func (c command) start(ctx context.Context, req *bot.Request) (bot.Message, error) {
	req.StartedGame()
	return c.ask(ctx, req, quiz.Topic(req.Text(topicOption)), ui.ReadSeed(req))
}

func (c command) another(ctx context.Context, req *bot.Request) (bot.Message, error) {
	return c.ask(ctx, req, quiz.Topic(req.Argument), session.RandomSeed())
}

func (c command) chooseTopic(ctx context.Context, req *bot.Request) (bot.Message, error) {
	return c.ask(ctx, req, quiz.Topic(strings.Join(req.Values, "")), session.RandomSeed())
}

// ask shows a topic's question for a seed. For an empty topic, it picks the one that the member needs most.
func (c command) ask(ctx context.Context, req *bot.Request, topic quiz.Topic, seed int64) (bot.Message, error) {
	source, reason := practice.AskedTopic, ""
	if topic == "" {
		progress, err := c.store.Progress(ctx, turns.Player(req))
		if err != nil {
			return bot.Message{}, err
		}
		next := progress.Next()
		topic, source, reason = next.Topic, practice.PickedTopic, reasonFor(next)
	}
	question, found := c.bank.Question(topic, seed)
	if !found {
		return bot.Message{}, bot.UserError(
			"There is no topic " + ui.Quote(string(topic)) + ". Pick one from the list in " + req.Mention(name) + ".")
	}
	message, err := c.show(ctx, req, practice.Showing{Source: source, Seed: seed, Question: question})
	message.Content = reason
	return message, err
}

// reasonFor says why a topic was picked.
func reasonFor(next practice.Score) string {
	switch {
	case next.Misses > 0:
		return "-# This topic has tripped you up lately."
	case next.Tried == 0:
		return "-# You haven't tried this topic yet."
	}
	return "-# This topic has waited longest."
}

// show saves a question, and returns its message.
func (c command) show(ctx context.Context, req *bot.Request, showing practice.Showing) (bot.Message, error) {
	showing.ID = req.ID
	if err := c.store.Show(ctx, turns.Player(req), showing); err != nil {
		return bot.Message{}, fmt.Errorf("save a question: %w", err)
	}
	return questionView(showing), nil
}

// answer marks a press on one of the buttons A to D.
func (c command) answer(ctx context.Context, req *bot.Request) (bot.Message, error) {
	id, option, _ := strings.Cut(req.Argument, ":")
	choice, err := strconv.Atoi(option)
	if err != nil {
		return bot.Message{}, fmt.Errorf("read a button's id: %w", err)
	}
	result, err := c.store.Answer(ctx, turns.Player(req), id, choice)
	if errors.Is(err, practice.ErrClosed) {
		return closedView(), nil
	}
	if err != nil {
		return bot.Message{}, fmt.Errorf("save an answer: %w", err)
	}
	return resultView(result, c.gamesThatTeach(req, result.Question.Topic)), nil
}

// gamesThatTeach makes a start button for each game that has questions on a topic, and can be played here.
func (c command) gamesThatTeach(req *bot.Request, topic quiz.Topic) (buttons bot.Row) {
	for _, game := range c.games {
		if !game.AsksAbout(topic) {
			continue
		}
		for _, command := range game.Commands {
			if command.Intro != nil && spec.Offered(command.Definition, req.GuildID, req.Permissions) {
				buttons = append(buttons, ui.StartButton(command))
			}
		}
	}
	return buttons
}
