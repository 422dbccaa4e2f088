package livecmd

import (
	"context"
	"errors"
	"slices"
	"time"

	"recess/class/live"
	"recess/class/moderation"
	"recess/internal/store"
)

const (
	// maxLateness is how late a timer may be and still close its vote. Any later, and the bot must have been away.
	maxLateness = 5 * time.Second
	// lookInterval is how soon the clock tries again after a failure, and how soon it sees that the bot has gone
	// offline under a timer. With shards, it is also how soon it sees a timer that another process's website has set.
	lookInterval = time.Second
)

// clock makes the timers' moves, and ends the rounds that have been left alone.
type clock struct {
	command
	shard store.Shard
	// isPresent is false until the clock has taken up the rounds after a start, or after the bot was offline.
	isPresent bool
}

// tick does whatever is due, and says how long to wait before the next thing is.
func (c *clock) tick(ctx context.Context) (wait time.Duration, err error) {
	rounds, err := c.store.Running(ctx)
	if err != nil {
		return lookInterval, err
	}
	rounds = slices.DeleteFunc(rounds, func(r live.Round) bool { return !c.shard.Serves(r.GuildID) })
	wait = live.MaxIdle
	if len(rounds) > 0 && !c.shard.IsOnlyOne() {
		wait = lookInterval
	}
	if len(rounds) > 0 && !c.bot.IsOnline() {
		c.isPresent = false
		return lookInterval, nil
	}
	look := c.tend
	if !c.isPresent {
		look = c.resume
	}
	for _, r := range rounds {
		waitForRound, failure := look(ctx, r)
		if errors.Is(failure, live.ErrNoRound) {
			continue // its server's data has just been deleted
		}
		if failure != nil {
			waitForRound = lookInterval
		}
		wait, err = min(wait, waitForRound), errors.Join(err, failure)
	}
	c.isPresent = true
	return wait, err
}

// resume takes up a round that was running while the bot was away.
func (c *clock) resume(ctx context.Context, r live.Round) (wait time.Duration, err error) {
	defer c.redraw(ctx, r) // a crash may have come between a save and its redraw
	_, state, err := c.games.Of(r)
	if err != nil {
		return 0, err
	}
	if phase := state.Phase(); isTiming(r, phase) && time.Until(r.Closes) < timeAfterAbsence(phase) {
		return 0, c.store.ResetTimer(ctx, r, timeAfterAbsence(phase))
	}
	return 0, nil
}

func isTiming(r live.Round, phase live.Phase) bool { return phase.Vote != 0 && !r.Closes.IsZero() }

// timeAfterAbsence is the least time that a room gets to answer once the bot is back.
func timeAfterAbsence(phase live.Phase) time.Duration { return max(phase.Timer/2, maxLateness) }

// tend does whatever is due in one round, and says how long to wait before looking at the round again.
func (c *clock) tend(ctx context.Context, r live.Round) (wait time.Duration, err error) {
	if time.Until(r.IdleAt()) <= 0 {
		hasEnded, err := c.store.EndIfIdle(ctx, r.GuildID, r.ID)
		if hasEnded {
			c.redraw(ctx, r)
		}
		return 0, err
	}
	_, state, err := c.games.Of(r)
	if err != nil {
		return 0, err
	}
	phase := state.Phase()
	switch {
	case !isTiming(r, phase):
		return time.Until(r.IdleAt()), nil
	case time.Until(r.Closes) > 0:
		return min(time.Until(r.Closes), lookInterval), nil
	}
	if err := c.runOut(ctx, r, phase); err != nil {
		return 0, err
	}
	c.redraw(ctx, r)
	return 0, nil
}

// runOut makes the move of a timer that has run out, unless the room could not answer when it did.
func (c *clock) runOut(ctx context.Context, r live.Round, phase live.Phase) error {
	err := c.store.Admit(ctx, r, "")
	switch {
	case errors.As(err, new(*moderation.RefusedError)):
		return c.store.ResetTimer(ctx, r, 0)
	case err != nil:
		return err
	case time.Since(r.Closes) > maxLateness:
		return c.store.ResetTimer(ctx, r, timeAfterAbsence(phase))
	}
	err = c.store.Advance(ctx, c.games, r.GuildID, r.ID, r.Step, phase.Moves[0])
	if errors.Is(err, live.ErrMovedOn) || errors.Is(err, live.ErrEnded) {
		return nil // a TA was quicker
	}
	return err
}
