package live

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"recess/internal/store"
)

// Advance makes a move in a round, which was shown at a step. It fails with ErrNoRound, ErrEnded or ErrMovedOn.
// End works at any step, since a timer may move the round on while a TA reaches for it.
func (s *Store) Advance(ctx context.Context, games Games, guildID, id string, step int, move Move) error {
	defer s.stepped.Ring()
	return store.InServer(ctx, s.db, guildID, func(tx *sql.Tx) error {
		r, err := loadRound(ctx, tx, guildID, id)
		switch {
		case err != nil:
			return err
		case r.HasEnded():
			return ErrEnded
		case move == End:
			return endRound(ctx, tx, r)
		case step != r.Step:
			return ErrMovedOn
		}
		return applyMove(ctx, tx, games, r, move)
	})
}

func applyMove(ctx context.Context, tx *sql.Tx, games Games, r Round, move Move) error {
	game, state, err := games.Of(r)
	if err != nil {
		return err
	}
	if !slices.Contains(state.Phase().Moves, move) {
		return ErrMovedOn
	}
	var tally Tally
	if game.UsesUpVotes {
		tally, err = takeVotes(ctx, tx, r)
	} else {
		err = closeVote(ctx, tx, r)
	}
	if err != nil {
		return err
	}
	if err := state.Apply(move, tally); err != nil {
		return err
	}
	_, err = saveStep(ctx, tx, r, state)
	return err
}

// saveStep saves a round's next state, and opens the vote that the state asks for. It returns the round as saved.
func saveStep(ctx context.Context, tx *sql.Tx, r Round, state State) (Round, error) {
	encoded, err := json.Marshal(state)
	if err != nil {
		return Round{}, err
	}
	now, phase := time.Now(), state.Phase()
	if phase.IsOver {
		r.Ended = now
	}
	if phase.Vote != 0 {
		r.Vote = phase.Vote
		_, err := tx.ExecContext(ctx, `INSERT INTO live_votes (round_id, vote, closes_at) VALUES ($1, $2, $3)`,
			r.ID, r.Vote, closingTime(phase.Timer))
		if err != nil {
			return Round{}, err
		}
	}
	_, err = tx.ExecContext(ctx,
		`UPDATE live_rounds SET state = $2, step = step + 1, vote = $3, active_at = $4, ended_at = $5 WHERE id = $1`,
		r.ID, string(encoded), r.Vote, store.Millis(now), store.Millis(r.Ended))
	if err != nil {
		return Round{}, err
	}
	return loadRound(ctx, tx, r.GuildID, r.ID)
}

// closingTime is when a timer that starts now runs out. It is zero for no timer.
func closingTime(timer time.Duration) store.Millis {
	if timer == 0 {
		return store.Millis{}
	}
	return store.Millis(time.Now().Add(timer))
}

// closeVote closes the round's latest vote now, unless it has closed already.
func closeVote(ctx context.Context, tx *sql.Tx, r Round) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE live_votes SET closes_at = $3
		WHERE round_id = $1 AND vote = $2 AND (closes_at IS NULL OR closes_at > $3)`,
		r.ID, r.Vote, store.Millis(time.Now()))
	return err
}

// takeVotes counts the round's latest vote, and deletes it with its answers.
func takeVotes(ctx context.Context, tx *sql.Tx, r Round) (Tally, error) {
	sheets, err := loadSheets(ctx, tx, `round_id = $1 AND vote = $2`, r.ID, r.Vote)
	if err != nil {
		return nil, err
	}
	for _, table := range []string{"live_answers", "live_votes"} {
		_, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE round_id = $1 AND vote = $2`, r.ID, r.Vote)
		if err != nil {
			return nil, err
		}
	}
	return sheets.Tally(r.Vote), nil
}

// endRound ends a round before its game is over.
func endRound(ctx context.Context, tx *sql.Tx, r Round) error {
	if r.Closes.IsZero() || r.Closes.After(time.Now()) {
		_, err := tx.ExecContext(ctx, `
			WITH turnouts AS (SELECT vote, count(*) AS answers FROM live_answers WHERE round_id = $1 GROUP BY vote)
			UPDATE live_rounds SET is_cut_short = TRUE
			WHERE id = $1 AND 2 * (SELECT answers FROM turnouts WHERE vote = $2) < (SELECT max(answers) FROM turnouts)`,
			r.ID, r.Vote)
		if err != nil {
			return err
		}
	}
	if err := closeVote(ctx, tx, r); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx,
		`UPDATE live_rounds SET step = step + 1, ended_at = $2 WHERE id = $1`, r.ID, store.Millis(time.Now()))
	return err
}

// ResetTimer gives the open vote a new timer, or none for 0. It does nothing if the round has moved on.
func (s *Store) ResetTimer(ctx context.Context, r Round, timer time.Duration) error {
	return store.InServer(ctx, s.db, r.GuildID, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			UPDATE live_votes SET closes_at = $3
			WHERE (round_id, vote) IN (SELECT id, vote FROM live_rounds WHERE id = $1 AND step = $2)`,
			r.ID, r.Step, closingTime(timer))
		return err
	})
}
