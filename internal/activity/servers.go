package activity

import (
	"context"
	"time"

	"recess/internal/store"
)

// Servers lists those in which a user has played this week.
func (t *Tally) Servers(ctx context.Context, userID string) ([]string, error) {
	unsaved := t.unsavedServers(userID, false)
	saved, err := store.Strings(ctx, t.db, `SELECT guild_id FROM recent_players WHERE user_id = $1`, userID)
	return append(saved, unsaved...), err
}

// SeenInside lists the servers from inside which a user has played lately, to within an hour.
func (t *Tally) SeenInside(ctx context.Context, userID string, since time.Time) ([]string, error) {
	unsaved := t.unsavedServers(userID, true)
	saved, err := store.Strings(ctx, t.db, `SELECT guild_id FROM recent_players WHERE user_id = $1 AND inside_hour >= $2`, userID, since.UnixMilli())
	return append(saved, unsaved...), err
}

// unsavedServers must be read before the database, or a Save in between would hide a server from both.
func (t *Tally) unsavedServers(userID string, onlyInside bool) (guildIDs []string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for p, inside := range t.players {
		if p.userID == userID && (inside || !onlyInside) {
			guildIDs = append(guildIDs, p.guildID)
		}
	}
	return guildIDs
}
