package moderation

import (
	"context"

	"recess/internal/store"
)

// Servers lists the servers in which a user has played this week. A server may be listed twice.
func (t *ActivityCounter) Servers(ctx context.Context, userID string) ([]string, error) {
	// Memory is read before the database, or a Save in between would hide a server from both.
	unsaved := t.unsavedServers(userID)
	saved, err := store.Strings(ctx, t.db, `SELECT guild_id FROM recent_players WHERE user_id = $1`, userID)
	return append(saved, unsaved...), err
}

// unsavedServers lists the servers in which a user's play has not been saved yet.
func (t *ActivityCounter) unsavedServers(userID string) (guildIDs []string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for p := range t.players {
		if p.userID == userID {
			guildIDs = append(guildIDs, p.guildID)
		}
	}
	return guildIDs
}
