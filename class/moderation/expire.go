package moderation

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"recess/internal/store"
)

const (
	// longestWait finds the bans that another process has made, and follows a change of the wall clock.
	longestWait = time.Minute
	retryDelay  = time.Second
)

// BansChanged receives when a ban may now end sooner than EndOverdueBans last said.
func (s *Store) BansChanged() <-chan struct{} { return s.newEnd }

// EndOverdueBans restarts the clocks and idle timers of each mute or pause that has run out, and says when to call
// it next. The guard does not depend on it, because the guard compares the time itself.
func (s *Store) EndOverdueBans(ctx context.Context) (wait time.Duration, err error) {
	var next time.Time
	err = s.db.QueryRowContext(ctx, `
		SELECT min(ends_at) FROM (
			SELECT min(ends_at) AS ends_at FROM mod_mutes
			UNION ALL SELECT min(pause_ends_at) FROM mod_servers WHERE pause_ends_at IS NOT NULL
		) AS firsts`).Scan((*store.Millis)(&next))
	switch {
	case err != nil:
		return retryDelay, err
	case next.IsZero():
		return longestWait, nil
	case time.Until(next) > 0:
		return min(time.Until(next), longestWait), nil
	}
	if err := store.InTx(ctx, s.db, func(tx *sql.Tx) error { return s.endOverdue(ctx, tx) }); err != nil {
		return retryDelay, err
	}
	return 0, nil
}

// endOverdue ends each ban that has run out, as of the ban's own end, which may have come while the bot
// was down.
func (s *Store) endOverdue(ctx context.Context, tx *sql.Tx) error {
	type ban struct {
		guildID, userID string // a pause has no user
		end             time.Time
	}
	rows, err := tx.QueryContext(ctx, `
		SELECT guild_id, user_id, ends_at FROM mod_mutes WHERE ends_at <= $1
		UNION ALL SELECT guild_id, '', pause_ends_at FROM mod_servers WHERE pause_ends_at <= $1`,
		store.Millis(time.Now()))
	if err != nil {
		return fmt.Errorf("find the bans that have run out: %w", err)
	}
	overdue, err := store.Collect(rows, func(b *ban) []any {
		return []any{&b.guildID, &b.userID, (*store.Millis)(&b.end)}
	})
	if err != nil {
		return err
	}
	for _, b := range overdue {
		if b.userID == "" {
			err = s.endPause(ctx, tx, b.guildID, b.end)
		} else {
			err = s.endMute(ctx, tx, b.guildID, b.userID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
