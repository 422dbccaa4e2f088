package live

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"

	"recess/class/moderation"
	"recess/internal/sleep"
	"recess/internal/store"
)

// Store keeps the live rounds of every server.
type Store struct {
	db      *store.DB
	answers *store.Batcher
	stepped sleep.Alarm
}

// NewStore returns a Store on a migrated database.
func NewStore(db *store.DB) *Store {
	return &Store{db: db, answers: store.NewBatcher(db), stepped: sleep.NewAlarm()}
}

// Stepped gets a value after a start or a move in this process, either of which may have set a timer.
func (s *Store) Stepped() <-chan struct{} { return s.stepped }

const selectRounds = `
	SELECT r.id, r.guild_id, r.channel_id, r.parent_channel_id, r.message_id, r.game, r.step, r.vote, v.closes_at,
		r.started_at, r.ended_at, r.is_cut_short, r.state, r.active_at
	FROM live_rounds r LEFT JOIN live_votes v ON v.round_id = r.id AND v.vote = r.vote`

// fields returns pointers to the round's fields, in the order of selectRounds.
func (r *Round) fields() []any {
	return []any{
		&r.ID, &r.GuildID, &r.ChannelID, &r.ParentChannelID, &r.MessageID, &r.Game, &r.Step, &r.Vote,
		(*store.Millis)(&r.Closes), (*store.Millis)(&r.Started), (*store.Millis)(&r.Ended),
		&r.IsCutShort, &r.state, (*store.Millis)(&r.active),
	}
}

func findRound(ctx context.Context, db store.Querier, condition string, args ...any) (r Round, err error) {
	err = db.QueryRowContext(ctx, selectRounds+` WHERE `+condition, args...).Scan(r.fields()...)
	if errors.Is(err, sql.ErrNoRows) {
		return Round{}, ErrNoRound
	}
	return r, err
}

func loadRound(ctx context.Context, db store.Querier, guildID, id string) (Round, error) {
	return findRound(ctx, db, `r.guild_id = $1 AND r.id = $2`, guildID, id)
}

// Round finds one of a server's rounds, or fails with ErrNoRound.
func (s *Store) Round(ctx context.Context, guildID, id string) (Round, error) {
	return loadRound(ctx, s.db, guildID, id)
}

// LatestIn finds the round that is running in a channel, or else the last to end there. It fails with ErrNoRound.
func (s *Store) LatestIn(ctx context.Context, guildID, channelID string) (Round, error) {
	return latestIn(ctx, s.db, guildID, channelID)
}

func latestIn(ctx context.Context, db store.Querier, guildID, channelID string) (Round, error) {
	return findRound(ctx, db,
		`r.guild_id = $1 AND r.channel_id = $2 ORDER BY r.ended_at DESC NULLS FIRST, r.id DESC LIMIT 1`,
		guildID, channelID)
}

// Running lists the rounds that have not ended, in every server.
func (s *Store) Running(ctx context.Context) ([]Round, error) {
	rows, err := s.db.QueryContext(ctx, selectRounds+` WHERE r.ended_at IS NULL`)
	if err != nil {
		return nil, fmt.Errorf("list the live rounds: %w", err)
	}
	return store.Collect(rows, (*Round).fields)
}

// RememberMessage saves where a round's message is, so that the timer and the projector can redraw it.
func (s *Store) RememberMessage(ctx context.Context, id, messageID string) error {
	_, err := s.db.ExecContext(ctx, `UPDATE live_rounds SET message_id = $2 WHERE id = $1`, id, messageID)
	return err
}

// Admit applies the rules of a round's server and channel to a move that does not come through Discord.
// For the timer, userID is empty. It fails with a *moderation.RefusedError.
func (s *Store) Admit(ctx context.Context, r Round, userID string) error {
	_, err := moderation.Admit(ctx, s.db, moderation.Attempt{
		GuildID: r.GuildID,
		UserID:  userID,
		Channel: func() string { return cmp.Or(r.ParentChannelID, r.ChannelID) },
	})
	return err
}
