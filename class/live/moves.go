package live

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"recess/internal/store"
)

// Start saves a new round, of which r has the ids and the Game, and opens its first vote.
//
// It fails with a RunningError if the channel has a round already, unless replacesID names that round.
// That round is then ended, and returned as replaced.
func (s *Store) Start(
	ctx context.Context, r Round, state State, replacesID string,
) (started Round, replaced *Round, err error) {
	defer s.announceStep()
	err = store.InServer(ctx, s.db, r.GuildID, func(tx *sql.Tx) error {
		replaced, err = makeRoom(ctx, tx, r, replacesID)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO live_rounds (id, guild_id, channel_id, parent_channel_id, message_id,
				game, state, step, vote, started_at, active_at)
			VALUES ($1, $2, $3, $4, '', $5, '', 0, 0, $6, $6)`,
			r.ID, r.GuildID, r.ChannelID, r.ParentChannelID, r.Game, store.Millis(time.Now()))
		if err != nil {
			return err
		}
		started, err = saveStep(ctx, tx, r, state)
		return err
	})
	return started, replaced, err
}

// makeRoom ends the round that a new round is to replace. It returns nil if none is running.
func makeRoom(ctx context.Context, tx *sql.Tx, r Round, replacesID string) (*Round, error) {
	latest, err := latestIn(ctx, tx, r.GuildID, r.ChannelID)
	switch {
	case errors.Is(err, ErrNoRound):
		return nil, nil
	case err != nil:
		return nil, err
	case latest.HasEnded():
		return nil, nil
	case latest.ID != replacesID:
		return nil, RunningError{Round: latest}
	}
	return &latest, endRound(ctx, tx, latest)
}

// Advance makes a move in a round, which was shown at a step. It fails with ErrNoRound, ErrEnded or ErrMovedOn.
// End works at any step, since a timer may move the round on while a TA reaches for it.
func (s *Store) Advance(ctx context.Context, games Games, guildID, id string, step int, move Move) error {
	defer s.announceStep()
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

func endRound(ctx context.Context, tx *sql.Tx, r Round) error {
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
