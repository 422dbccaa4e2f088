package pets

import (
	"context"
	"database/sql"
	"fmt"

	"recess/class/moderation"
	"recess/internal/store"
)

// stopReason says why a server's pets stand still, and names its column in pet_servers.
// Reasons may overlap in any way: the tick count goes on when the last reason ends.
type stopReason string

const (
	pausedByTA stopReason = "paused_by_ta"
	shardDown  stopReason = "shard_down"
	botRemoved stopReason = "bot_removed"
)

// Pause stops a server's tick count and puts its alerts on hold, as part of the caller's transaction.
func (s *Store) Pause(ctx context.Context, tx *sql.Tx, guildID string) error {
	if err := addServer(ctx, tx, guildID); err != nil {
		return fmt.Errorf("pause pets: %w", err)
	}
	return s.stop(ctx, tx, guildID, pausedByTA)
}

// Resume goes on from where Pause stopped, except for the owners who are muted.
func (s *Store) Resume(ctx context.Context, tx *sql.Tx, guildID string) error {
	return s.endStop(ctx, tx, guildID, pausedByTA)
}

// stop stops a server's tick count for a reason. It takes the pets out of the index, so a tick skips them.
func (s *Store) stop(ctx context.Context, tx *sql.Tx, guildID string, reason stopReason) error {
	return execAll(ctx, tx, []any{guildID},
		`UPDATE pet_servers SET `+string(reason)+` = TRUE, paused_at = coalesce(paused_at, (SELECT tick FROM pet_clock))
		WHERE guild_id = $1`,
		unschedule)
}

// endStop ends one reason for a stop. The server's tick count goes on if no other reason is left.
func (s *Store) endStop(ctx context.Context, tx *sql.Tx, guildID string, reason stopReason) error {
	defer s.queued.Ring()
	return execAll(ctx, tx, []any{guildID},
		`UPDATE pet_servers SET `+string(reason)+` = FALSE WHERE guild_id = $1`,
		`UPDATE pet_servers SET behind = behind + (SELECT tick FROM pet_clock) - paused_at, paused_at = NULL
		WHERE guild_id = $1 AND paused_at IS NOT NULL AND NOT (paused_by_ta OR shard_down OR bot_removed)`,
		reschedule, releaseAlerts)
}

// serverStop says whether a server is stopped for one reason.
type serverStop struct {
	guildID string
	stopped bool
}

func (s *Store) serverStops(ctx context.Context, reason stopReason) ([]serverStop, error) {
	rows, err := s.db.QueryContext(ctx, `SELECT guild_id, `+string(reason)+` FROM pet_servers`)
	if err != nil {
		return nil, fmt.Errorf("list the pets' servers: %w", err)
	}
	return store.Collect(rows, func(server *serverStop) []any { return []any{&server.guildID, &server.stopped} })
}

// updateStops stops the servers that are out of the bot's reach, and restarts the others.
// Each server that changes has its own transaction, so that presses get their turn in between.
func (s *Store) updateStops(
	ctx context.Context, reason stopReason, servers []serverStop, isReachable func(guildID string) bool,
) error {
	for _, server := range servers {
		shouldStop := !isReachable(server.guildID)
		if shouldStop == server.stopped {
			continue
		}
		change := s.stop
		if server.stopped {
			change = s.endStop
		}
		err := store.InServer(ctx, s.db, server.guildID, func(tx *sql.Tx) error {
			return change(ctx, tx, server.guildID, reason)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// PauseOwner stops one owner's tick count, as part of the caller's transaction.
// An owner's count follows the server's, so the two kinds of pause may overlap in any way.
func (s *Store) PauseOwner(ctx context.Context, tx *sql.Tx, guildID, userID string) error {
	return execAll(ctx, tx, []any{guildID, userID},
		`UPDATE pet_owners SET paused_at = `+serverTick+` WHERE guild_id = $1 AND paused_at IS NULL`+ofOwner,
		unschedule+ofOwner)
}

// pauseIfMuted pauses an owner who is muted. A first adoption can pass the guard just before a mute,
// and then the mute finds no owner to pause.
func (s *Store) pauseIfMuted(ctx context.Context, tx *sql.Tx, owner Owner) error {
	_, mute, err := moderation.RulesIn(ctx, tx, owner.GuildID, owner.UserID)
	if err != nil {
		return err
	}
	if !mute.InForce {
		return nil
	}
	return s.PauseOwner(ctx, tx, owner.GuildID, owner.UserID)
}

// ResumeOwner goes on from where PauseOwner stopped.
func (s *Store) ResumeOwner(ctx context.Context, tx *sql.Tx, guildID, userID string) error {
	defer s.queued.Ring()
	return execAll(ctx, tx, []any{guildID, userID},
		`UPDATE pet_owners SET behind = behind + `+serverTick+` - paused_at, paused_at = NULL
		WHERE guild_id = $1 AND paused_at IS NOT NULL`+ofOwner,
		reschedule+ofOwner, releaseAlerts+ofOwner)
}

const (
	ofOwner    = ` AND user_id = $2`
	serverTick = `(SELECT coalesce(s.paused_at, c.tick) - s.behind
		FROM pet_servers s, pet_clock c WHERE s.guild_id = $1)`

	// unschedule takes pets out of the index. A pet that is due already keeps its place, and so gets
	// the last tick before the pause.
	unschedule = `UPDATE pets SET due = NULL WHERE guild_id = $1 AND due > (SELECT tick FROM pet_clock)`
	// reschedule makes pets due on the next tick, which then works out when each is really due. A pet
	// that is still paused for another reason is left out, or it would be given the same tick twice.
	reschedule = `
		UPDATE pets SET due = (SELECT tick + 1 FROM pet_clock)
		WHERE guild_id = $1 AND due IS NULL AND died_at IS NULL AND EXISTS (
			SELECT 1 FROM pet_owners o JOIN pet_servers s USING (guild_id)
			WHERE o.guild_id = $1 AND o.user_id = pets.user_id AND o.paused_at IS NULL AND s.paused_at IS NULL)`
	// releaseAlerts takes alerts off hold. The sender holds an alert again if its pets are still paused.
	releaseAlerts = `UPDATE pet_alerts SET send_at = 0 WHERE guild_id = $1 AND send_at IS NULL`
)

func execAll(ctx context.Context, tx *sql.Tx, args []any, statements ...string) error {
	for _, statement := range statements {
		if _, err := tx.ExecContext(ctx, statement, args...); err != nil {
			return fmt.Errorf("pause or resume pets: %w", err)
		}
	}
	return nil
}
