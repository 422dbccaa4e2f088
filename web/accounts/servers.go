package accounts

import (
	"context"
	"database/sql"
	"time"

	"recess/internal/store"
)

// maxServers is how many servers are remembered for a user. One more server drops the oldest.
const maxServers = 50

// saveServer remembers that a user has asked for a link in a server, and so is a member there.
func saveServer(ctx context.Context, tx *sql.Tx, userID, guildID string) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO account_servers (user_id, guild_id, seen_at) VALUES ($1, $2, $3)
		ON CONFLICT (user_id, guild_id) DO UPDATE SET seen_at = $3`, userID, guildID, time.Now().UnixMilli())
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		DELETE FROM account_servers WHERE user_id = $1 AND guild_id NOT IN (
			SELECT guild_id FROM account_servers WHERE user_id = $1 ORDER BY seen_at DESC LIMIT $2)`,
		userID, maxServers)
	return err
}

// Servers lists the servers in which a user has asked for a link.
func (s *Store) Servers(ctx context.Context, userID string) ([]string, error) {
	return s.ServersSince(ctx, userID, time.UnixMilli(0))
}

// ServersSince lists the servers in which a user has asked for a link after a given time.
func (s *Store) ServersSince(ctx context.Context, userID string, since time.Time) ([]string, error) {
	return store.Strings(ctx, s.db, `SELECT guild_id FROM account_servers WHERE user_id = $1 AND seen_at > $2`,
		userID, since.UnixMilli())
}
