package pets

import (
	"context"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"recess/internal/background"
)

const (
	// Discord is asked for the bot's servers twice a tick, within these bounds.
	shortestRemovalLook = 250 * time.Millisecond
	longestRemovalLook  = 30 * time.Second
	// An answer is good for this long, so that two checks close together do not meet Discord's rate limit.
	answerLasts = time.Second
)

// JoinedServers asks Discord for the ids of the servers that the bot is in.
type JoinedServers func(context.Context) ([]string, error)

// removalWatch stops the pets of the servers that the bot has been removed from, and starts them again when it is back.
type removalWatch struct {
	*Store
	joined  JoinedServers
	log     *slog.Logger
	askedAt atomic.Pointer[time.Time]
	failing atomic.Bool // so that an outage is logged once
}

func (w *removalWatch) lookGap() time.Duration {
	return min(max(w.options.Tick/2, shortestRemovalLook), longestRemovalLook)
}

// run checks regularly until ctx ends, so that pets and their alerts go on soon after the bot is back.
func (w *removalWatch) run(ctx context.Context) {
	background.Repeat(ctx, func() time.Duration {
		if w.check(ctx); w.failing.Load() {
			return max(w.lookGap(), afterFailure)
		}
		return w.lookGap()
	})
}

// beforeTick makes a tick wait for a fresh answer, so that a removal costs a pet nothing before it is noticed.
// Very short ticks do not wait, since that would slow them, and run keeps their answer as fresh.
func (w *removalWatch) beforeTick(ctx context.Context) {
	if w.lookGap() > answerLasts {
		w.check(ctx)
	}
}

// check changes nothing if Discord does not answer.
func (w *removalWatch) check(ctx context.Context) {
	if last := w.askedAt.Load(); last != nil && time.Since(*last) < min(w.lookGap(), answerLasts) {
		return
	}
	w.askedAt.Store(new(time.Now()))
	err := w.compare(ctx)
	if wasFailing := w.failing.Swap(err != nil); err != nil && !wasFailing && ctx.Err() == nil {
		w.log.Warn("could not check that the bot is still in its pets' servers; will try again", "error", err)
	}
}

func (w *removalWatch) compare(ctx context.Context) error {
	// These are read first, so that a server which joins meanwhile is not taken for one that has left.
	servers, err := w.serverStops(ctx, botRemoved)
	if err != nil || len(servers) == 0 {
		return err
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
