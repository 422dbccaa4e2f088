package pets

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/games/pet"
)

// pending is a row of pet_alerts. It names only an owner and a tick, so care given
// since then takes a pet out of the alert with no bookkeeping.
type pending struct {
	Owner
	id        string
	tick      pet.Tick
	sendAt    sql.NullInt64
	attempts  int
	doubtedAt sql.NullInt64
	refused   string
}

func at(t time.Time) sql.NullInt64 { return sql.NullInt64{Int64: t.UnixMilli(), Valid: true} }

func (p pending) inDoubtSince(t time.Time) pending {
	if !p.doubtedAt.Valid {
		p.doubtedAt = at(t)
	}
	return p
}

// queueAlert is part of the transaction that moves the pets' due ticks on, so a crash can neither lose an alert nor queue it twice.
func (s *Store) queueAlert(ctx context.Context, tx *sql.Tx, h Household) error {
	const longestNonce = 25
	_, err := tx.ExecContext(ctx,
		`INSERT INTO pet_alerts (id, guild_id, user_id, tick, send_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		rand.Text()[:longestNonce], h.GuildID, h.UserID, h.Clock.Now, at(time.Now()))
	s.wakeCourier()
	return err
}

// PendingAlerts counts those that are still to be sent, in every server. That includes any that a pause or a mute holds.
func (s *Store) PendingAlerts(ctx context.Context) (alerts int, err error) {
	if err := s.db.QueryRowContext(ctx, `SELECT count(*) FROM pet_alerts`).Scan(&alerts); err != nil {
		return 0, fmt.Errorf("count pending alerts: %w", err)
	}
	return alerts, nil
}

// firstPending returns the alert whose turn is next, which may be in the future.
func firstPending(ctx context.Context, tx *sql.Tx) (p pending, found bool, err error) {
	err = tx.QueryRowContext(ctx, `
		SELECT id, guild_id, user_id, tick, send_at, attempts, doubted_at, refused
		FROM pet_alerts WHERE send_at IS NOT NULL ORDER BY send_at, tick LIMIT 1`,
	).Scan(&p.id, &p.GuildID, &p.UserID, &p.tick, &p.sendAt, &p.attempts, &p.doubtedAt, &p.refused)
	if errors.Is(err, sql.ErrNoRows) {
		return pending{}, false, nil
	}
	return p, err == nil, err
}

func (p pending) save(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx,
		`UPDATE pet_alerts SET send_at = $2, attempts = $3, doubted_at = $4, refused = $5, waits_for = NULL WHERE id = $1`,
		p.id, p.sendAt, p.attempts, p.doubtedAt, p.refused)
	return err
}

func (p pending) remove(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM pet_alerts WHERE id = $1`, p.id)
	return err
}

// queueFor puts p off until a channel is free, along with all that have queued for it before.
func (p pending) queueFor(ctx context.Context, tx *sql.Tx, channelID string, free time.Time) error {
	_, err := tx.ExecContext(ctx,
		`UPDATE pet_alerts SET send_at = $3, waits_for = $2 WHERE send_at < $3 AND (id = $1 OR waits_for = $2)`, p.id, channelID, at(free))
	return err
}
