package live

import (
	"context"
	"database/sql"
	"errors"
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
	defer s.stepped.Ring()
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
