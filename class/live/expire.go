package live

import (
	"context"
	"database/sql"
	"time"

	"recess/internal/store"
)

// IdleAt is the earliest that the round can have been left alone for MaxIdle. A later answer puts that off.
func (r Round) IdleAt() time.Time { return r.active.Add(MaxIdle) }

// EndIfIdle ends a round unless it has had a move or an answer within MaxIdle. Otherwise it moves IdleAt on.
// Answers are looked at only here, so that a press has no second row to write.
func (s *Store) EndIfIdle(ctx context.Context, guildID, id string) (hasEnded bool, err error) {
	err = store.InServer(ctx, s.db, guildID, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			UPDATE live_rounds SET active_at = coalesce(
				(SELECT max(answered_at) FROM live_answers WHERE round_id = $1 AND answered_at > active_at), active_at)
			WHERE id = $1`, id)
		if err != nil {
			return err
		}
		r, err := loadRound(ctx, tx, guildID, id)
		if err != nil {
			return err
		}
		if r.HasEnded() || r.IdleAt().After(time.Now()) {
			return nil
		}
		hasEnded = true
		return endRound(ctx, tx, r)
	})
	return hasEnded, err
}

// DeleteOld deletes the rounds that ended KeptAfterEnd ago, and says how long it is until another can be due.
func (s *Store) DeleteOld(ctx context.Context) (wait time.Duration, err error) {
	_, err = store.ExecInTx(ctx, s.db,
		`DELETE FROM live_rounds WHERE ended_at <= $1`, store.Millis(time.Now().Add(-KeptAfterEnd)))
	if err != nil {
		return time.Minute, err
	}
	var oldest time.Time
	err = s.db.QueryRowContext(ctx, `SELECT min(ended_at) FROM live_rounds`).Scan((*store.Millis)(&oldest))
	if oldest.IsZero() { // it is zero after a failure too
		return time.Hour, err
	}
	return min(time.Until(oldest.Add(KeptAfterEnd)), time.Hour), nil
}
