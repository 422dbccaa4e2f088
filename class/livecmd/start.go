package livecmd

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/live"
)

// start makes the handler of a game's subcommand.
func (c command) start(game *live.Game) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		return c.startRound(ctx, req, game, game.ReadSettings(req), "")
	}
}

// replace makes the handler of the button that ends one round to start another.
func (c command) replace(game *live.Game) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		runningID, settings, _ := strings.Cut(req.Argument, " ")
		return c.startRound(ctx, req, game, settings, runningID)
	}
}

func (c command) startRound(
	ctx context.Context, req *bot.Request, game *live.Game, settings, replacesID string,
) (bot.Message, error) {
	state, err := game.Start(settings)
	if err != nil {
		return bot.Message{}, err
	}
	round := live.Round{
		ID: req.ID, GuildID: req.GuildID, ChannelID: req.ChannelID, ParentChannelID: req.ThreadParentID(),
		Game: game.Name,
	}
	round, replaced, err := c.store.Start(ctx, round, state, replacesID)
	if running, ok := errors.AsType[live.RunningError](err); ok {
		return askToReplace(running.Round, game, settings), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	if replaced != nil {
		c.redraw(ctx, *replaced)
	}
	req.StartedGame()
	req.WhenPosted(func(ctx context.Context, at bot.MessageRef) error {
		return c.store.RememberMessage(ctx, round.ID, at.MessageID)
	})
	message, err := c.draw(ctx, round)
	if !bot.Grants(req.BotPermissions, discordgo.PermissionViewChannel) {
		message.Aside = new(bot.Note("⚠️ I lack View Channel here, so the timer and the projector can't update " +
			"this message. It catches up when someone presses a button."))
	}
	return message, err
}

func askToReplace(running live.Round, game *live.Game, settings string) bot.Message {
	question := bot.Note(fmt.Sprintf(
		"`/live %s` is still running in this channel. It started %s. End it, and start this one?",
		running.Game, ui.RelativeTime(running.Started)))
	replaceID := bot.ControlID(name, live.Action(game.Name, actionReplace), running.ID+" "+settings)
	question.Rows = ui.ConfirmOrKeep("End it and start", replaceID, bot.ControlID(name, actionKeep, ""))
	return question
}
