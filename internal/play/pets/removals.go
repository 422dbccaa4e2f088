package pets

import (
	"context"
	"log/slog"
	"slices"
	"time"
)

// Discord is asked for the bot's servers twice a tick, within these bounds.
const (
	shortestRemovalLook = 250 * time.Millisecond
	longestRemovalLook  = 30 * time.Second
)

// JoinedServers asks Discord for the ids of the servers that the bot is in.
type JoinedServers func(context.Context) ([]string, error)

// removalWatch stops the pets of the servers that the bot has been removed from, and starts them again when it is back.
type removalWatch struct {
	*Store
	joined  JoinedServers
	log     *slog.Logger
	failing bool // so that an outage is logged once
}

// check returns how long to wait for the next one. With no answer from Discord, nothing changes.
func (w *removalWatch) check(ctx context.Context) (wait time.Duration) {
	err := w.compare(ctx)
	if err != nil && !w.failing && ctx.Err() == nil {
		w.log.Warn("could not check that the bot is still in its pets' servers; will try again", "error", err)
	}
	wait = min(max(w.options.Tick/2, shortestRemovalLook), longestRemovalLook)
	if w.failing = err != nil; w.failing {
		return max(wait, afterFailure)
	}
	return wait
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

// run checks again after each wait, until ctx ends.
func (w *removalWatch) run(ctx context.Context, wait time.Duration) {
	for {
		select {
		case <-time.After(wait):
			wait = w.check(ctx)
		case <-ctx.Done():
			return
		}
	}
}
