package modcmd

import (
	"cmp"
	"context"
	"errors"

	"recess/bot"
	"recess/class"
	"recess/class/moderation"
)

// guard puts moderation's guard in front of the commands, and words its refusals.
type guard struct {
	store  *moderation.Store
	staff  class.Staff
	nouns  gameNouns
	starts starts
}

func (g guard) Admit(ctx context.Context, req *bot.Request) (bool, error) {
	attempt := moderation.Attempt{GuildID: req.HomeID, UserID: req.UserID}
	if req.GuildID == req.HomeID {
		attempt.Channel = func() string { return cmp.Or(req.ThreadParentID(), req.ChannelID) }
	}
	quiet, err := g.store.Admit(ctx, attempt)
	if refused, ok := errors.AsType[*moderation.RefusedError](err); ok {
		if req.IsReadOnly && !refused.Mute.InForce {
			if isTA, err := g.staff.IsTA(ctx, req); isTA || err != nil {
				return true, err // in private, since the channel is to have no games
			}
		}
		return false, bot.UserError(g.refusalText(refused, req))
	}
	return quiet, err
}

func (g guard) Playing(userID string) (done func()) { return g.store.Data.BeginMove(userID) }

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
