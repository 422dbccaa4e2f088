package moderation

import (
	"context"
	"database/sql"
	"fmt"
)

// RecordWelcome logs that a TA has posted the welcome card in a channel.
func (s *Store) RecordWelcome(ctx context.Context, by Actor, channel Named) (Done, error) {
	changeNothing := func(*sql.Tx, *Entry) error { return nil }
	return s.applyAction(ctx, Entry{By: by, Action: PostWelcome, Subject: channel}, changeNothing)
}

// HasWelcomed reports whether a server's log has a welcome card.
func (s *Store) HasWelcomed(ctx context.Context, guildID string) (found bool, err error) {
	const query = `SELECT EXISTS (SELECT 1 FROM mod_log WHERE guild_id = $1 AND action = $2)`
	if err := s.db.Reports.QueryRowContext(ctx, query, guildID, PostWelcome).Scan(&found); err != nil {
		return false, fmt.Errorf("look for a welcome card in the log: %w", err)
	}
	return found, nil
}
