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
	showing, reason, err := c.store.Ask(ctx, turns.Player(req), req.ID, topic, seed)
	if err != nil {
		return bot.Message{}, err
	}
	message := questionView(showing)
	if reason != "" {
		message.Content = "-# " + reason
	}
	return message, nil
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
		return closedView(req), nil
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
