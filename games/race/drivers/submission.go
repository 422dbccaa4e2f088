package drivers

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/games/race/runner"
	"recess/internal/store"
	"recess/session"
)

// Submission is a program that has been submitted to a league, and is not its author's entry.
type Submission struct {
	session.Player
	ID string
	// Failure is nil while the program waits to be ranked.
	Failure *Failure

	submittedAt time.Time
}

// Submit puts a student's saved program in the queue, in place of any that they have there. It fails with ErrNoProgram.
func (s *Store) Submit(ctx context.Context, student session.Player, id string) error {
	result, err := s.writes.Exec(ctx, `
		INSERT INTO driver_submissions (guild_id, user_id, id, source, submitted_at, failure)
		SELECT guild_id, user_id, $3, source, $4, 'null' FROM driver_programs WHERE guild_id = $1 AND user_id = $2
		ON CONFLICT (guild_id, user_id) DO UPDATE SET id = $3, source = excluded.source, submitted_at = $4,
			failure = 'null'`,
		student.GuildID, student.UserID, id, store.Millis(time.Now()))
	if err != nil {
		return fmt.Errorf("submit a program: %w", err)
	}
	if rows, err := result.RowsAffected(); err != nil || rows == 0 {
		return cmp.Or(err, ErrNoProgram)
	}
	s.announceChange(student)
	s.Submitted.Ring()
	return nil
}

// Submission returns the submission that a student has waiting, or that last failed. It is nil if there is none.
func (s *Store) Submission(ctx context.Context, student session.Player) (*Submission, error) {
	sub := &Submission{Player: student}
	err := s.db.Reports.QueryRowContext(ctx,
		`SELECT id, submitted_at, failure FROM driver_submissions WHERE guild_id = $1 AND user_id = $2`,
		student.GuildID, student.UserID).Scan(&sub.ID, (*store.Millis)(&sub.submittedAt), store.AsJSON(&sub.Failure))
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return sub, err
}

// Place is where a waiting submission is in the queue, from 1.
func (s *Store) Place(ctx context.Context, sub *Submission) (int, error) {
	rows, err := s.db.Reports.QueryContext(ctx, `
		SELECT guild_id, count(*) FROM driver_submissions
		WHERE failure = 'null' AND (submitted_at, id) < ($1, $2) GROUP BY guild_id`,
		store.Millis(sub.submittedAt), sub.ID)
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

// AwaitRank waits until the submission with an id has left the queue, and tells its place meanwhile.
// It returns what Submission then does.
func (s *Store) AwaitRank(
	ctx context.Context, student session.Player, id string, tell func(place int),
) (*Submission, error) {
	defer s.announceChange(student) // this forgets the channel
	for {
		changed := s.nextChange(student)
		sub, err := s.Submission(ctx, student)
		if err != nil || sub == nil || sub.ID != id || sub.Failure != nil {
			return sub, err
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

func (s *Store) nextChange(student session.Player) <-chan struct{} {
	key := member{student.GuildID, student.UserID}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.changes[key] == nil {
		s.changes[key] = make(chan struct{})
	}
	return s.changes[key]
}

func (s *Store) announceChange(student session.Player) {
	key := member{student.GuildID, student.UserID}
	s.mu.Lock()
	defer s.mu.Unlock()
	if changed := s.changes[key]; changed != nil {
		close(changed)
		delete(s.changes, key)
	}
}
