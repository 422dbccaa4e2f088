package session

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"recess/internal/store"
)

// Summary is what a TA may know about a session of any game.
type Summary struct {
	Player
	Game    string
	ID      string
	Started time.Time
}

const summaryColumns = `guild_id, user_id, channel_id, message_id, game, id, started_at`

func scanSummaries(rows *sql.Rows, err error) ([]Summary, error) {
	if err != nil {
		return nil, fmt.Errorf("read sessions: %w", err)
	}
	return store.Collect(rows, func(s *Summary) []any {
		return []any{&s.GuildID, &s.UserID, &s.ChannelID, &s.MessageID, &s.Game, &s.ID, (*store.Millis)(&s.Started)}
	})
}

// Live lists a server's unfinished games, the newest first.
func (s *Store) Live(ctx context.Context, guildID string) ([]Summary, error) {
	return scanSummaries(s.db.Reports.QueryContext(ctx, `
		SELECT `+summaryColumns+` FROM sessions
		WHERE guild_id = $1 AND NOT finished AND (touched_at > $2 OR `+isPaused+`)
		ORDER BY started_at DESC, id DESC`, guildID, s.idleCutoff()))
}

// EndAll deletes a player's sessions in a server, as part of the caller's transaction, and returns them.
func (s *Store) EndAll(ctx context.Context, tx *sql.Tx, guildID, userID string) ([]Summary, error) {
	return scanSummaries(tx.QueryContext(ctx, `
		DELETE FROM sessions WHERE guild_id = $1 AND user_id = $2 AND (touched_at > $3 OR `+isPaused+`)
		RETURNING `+summaryColumns, guildID, userID, s.idleCutoff()))
}

// Pause keeps a server's sessions from growing idle, as part of the caller's transaction.
func (s *Store) Pause(ctx context.Context, tx *sql.Tx, guildID string) error {
	// Sessions that are idle already would otherwise come back to life.
	_, err := rowsChanged(tx.ExecContext(ctx,
		`DELETE FROM sessions WHERE guild_id = $1 AND touched_at <= $2 AND NOT `+isPaused, guildID, s.idleCutoff()))
	if err != nil {
		return err
	}
	_, err = rowsChanged(tx.ExecContext(ctx,
		`INSERT INTO session_pauses (guild_id, paused_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
		guildID, time.Now().UnixMilli()))
	return err
}

// Resume ends a server's pause as of the time at, which may have passed.
// Each session then has as long left as it had when the pause began.
func (s *Store) Resume(ctx context.Context, tx *sql.Tx, guildID string, at time.Time) error {
	// A move that was already under way may have been saved just after the pause began.
	_, err := rowsChanged(tx.ExecContext(ctx, `
		UPDATE sessions
		SET touched_at = CASE WHEN touched_at < p.paused_at THEN touched_at + $2 - p.paused_at ELSE $2 END
		FROM session_pauses p WHERE sessions.guild_id = $1 AND p.guild_id = $1 AND touched_at < $2`,
		guildID, at.UnixMilli()))
	if err != nil {
		return err
	}
	_, err = rowsChanged(tx.ExecContext(ctx, `DELETE FROM session_pauses WHERE guild_id = $1`, guildID))
	return err
}
