package modcmd

import (
	"cmp"
	"context"
	"errors"

	"recess/bot"
	"recess/class"
	"recess/class/moderation"
)

// guard is the bot.Guard: it puts moderation's rules in front of the commands, and words the refusals.
type guard struct {
	store  *moderation.Store
	staff  class.Staff
	nouns  gameNouns
	starts recentStarts
}

func (g guard) Admit(ctx context.Context, req *bot.Request) (bool, error) {
	attempt := moderation.Attempt{GuildID: req.HomeID, UserID: req.UserID, AnyChannel: req.IsForAnyChannel}
	if req.GuildID == req.HomeID {
		attempt.Channel = func() string { return cmp.Or(req.ThreadParentID(), req.ChannelID) }
	}
	quiet, err := g.store.Admit(ctx, attempt)
	refused, ok := errors.AsType[*moderation.RefusedError](err)
	if !ok {
		return quiet, err
	}
	if req.IsReadOnly && refused.LetsTALook() {
		isTA, err := g.staff.IsTA(ctx, req)
		if err != nil {
			return true, err
		}
		if isTA {
			return true, nil // a TA may look, but in private, since the channel is to have no games
		}
	}
	return false, bot.UserError(g.refusalText(refused, req))
}

func (g guard) BeginMove(userID string) (done func()) { return g.store.Data.BeginMove(userID) }

func (g guard) Played(req *bot.Request, game bot.Command, started bool) {
	g.store.Activity.RecordMove(req.HomeID, req.UserID)
	if started {
		g.store.Activity.RecordStart(req.HomeID, req.UserID, game.Definition.Name)
	}
	if started && !game.Lasting {
		g.starts.remember(req)
	}
}

func (g guard) refusalText(refused *moderation.RefusedError, req *bot.Request) string {
	server := "this server"
	if req.GuildID != req.HomeID {
		server = "that server"
	}
	if text := g.nouns.banText(refused, server, req.Style()); text != "" {
		return text
	}
	return "Games are off in this channel. They run " + whereGamesRun(refused.Channels) + "."
}
