package modcmd

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"recess/bot"
	"recess/class/moderation"
)

// guard puts moderation's guard in front of the commands, and words its refusals.
type guard struct {
	store  *moderation.Store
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
			if isTA, err := (Staff{store: g.store}).IsTA(ctx, req); isTA || err != nil {
				return true, err // in private, since the channel is to have no games
			}
		}
		return false, bot.UserError(refusal(refused, req))
	}
	return quiet, err
}

func (g guard) Playing(userID string) (done func()) { return g.store.Data.Playing(userID) }

func (g guard) Played(req *bot.Request, game bot.Command, started bool) {
	g.store.Activity.Played(req.HomeID, req.UserID)
	if started {
		g.store.Activity.Started(req.HomeID, req.UserID, game.Definition.Name)
	}
	if started && !game.Lasting {
		g.starts.remember(req)
	}
}

func refusal(refused *moderation.RefusedError, req *bot.Request) string {
	server := "this server"
	if req.GuildID != req.HomeID {
		server = "that server"
	}
	var parts []string
	if refused.Mute.InForce {
		parts = append(parts, muteNotice(server, refused.Mute))
	}
	if pause := refused.Pause; pause.InForce {
		parts = append(parts, "⏸️ Games in "+server+" are paused "+until(pause.Until)+". Pets don't age meanwhile, and unfinished games wait."+because(pause.Reason))
	}
	if len(parts) == 0 {
		return "Games are off in this channel. They run " + whereGamesRun(refused.Channels) + "."
	}
	return strings.Join(parts, "\n\n")
}

// muteNotice is what the member reads. It does not name the TA.
func muteNotice(server string, mute moderation.Ban) string {
	return "🔇 A TA has muted you from the games in " + server + " " + until(mute.Until) + ". Your pets don't age meanwhile." + because(mute.Reason)
}
