package drivers

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"golang.org/x/sync/errgroup"

	"recess/games/race/runner"
	"recess/games/race/script"
	"recess/internal/store"
)

// RankWaiting runs the submissions that are waiting now, the earliest first. It takes turns with the students' tests,
// since it never has more runs in the queue than can run at once.
func (s *Store) RankWaiting(ctx context.Context) error {
	rows, err := s.db.Reports.QueryContext(ctx,
		`SELECT guild_id, user_id, id FROM driver_submissions WHERE failure = 'null' ORDER BY submitted_at, id`)
	if err != nil {
		return fmt.Errorf("list the submissions: %w", err)
	}
	waiting, err := store.Collect(rows, func(w *Submission) []any { return []any{&w.GuildID, &w.UserID, &w.ID} })
	if err != nil {
		return err
	}
	var ranking errgroup.Group
	ranking.SetLimit(s.runner.Slots())
	for _, sub := range waiting {
		if s.shard.Serves(sub.GuildID) && ctx.Err() == nil {
			ranking.Go(func() error { return s.rank(ctx, sub) })
		}
	}
	return ranking.Wait()
}

func (s *Store) rank(ctx context.Context, sub Submission) error {
	var source string
	err := s.db.QueryRowContext(ctx,
		`SELECT source FROM driver_submissions WHERE guild_id = $1 AND user_id = $2 AND id = $3`,
		sub.GuildID, sub.UserID, sub.ID).Scan(&source)
	if errors.Is(err, sql.ErrNoRows) {
		return nil // it has been replaced or deleted
	}
	if err != nil {
		return err
	}
	l, err := s.league(ctx, sub.GuildID)
	if err != nil {
		return err
	}
	student := runner.Student{ID: sub.UserID}
	result, err := s.RunInSecret(ctx, student, source, l.courses)
	if errors.Is(err, runner.ErrDied) { // something on the host may have killed it
		result, err = s.RunInSecret(ctx, student, source, l.courses)
	}
	if errors.Is(err, runner.ErrDied) { // it must not be tried for ever
		s.log.Error("could not rank a program", "error", err)
		const cause = "Something went wrong on my side while it ran. Please submit it again."
		result, err = Result{Failure: &Failure{Fault: script.Fault{Cause: cause}}}, nil
	}
	if err != nil {
		return err
	}
	defer s.announceChange(sub.Player)
	return store.InServer(ctx, s.db, sub.GuildID, func(tx *sql.Tx) error { return saveResult(ctx, tx, sub, result) })
}

// saveResult changes nothing if the submission has been replaced or deleted while it ran.
func saveResult(ctx context.Context, tx *sql.Tx, sub Submission, result Result) error {
	const isThisSubmission = `guild_id = $1 AND user_id = $2 AND id = $3`
	if result.Failure != nil {
		_, err := tx.ExecContext(ctx, `UPDATE driver_submissions SET failure = $4 WHERE `+isThisSubmission,
			sub.GuildID, sub.UserID, sub.ID, store.AsJSON(result.Failure))
		return err
	}
	turns, _, unfinished := Total(result.Scores)
	_, err := tx.ExecContext(ctx, `
		INSERT INTO driver_entries (guild_id, user_id, id, submitted_at, source, turns, steps, unfinished, public_lap)
		SELECT guild_id, user_id, id, submitted_at, source, $4, $5, $6, $7
		FROM driver_submissions WHERE `+isThisSubmission+`
		ON CONFLICT (guild_id, user_id) DO UPDATE SET id = $3, submitted_at = excluded.submitted_at,
			source = excluded.source, turns = $4, steps = $5, unfinished = $6, public_lap = $7`,
		sub.GuildID, sub.UserID, sub.ID, turns, result.Steps, unfinished, store.AsJSON(&result.PublicLap))
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM driver_submissions WHERE `+isThisSubmission,
		sub.GuildID, sub.UserID, sub.ID)
	return err
}
