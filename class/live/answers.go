package live

import (
	"context"
	"database/sql"
	"fmt"
	"strconv"
	"time"

	"recess/bot"
	"recess/internal/store"
)

// Answer is one press on an answer's button.
type Answer struct {
	GuildID, RoundID string
	// Username is stored too, if it is set.
	UserID, Username string
	Vote, Choice     int

	press   int64
	arrived time.Time
}

// ReadAnswer reads a press on a button that has an AnswerID.
func ReadAnswer(req *bot.Request) (a Answer, err error) {
	a = Answer{GuildID: req.GuildID, UserID: req.UserID, arrived: req.Arrived}
	if _, err := fmt.Sscan(req.Argument, &a.RoundID, &a.Vote, &a.Choice); err != nil {
		return a, fmt.Errorf("read a button's id: %w", err)
	}
	a.press, err = strconv.ParseInt(req.ID, 10, 64)
	return a, err
}

// insertAnswer needs a FROM clause that selects one row if the answer is allowed, and then an ON CONFLICT clause.
const insertAnswer = `
	INSERT INTO live_answers (round_id, vote, user_id, username, choice, press, answered_at)
	SELECT $1, $2, $3, $4, $5, $6, $7`

func (s *Store) save(ctx context.Context, a Answer, clauses string) (isSaved bool, err error) {
	result, err := s.answers.ExecInServer(ctx, a.GuildID, insertAnswer+clauses,
		a.RoundID, a.Vote, a.UserID, a.Username, a.Choice, a.press, store.Millis(a.arrived))
	if err != nil {
		return false, fmt.Errorf("save a live answer: %w", err)
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// Answer saves a member's answer in place of their earlier one. It fails with ErrNoRound, ErrClosed or ErrReplaced.
func (s *Store) Answer(ctx context.Context, a Answer) error {
	isSaved, err := s.save(ctx, a, `
		FROM live_votes WHERE round_id = $1 AND vote = $2 AND (closes_at IS NULL OR closes_at > $7)
		ON CONFLICT (round_id, vote, user_id) DO UPDATE SET choice = $5, press = $6, answered_at = $7
		WHERE live_answers.press <= $6`)
	if err != nil {
		return err
	}
	if isSaved {
		return nil
	}
	return store.RunShortStatement(ctx, s.db, func(ctx context.Context, db store.Querier) error {
		return whyRefused(ctx, db, a)
	})
}

func whyRefused(ctx context.Context, db store.Querier, a Answer) error {
	var exists bool
	var savedPress sql.NullInt64
	err := db.QueryRowContext(ctx, `
		SELECT EXISTS (SELECT 1 FROM live_rounds WHERE id = $1),
			(SELECT press FROM live_answers WHERE round_id = $1 AND vote = $2 AND user_id = $3)`,
		a.RoundID, a.Vote, a.UserID).Scan(&exists, &savedPress)
	switch {
	case err != nil:
		return err
	case !exists:
		return ErrNoRound
	case savedPress.Int64 > a.press:
		return ErrReplaced
	}
	return ErrClosed
}

// CatchUp saves an answer to a vote that the member missed, in a round that has ended.
// It changes nothing if they have answered that vote, or if the round has gone.
func (s *Store) CatchUp(ctx context.Context, a Answer) error {
	_, err := s.save(ctx, a, ` FROM live_rounds WHERE id = $1 AND ended_at IS NOT NULL ON CONFLICT DO NOTHING`)
	return err
}
