package drivers

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/games/race/runner"
	"recess/internal/store"
	"recess/session"
)

// MaxHandIns is how many of a student's hand-ins may wait at once in a server.
const MaxHandIns = 3

// Submission is a program that waits to be run on secret tracks, or that has failed in the league.
type Submission struct {
	// ID and At are the id and the time of the request that made it.
	ID string
	At time.Time

	GuildID, UserID string
	// AssignmentID is empty for the league.
	AssignmentID string
	// Failure is nil while the program waits.
	Failure *Failure
}

const submissionColumns = `id, submitted_at, guild_id, user_id, assignment_id, failure`

// fields returns pointers to the submission's fields, in the order of submissionColumns.
func (sub *Submission) fields() []any {
	return []any{
		&sub.ID, (*store.Millis)(&sub.At), &sub.GuildID, &sub.UserID, &sub.AssignmentID, store.AsJSON(&sub.Failure),
	}
}

// Submit queues a copy of a student's saved program. For the league, it replaces their last submission. A hand-in
// replaces none, since only an earlier one may be on time. Submit fails with ErrNoProgram or runner.ErrTooMany.
func (s *Store) Submit(ctx context.Context, sub Submission, username string) error {
	// A program that was written on the website has no username yet.
	named, err := s.writes.Exec(ctx, `UPDATE driver_programs SET username = $3 WHERE guild_id = $1 AND user_id = $2`,
		sub.GuildID, sub.UserID, username)
	if err := requireRow(named, err, ErrNoProgram); err != nil {
		return err
	}
	queued, err := s.writes.Exec(ctx, `
		INSERT INTO driver_submissions (`+submissionColumns+`, source)
		SELECT $1, $2, guild_id, user_id, $5, 'null', source FROM driver_programs
		WHERE guild_id = $3 AND user_id = $4 AND ($5 = '' OR $6 > (
			SELECT count(*) FROM driver_submissions WHERE guild_id = $3 AND user_id = $4 AND assignment_id <> ''))
		ON CONFLICT (guild_id, user_id) WHERE assignment_id = ''
		DO UPDATE SET id = $1, submitted_at = $2, source = excluded.source, failure = 'null'`,
		sub.ID, store.Millis(sub.At), sub.GuildID, sub.UserID, sub.AssignmentID, MaxHandIns)
	if err := requireRow(queued, err, runner.ErrTooMany); err != nil {
		return err
	}
	s.announceChange(sub)
	s.HasWork.Ring()
	return nil
}

// requireRow returns a statement's error, or else a refusal if it has written no row.
func requireRow(result sql.Result, err, refusal error) error {
	if err != nil {
		return fmt.Errorf("submit a program: %w", err)
	}
	rows, err := result.RowsAffected()
	if err == nil && rows == 0 {
		return refusal
	}
	return err
}

// LastSubmission returns a student's latest submission to an assignment, or to the league. It may be nil.
func (s *Store) LastSubmission(ctx context.Context, student session.Player, assignmentID string) (*Submission, error) {
	return s.findSubmission(ctx, `guild_id = $1 AND user_id = $2 AND assignment_id = $3 ORDER BY submitted_at DESC`,
		student.GuildID, student.UserID, assignmentID)
}

// WaitingHandIns lists a server's hand-ins that have yet to be marked.
func WaitingHandIns(ctx context.Context, db store.Querier, guildID string) ([]Submission, error) {
	rows, err := db.QueryContext(ctx,
		`SELECT `+submissionColumns+` FROM driver_submissions WHERE guild_id = $1 AND assignment_id <> ''`, guildID)
	if err != nil {
		return nil, fmt.Errorf("list the hand-ins: %w", err)
	}
	return store.Collect(rows, (*Submission).fields)
}

func (s *Store) findSubmission(ctx context.Context, condition string, args ...any) (*Submission, error) {
	sub := new(Submission)
	err := s.db.QueryRowContext(ctx,
		`SELECT `+submissionColumns+` FROM driver_submissions WHERE `+condition, args...).Scan(sub.fields()...)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return sub, err
}

// Place is where a waiting submission is in the queue, from 1.
func (s *Store) Place(ctx context.Context, sub Submission) (int, error) {
	rows, err := s.db.QueryContext(ctx, `
		SELECT guild_id, count(*) FROM driver_submissions
		WHERE failure = 'null' AND (submitted_at, id) < ($1, $2) GROUP BY guild_id`, store.Millis(sub.At), sub.ID)
	if err != nil {
		return 0, fmt.Errorf("count the submissions: %w", err)
	}
	type server struct {
		id    string
		ahead int
	}
	servers, err := store.Collect(rows, func(g *server) []any { return []any{&g.id, &g.ahead} })
	place := 1
	for _, g := range servers {
		if s.shard.Serves(g.id) {
			place += g.ahead
		}
	}
	return place, err
}

// Await waits until a submission has left the queue, and tells its place meanwhile.
// It returns the Failure of a submission to the league, if that has one.
func (s *Store) Await(ctx context.Context, sub Submission, tell func(place int)) (*Failure, error) {
	defer s.announceChange(sub) // this forgets the channel
	for {
		changed := s.nextChange(sub)
		stored, err := s.findSubmission(ctx, `id = $1`, sub.ID)
		switch {
		case err != nil || stored == nil:
			return nil, err
		case stored.Failure != nil:
			return stored.Failure, nil
		}
		place, err := s.Place(ctx, sub)
		if err != nil {
			return nil, err
		}
		tell(place)
		select {
		case <-changed:
		case <-time.After(runner.TellEvery):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// nextChange returns a channel that is closed when any submission of the same student changes.
func (s *Store) nextChange(sub Submission) <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.changes[sub.UserID] == nil {
		s.changes[sub.UserID] = make(chan struct{})
	}
	return s.changes[sub.UserID]
}

func (s *Store) announceChange(sub Submission) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if changed := s.changes[sub.UserID]; changed != nil {
		close(changed)
		delete(s.changes, sub.UserID)
	}
}
