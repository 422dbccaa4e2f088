package drivers

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"recess/games/race"
	"recess/games/race/runner"
	"recess/games/race/script"
	"recess/internal/sleep"
	"recess/internal/store"
)

const (
	// mostInHand is how many submissions take turns to run. Each holds its tracks, so the rest wait in the database.
	mostInHand = 64
	// retryAfter is how long a submission waits after an error that was not its own.
	retryAfter = 10 * time.Second
)

// Worker runs the submissions in the background.
type Worker struct {
	*Store
	homework Homework
	// inHand has the submissions that have been started, by their ids. Only StartWaiting uses it.
	inHand  map[string]*job
	running sync.WaitGroup
}

// job is a submission that has been started.
type job struct {
	stop   context.CancelFunc
	isOver atomic.Bool
}

// NewWorker makes the one worker of a Store. Call StartWaiting at the start, and whenever HasWork rings.
func NewWorker(s *Store, homework Homework) *Worker {
	return &Worker{Store: s, homework: homework, inHand: map[string]*job{}}
}

// Wait returns when every run has ended, which they do with the context of StartWaiting.
func (w *Worker) Wait() { w.running.Wait() }

// StartWaiting starts the earliest submissions, and stops any that have been replaced or deleted.
func (w *Worker) StartWaiting(ctx context.Context) error {
	due, err := w.listDue(ctx)
	if err != nil {
		return err
	}
	for id, j := range w.inHand {
		if !slices.ContainsFunc(due, func(sub Submission) bool { return sub.ID == id }) {
			j.stop()
		}
		if j.isOver.Load() {
			delete(w.inHand, id)
		}
	}
	var failures error
	for _, sub := range due {
		if w.inHand[sub.ID] == nil && len(w.inHand) < mostInHand {
			failures = errors.Join(failures, w.start(ctx, sub))
		}
	}
	return failures
}

// listDue lists this shard's waiting submissions in order. Of one student's hand-ins, only the earliest is due.
// It does not use DB.Reports, whose hourly reader would meet the hourly store.TruncateWAL, and make it give up.
func (w *Worker) listDue(ctx context.Context) ([]Submission, error) {
	rows, err := w.db.QueryContext(ctx,
		`SELECT `+submissionColumns+` FROM driver_submissions WHERE failure = 'null' ORDER BY submitted_at, id`)
	if err != nil {
		return nil, fmt.Errorf("list the submissions: %w", err)
	}
	waiting, err := store.Collect(rows, (*Submission).fields)
	seen := map[[3]string]bool{}
	return slices.DeleteFunc(waiting, func(sub Submission) bool {
		key := [3]string{sub.GuildID, sub.UserID, sub.AssignmentID}
		isBehindOwn := seen[key]
		seen[key] = true
		return isBehindOwn || !w.shard.Serves(sub.GuildID)
	}), err
}

// start makes a submission's tracks here, so that only one core does that, and then runs it in the background.
func (w *Worker) start(ctx context.Context, sub Submission) error {
	var source string
	err := w.db.QueryRowContext(ctx, `SELECT source FROM driver_submissions WHERE id = $1 AND failure = 'null'`,
		sub.ID).Scan(&source)
	if errors.Is(err, sql.ErrNoRows) {
		return nil // it has just been run, replaced or deleted
	}
	if err != nil {
		return err
	}
	courses, err := w.coursesFor(ctx, sub)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	j := &job{stop: stop}
	w.inHand[sub.ID] = j
	w.running.Go(func() {
		defer stop()
		if err := w.run(ctx, sub, source, courses); err != nil && ctx.Err() == nil {
			w.log.Error("could not run a submitted program", "error", err)
			_ = sleep.For(ctx, retryAfter) // it fails only if the wait is no longer needed
		}
		w.announceChange(sub)
		j.isOver.Store(true)
		w.HasWork.Ring()
	})
	return nil
}

func (w *Worker) coursesFor(ctx context.Context, sub Submission) ([]race.Course, error) {
	if sub.AssignmentID != "" {
		return w.homework.courses(ctx, sub)
	}
	l, err := w.league(ctx, sub.GuildID)
	if err != nil {
		return nil, err
	}
	return l.courses, nil
}

func (w *Worker) run(ctx context.Context, sub Submission, source string, courses []race.Course) (err error) {
	defer func() {
		if p := recover(); p != nil { // a chore's own guard does not reach this goroutine
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	if len(courses) == 0 {
		return forget(ctx, w.db, sub)
	}
	result, err := w.runInSecret(ctx, sub.UserID, source, courses)
	if errors.Is(err, runner.ErrDied) { // something on the host may have killed it
		result, err = w.runInSecret(ctx, sub.UserID, source, courses)
	}
	if errors.Is(err, runner.ErrDied) { // it must not be tried for ever
		w.log.Error("gave up on a submitted program", "error", err)
		const cause = "Something went wrong on my side while it ran. Please send it again."
		result, err = Result{Failure: &Failure{Fault: script.Fault{Cause: cause}}}, nil
	}
	if err != nil {
		return err
	}
	if sub.AssignmentID == "" {
		return store.InServer(ctx, w.db, sub.GuildID, func(tx *sql.Tx) error { return enter(ctx, tx, sub, result) })
	}
	if err := w.homework.save(ctx, sub, source, result); err != nil {
		return err
	}
	return forget(ctx, w.db, sub)
}

// enter saves a result in the league. It changes nothing if the submission has been replaced or deleted meanwhile.
func enter(ctx context.Context, tx *sql.Tx, sub Submission, result Result) error {
	if result.Failure != nil {
		_, err := tx.ExecContext(ctx, `UPDATE driver_submissions SET failure = $2 WHERE id = $1`,
			sub.ID, store.AsJSON(result.Failure))
		return err
	}
	turns, _, unfinished := Total(result.Scores)
	_, err := tx.ExecContext(ctx, `
		INSERT INTO driver_entries (guild_id, user_id, id, submitted_at, source, turns, steps, unfinished, public_lap)
		SELECT guild_id, user_id, id, submitted_at, source, $2, $3, $4, $5 FROM driver_submissions WHERE id = $1
		ON CONFLICT (guild_id, user_id) DO UPDATE SET id = $1, submitted_at = excluded.submitted_at,
			source = excluded.source, turns = $2, steps = $3, unfinished = $4, public_lap = $5`,
		sub.ID, turns, result.Steps, unfinished, store.AsJSON(&result.PublicLap))
	if err != nil {
		return err
	}
	return forget(ctx, tx, sub)
}

func forget(ctx context.Context, db store.Querier, sub Submission) error {
	_, err := db.ExecContext(ctx, `DELETE FROM driver_submissions WHERE id = $1`, sub.ID)
	return err
}
