package pets

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/games/pet"
	"recess/internal/store"
)

// pendingAlert is a row of pet_alerts. It names only an owner and a tick, so care that is given later
// takes a pet out of the alert with no bookkeeping.
type pendingAlert struct {
	Owner
	id        string
	tick      pet.Tick
	sendAt    sql.NullInt64 // null while the alert is on hold for a pause
	attempts  int           // at the present place
	doubtedAt sql.NullInt64 // when the first attempt that may have arrived began
	refused   string        // the places that refused the alert, separated by spaces
}

func nullMillis(t time.Time) sql.NullInt64 { return sql.NullInt64{Int64: t.UnixMilli(), Valid: true} }

// withDoubtTime notes that an attempt which began at t may have arrived. An earlier time is kept.
func (p pendingAlert) withDoubtTime(t time.Time) pendingAlert {
	if !p.doubtedAt.Valid {
		p.doubtedAt = nullMillis(t)
	}
	return p
}

// resetForNextPlace puts the alert first in the queue, since it has had its wait, and restores its attempts.
func (p pendingAlert) resetForNextPlace() pendingAlert {
	p.sendAt, p.attempts = nullMillis(time.UnixMilli(0)), 0
	return p
}

// queueAlert adds an alert for the household's present tick. It runs in the transaction that moves the
// pets' due ticks on, so a crash can neither lose an alert nor queue it twice.
func (s *Store) queueAlert(ctx context.Context, tx *sql.Tx, h Household) error {
	if err := dropStaleAlerts(ctx, tx, h); err != nil {
		return err
	}
	const longestNonce = 25
	_, err := tx.ExecContext(ctx,
		`INSERT INTO pet_alerts (id, guild_id, user_id, tick, send_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT DO NOTHING`,
		rand.Text()[:longestNonce], h.GuildID, h.UserID, h.Clock.Now, nullMillis(time.Now()))
	s.queued.Ring()
	return err
}

// dropStaleAlerts deletes the owner's alerts that have no news left. So however
// far behind the sender is, an owner has at most two waiting for each pet.
func dropStaleAlerts(ctx context.Context, tx *sql.Tx, h Household) error {
	rows, err := tx.QueryContext(ctx,
		`SELECT id, tick FROM pet_alerts WHERE guild_id = $1 AND user_id = $2`, h.GuildID, h.UserID)
	if err != nil {
		return err
	}
	waiting, err := store.Collect(rows, func(p *pendingAlert) []any { return []any{&p.id, &p.tick} })
	if err != nil {
		return err
	}
	for _, p := range waiting {
		if len(h.newsAt(p.tick)) > 0 {
			continue
		}
		if err := p.remove(ctx, tx); err != nil {
			return err
		}
	}
	return nil
}

// PendingAlerts counts the alerts that are still to be sent, in every server.
// That includes the alerts that are on hold while their pets stand still.
func (s *Store) PendingAlerts(ctx context.Context) (alerts int, err error) {
	if err := s.db.Reports.QueryRowContext(ctx, `SELECT count(*) FROM pet_alerts`).Scan(&alerts); err != nil {
		return 0, fmt.Errorf("count pending alerts: %w", err)
	}
	return alerts, nil
}

// firstPending returns the alert whose turn is next, which may be in the future.
func firstPending(ctx context.Context, tx *sql.Tx) (p pendingAlert, found bool, err error) {
	err = tx.QueryRowContext(ctx, `
		SELECT id, guild_id, user_id, tick, send_at, attempts, doubted_at, refused
		FROM pet_alerts WHERE send_at IS NOT NULL ORDER BY send_at, tick LIMIT 1`,
	).Scan(&p.id, &p.GuildID, &p.UserID, &p.tick, &p.sendAt, &p.attempts, &p.doubtedAt, &p.refused)
	if errors.Is(err, sql.ErrNoRows) {
		return pendingAlert{}, false, nil
	}
	if err != nil {
		return pendingAlert{}, false, err
	}
	return p, true, nil
}

func (p pendingAlert) save(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx,
		`UPDATE pet_alerts SET send_at = $2, attempts = $3, doubted_at = $4, refused = $5, waits_for = NULL
		WHERE id = $1`,
		p.id, p.sendAt, p.attempts, p.doubtedAt, p.refused)
	return err
}

func (p pendingAlert) remove(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM pet_alerts WHERE id = $1`, p.id)
	return err
}

func (p pendingAlert) markDelivered(ctx context.Context, tx *sql.Tx) error {
	return p.finish(ctx, tx, false)
}

// giveUp deletes the alert, and notes for the owner's cards that it was missed.
func (p pendingAlert) giveUp(ctx context.Context, tx *sql.Tx) error { return p.finish(ctx, tx, true) }

// finish deletes the alert, and saves whether the owner missed it.
// It finds the owner through the alert's row, so it writes nothing if their data was deleted meanwhile.
func (p pendingAlert) finish(ctx context.Context, tx *sql.Tx, missed bool) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE pet_owners SET missed_alert = $2
		WHERE missed_alert <> $2 AND (user_id, guild_id) IN (SELECT user_id, guild_id FROM pet_alerts WHERE id = $1)`,
		p.id, missed)
	if err != nil {
		return err
	}
	return p.remove(ctx, tx)
}

// waitForChannel puts the alert off until a channel is free, along with the alerts that already wait for it.
func (p pendingAlert) waitForChannel(ctx context.Context, tx *sql.Tx, channelID string, free time.Time) error {
	_, err := tx.ExecContext(ctx,
		`UPDATE pet_alerts SET send_at = $3, waits_for = $2 WHERE send_at < $3 AND (id = $1 OR waits_for = $2)`,
		p.id, channelID, nullMillis(free))
	return err
}
