package pets

import (
	"context"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"recess/internal/sleep"
)

const (
	// Discord is asked for the bot's servers twice a tick, within these bounds.
	minRemovalInterval = 250 * time.Millisecond
	maxRemovalInterval = 30 * time.Second
	// Discord's answer is reused for answerLifetime, so that two checks close together do not meet a
	// rate limit.
	answerLifetime = time.Second
)

// JoinedServers asks Discord for the ids of the servers that the bot is in.
type JoinedServers func(context.Context) ([]string, error)

// removalWatch stops the pets of a server that has removed the bot, and restarts them when the bot is back.
type removalWatch struct {
	*Store
	joined  JoinedServers
	log     *slog.Logger
	askedAt atomic.Pointer[time.Time]
	failing atomic.Bool // so that an outage is logged once
}

func (w *removalWatch) checkInterval() time.Duration {
	return min(max(w.options.Tick/2, minRemovalInterval), maxRemovalInterval)
}

// run checks regularly until ctx ends, so that pets and their alerts go on soon after the bot is back.
func (w *removalWatch) run(ctx context.Context) {
	for ctx.Err() == nil {
		w.check(ctx)
		wait := w.checkInterval()
		if w.failing.Load() {
			wait = max(wait, retryDelay)
		}
		_ = sleep.For(ctx, wait)
	}
}

// beforeTick makes a tick wait for a fresh list of servers, so that no pet ages after an unnoticed removal.
// Very short ticks do not wait, since that would slow them, and the regular checks are fresh enough for them.
func (w *removalWatch) beforeTick(ctx context.Context) {
	if w.checkInterval() > answerLifetime {
		w.check(ctx)
	}
}

// check asks Discord which servers the bot is in, and stops or restarts their pets.
// It changes nothing if Discord does not answer.
func (w *removalWatch) check(ctx context.Context) {
	if last := w.askedAt.Load(); last != nil && time.Since(*last) < min(w.checkInterval(), answerLifetime) {
		return
	}
	w.askedAt.Store(new(time.Now()))
	err := w.updateRemovedServers(ctx)
	wasFailing := w.failing.Swap(err != nil)
	if wasFailing || ctx.Err() != nil {
		return
	}
	if err != nil {
		w.log.Warn("could not check that the bot is still in its pets' servers; will try again", "error", err)
	}
}

func (w *removalWatch) updateRemovedServers(ctx context.Context) error {
	// The stored servers are read first, so that a server which joins meanwhile is not taken to have left.
	servers, err := w.serverStops(ctx, botRemoved)
	if err != nil {
		return err
	}
	if len(servers) == 0 {
		return nil
	}
	joined, err := w.joined(ctx)
	if err != nil {
		return err
	}
	slices.Sort(joined)
	return w.updateStops(ctx, botRemoved, servers, func(guildID string) bool {
		_, isIn := slices.BinarySearch(joined, guildID)
		return isIn
	})
}
