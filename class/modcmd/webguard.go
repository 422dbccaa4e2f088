package modcmd

import (
	"context"

	"recess/class/moderation"
	"recess/web"
)

// WebGuard holds the website to the TAs' rules. The website is in no channel, so only mutes and pauses apply.
func WebGuard(store *moderation.Store) web.Guard { return webGuard{store: store} }

type webGuard struct {
	store *moderation.Store
}

func (g webGuard) Admit(ctx context.Context, guildID, userID string) error {
	_, err := g.store.Admit(ctx, moderation.Attempt{GuildID: guildID, UserID: userID})
	return err
}

func (g webGuard) BeginMove(userID string) (done func()) { return g.store.Data.BeginMove(userID) }

func (g webGuard) CountMove(guildID, userID, startedGame string) {
	g.store.Activity.RecordMove(guildID, userID)
	if startedGame != "" {
		g.store.Activity.RecordStart(guildID, userID, startedGame)
	}
}
