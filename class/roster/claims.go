package roster

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/class/moderation"
	"recess/internal/store"
)

// Claim is a member's try at a place that they could not be given. A member has at most one, which is their latest.
type Claim struct {
	Member moderation.Named
	Number int
	At     time.Time
}

// Claims lists the claims that wait for a server's TAs, oldest first.
func (s *Store) Claims(ctx context.Context, guildID string) ([]Claim, error) {
	rows, err := s.db.Reports.QueryContext(ctx, `
		SELECT user_id, username, number, claimed_at FROM class_claims
		WHERE guild_id = $1 ORDER BY claimed_at, user_id`, guildID)
	if err != nil {
		return nil, fmt.Errorf("list the claims: %w", err)
	}
	return store.Collect(rows, func(c *Claim) []any {
		return []any{&c.Member.ID, &c.Member.Name, &c.Number, (*store.Millis)(&c.At)}
	})
}

func addClaim(ctx context.Context, tx *sql.Tx, guildID string, member moderation.Named, number int) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO class_claims (guild_id, user_id, username, number, claimed_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (guild_id, user_id) DO UPDATE SET username = $3, number = $4, claimed_at = $5`,
		guildID, member.ID, member.Name, number, store.Millis(time.Now()))
	return err
}

// Dismiss drops a member's claim to a place, and changes no link.
func (s *Store) Dismiss(ctx context.Context, by moderation.Actor, userID string, number int) (moderation.Done, error) {
	return moderation.Edit(ctx, s.db, by, moderation.DismissClaim, func(tx *sql.Tx, entry *moderation.Entry) error {
		err := tx.QueryRowContext(ctx, `
			DELETE FROM class_claims WHERE guild_id = $1 AND user_id = $2 AND number = $3
			RETURNING user_id, username`, by.GuildID, userID, number).Scan(&entry.Target.ID, &entry.Target.Name)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNoClaim
		}
		if err != nil {
			return err
		}
		student, err := loadStudent(ctx, tx, by.GuildID, number)
		entry.Subject = student.Subject()
		return err
	})
}
