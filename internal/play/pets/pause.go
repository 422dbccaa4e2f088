package pets

import (
	"context"
	"database/sql"
	"fmt"
)

// Pause stops a server's tick count and holds its alerts, as part of the caller's
// transaction. Its pets leave the index, so that they cost a tick nothing.
func (s *Store) Pause(ctx context.Context, tx *sql.Tx, guildID string) error {
	if err := addServer(ctx, tx, guildID); err != nil {
		return fmt.Errorf("pause pets: %w", err)
	}
	return forServer(ctx, tx, guildID,
		`UPDATE pet_servers SET paused_at = (SELECT tick FROM pet_clock) WHERE guild_id = $1 AND paused_at IS NULL`,
		`UPDATE pets SET due = NULL WHERE guild_id = $1 AND due > (SELECT tick FROM pet_clock)`)
}

// Resume goes on from where Pause stopped. The next tick looks at each pet, and so puts it back in its place.
func (s *Store) Resume(ctx context.Context, tx *sql.Tx, guildID string) error {
	defer s.wakeCourier()
	return forServer(ctx, tx, guildID,
		`UPDATE pet_servers SET behind = behind + (SELECT tick FROM pet_clock) - paused_at, paused_at = NULL WHERE guild_id = $1 AND paused_at IS NOT NULL`,
		`UPDATE pets SET due = (SELECT tick + 1 FROM pet_clock) WHERE guild_id = $1 AND due IS NULL AND died_at IS NULL`,
		`UPDATE pet_alerts SET send_at = 0 WHERE guild_id = $1 AND send_at IS NULL`)
}

func forServer(ctx context.Context, tx *sql.Tx, guildID string, statements ...string) error {
	for _, statement := range statements {
		if _, err := tx.ExecContext(ctx, statement, guildID); err != nil {
			return fmt.Errorf("pause or resume pets: %w", err)
		}
	}
	return nil
}
