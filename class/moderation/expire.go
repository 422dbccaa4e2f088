package moderation

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"time"

	"recess/internal/store"
)

const (
	// idleLook finds the bans that another process has made, and follows a change of the wall clock.
	idleLook     = time.Minute
	afterFailure = time.Second
)

// Expire restarts pets and idle timers as each mute or pause runs out, until ctx ends.
// The guard does not wait for it: that reads the time itself.
func (s *Store) Expire(ctx context.Context, log *slog.Logger) {
	for ctx.Err() == nil {
		wait, err := s.expire(ctx)
		if err != nil && ctx.Err() == nil {
			log.Error("could not end the mutes and pauses that have run out", "error", err)
		}
		select {
		case <-time.After(wait):
		case <-s.newEnd:
		case <-ctx.Done():
		}
	}
}

func (s *Store) wakeExpire() {
	select {
	case s.newEnd <- struct{}{}:
	default:
	}
}

func (s *Store) expire(ctx context.Context) (wait time.Duration, err error) {
	var next time.Time
	err = s.db.QueryRowContext(ctx, `
		SELECT min(ends_at) FROM (
			SELECT min(ends_at) AS ends_at FROM mod_mutes
			UNION ALL SELECT min(pause_ends_at) FROM mod_servers WHERE pause_ends_at IS NOT NULL
		) AS firsts`).Scan((*store.Millis)(&next))
	switch {
	case err != nil:
		return afterFailure, err
	case next.IsZero():
		return idleLook, nil
	case time.Until(next) > 0:
		return min(time.Until(next), idleLook), nil
	}
	if err := store.InTx(ctx, s.db, func(tx *sql.Tx) error { return s.endOverdue(ctx, tx) }); err != nil {
		return afterFailure, err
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
