package moderation

import (
	"context"

	"recess/internal/store"
)

// Attempt is a user's try at anything in a game.
type Attempt struct {
	// GuildID is the server that owns the game or the pet, wherever the attempt comes from.
	GuildID string
	UserID  string
	// Channel returns the channel that the attempt comes from, or the parent of its thread.
	// Channel is nil for an attempt from outside the server. It is called only if the server has
	// channel rules, because finding a parent takes time.
	Channel func() string
	// AnyChannel lets the attempt go ahead in a channel that is closed to games.
	AnyChannel bool
}

// RefusedError says why an Attempt may not go ahead. Both bans may be in force.
// If neither is, the attempt came from a channel that is closed to games.
type RefusedError struct {
	Mute, Pause Ban
	Channels    Channels
}

func (*RefusedError) Error() string { return "the server's rules do not allow that now" }

// LetsTALook reports whether a TA may still look at the games. Only their own mute stops that.
func (e *RefusedError) LetsTALook() bool { return !e.Mute.InForce }

// Admit is the guard that the bot and the website ask before every move, at the cost of one query.
// It fails with a *RefusedError, or else says whether solo games must be private.
func (s *Store) Admit(ctx context.Context, attempt Attempt) (quiet bool, err error) {
	if attempt.Channel != nil {
		s.Data.MarkServerActive(attempt.GuildID)
	}
	return Admit(ctx, s.db, attempt)
}

// Admit is Store.Admit for an attempt that does not show the bot to be in the server, such as a timer's.
func Admit(ctx context.Context, db *store.DB, attempt Attempt) (quiet bool, err error) {
	var rules Rules
	var mute Ban
	err = store.RunShortStatement(ctx, db, func(ctx context.Context, db store.Querier) (err error) {
		rules, mute, err = RulesIn(ctx, db, attempt.GuildID, attempt.UserID)
		return err
	})
	if err != nil {
		return false, err
	}
	followsChannelRules := attempt.Channel != nil && !attempt.AnyChannel
	isClosedChannel := followsChannelRules && rules.Channels.Any() && !rules.Channels.Permit(attempt.Channel())
	if mute.InForce || rules.Pause.InForce || isClosedChannel {
		return false, &RefusedError{Mute: mute, Pause: rules.Pause, Channels: rules.Channels}
	}
	return rules.Quiet, nil
}
