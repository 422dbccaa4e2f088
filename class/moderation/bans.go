package moderation

import (
	"context"
	"database/sql"
	"time"

	"recess/internal/store"
)

// Mute keeps a member from the games for a time from now. It replaces any earlier mute.
func (s *Store) Mute(ctx context.Context, by Actor, member Named, length time.Duration, reason string) (Done, error) {
	action := Entry{By: by, Action: Mute, Target: member, Reason: reason}
	return s.applyAction(ctx, action, func(tx *sql.Tx, entry *Entry) error {
		entry.Until = entry.At.Add(length)
		_, err := tx.ExecContext(ctx, `
			INSERT INTO mod_mutes (guild_id, user_id, ends_at, reason) VALUES ($1, $2, $3, $4)
			ON CONFLICT (guild_id, user_id) DO UPDATE SET ends_at = $3, reason = $4`,
			by.GuildID, member.ID, store.Millis(entry.Until), reason)
		if err != nil {
			return err
		}
		return s.eachClock(func(c Clock) error { return c.PauseOwner(ctx, tx, by.GuildID, member.ID) })
	})
}

// Unmute ends a mute early.
func (s *Store) Unmute(ctx context.Context, by Actor, member Named) (Done, error) {
	return s.applyAction(ctx, Entry{By: by, Action: Unmute, Target: member}, func(tx *sql.Tx, _ *Entry) error {
		return s.endMute(ctx, tx, by.GuildID, member.ID)
	})
}

func (s *Store) endMute(ctx context.Context, tx *sql.Tx, guildID, userID string) error {
	err := requireChangedRows(tx.ExecContext(ctx,
		`DELETE FROM mod_mutes WHERE guild_id = $1 AND user_id = $2`, guildID, userID))
	if err != nil {
		return err
	}
	return s.eachClock(func(c Clock) error { return c.ResumeOwner(ctx, tx, guildID, userID) })
}

// Pause stops the server's games for a time from now, or until Resume if length is 0.
// It replaces any earlier pause.
func (s *Store) Pause(ctx context.Context, by Actor, length time.Duration, reason string) (Done, error) {
	return s.applyAction(ctx, Entry{By: by, Action: Pause, Reason: reason}, func(tx *sql.Tx, entry *Entry) error {
		if length > 0 {
			entry.Until = entry.At.Add(length)
		}
		_, err := tx.ExecContext(ctx,
			`UPDATE mod_servers SET paused = TRUE, pause_ends_at = $2, pause_reason = $3 WHERE guild_id = $1`,
			by.GuildID, store.Millis(entry.Until), reason)
		if err != nil {
			return err
		}
		if err := s.Sessions.Pause(ctx, tx, by.GuildID); err != nil {
			return err
		}
		return s.eachClock(func(c Clock) error { return c.Pause(ctx, tx, by.GuildID) })
	})
}

// Resume ends a pause now.
func (s *Store) Resume(ctx context.Context, by Actor) (Done, error) {
	return s.applyAction(ctx, Entry{By: by, Action: Resume}, func(tx *sql.Tx, entry *Entry) error {
		return s.endPause(ctx, tx, by.GuildID, entry.At)
	})
}

func (s *Store) endPause(ctx context.Context, tx *sql.Tx, guildID string, at time.Time) error {
	err := requireChangedRows(tx.ExecContext(ctx,
		`UPDATE mod_servers SET paused = FALSE, pause_ends_at = NULL, pause_reason = '' WHERE guild_id = $1 AND paused`,
		guildID))
	if err != nil {
		return err
	}
	if err := s.Sessions.Resume(ctx, tx, guildID, at); err != nil {
		return err
	}
	return s.eachClock(func(c Clock) error { return c.Resume(ctx, tx, guildID) })
}

func (s *Store) eachClock(change func(Clock) error) error {
	for _, clock := range s.Clocks {
		if err := change(clock); err != nil {
			return err
		}
	}
	return nil
}
