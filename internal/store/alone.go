package store

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"recess/internal/sleep"

	"github.com/gofrs/flock"
)

// readyPollInterval is how often RunAlone asks a process that is not ready whether it has become ready.
const readyPollInterval = 100 * time.Millisecond

// RunAlone runs work in just one of the processes that share the database at source, until ctx ends.
// Only a process whose ready function returns true is chosen.
//
// When the chosen process dies, stops being ready or loses the database, the context of its work ends,
// and another process starts. After a lost connection, the two may overlap for a few seconds.
func RunAlone(ctx context.Context, source string, ready func() bool, log *slog.Logger, work func(context.Context)) {
	var lock processLock = fileLock{flock.New(siblingPath(source, "-lock"))}
	if IsPostgres(source) {
		lock = &advisoryLock{source: source, tryQuery: `SELECT pg_try_advisory_lock(` + lockNumber(`'alone'`) + `)`}
	}
	defer lock.release(ctx)

	c := candidate{lock: lock, ready: ready, log: log}
	for {
		c.waitUntilMayWorkIs(ctx, true)
		if ctx.Err() != nil {
			return
		}
		var working sync.WaitGroup
		workCtx, stopWork := context.WithCancel(ctx)
		working.Go(func() { work(workCtx) })
		c.waitUntilMayWorkIs(ctx, false)
		stopWork()
		working.Wait()
		lock.release(ctx)
	}
}

// candidate is a process that competes for the lock of RunAlone.
type candidate struct {
	lock    processLock
	ready   func() bool
	log     *slog.Logger
	failing bool // the last try for the lock failed, and that has been logged
}

// mayWork tries for the lock, and reports whether this process is ready and holds the lock.
func (c *candidate) mayWork(ctx context.Context) bool {
	if !c.ready() {
		return false
	}
	held, err := c.lock.hold(ctx)
	if err == nil {
		c.failing = false
		return held
	}
	if !c.failing && ctx.Err() == nil {
		c.log.Warn("cannot take the lock for the work that one process does for all; still trying", "error", err)
	}
	c.failing = true
	return false
}

// waitUntilMayWorkIs polls mayWork until it returns want, or ctx ends.
func (c *candidate) waitUntilMayWorkIs(ctx context.Context, want bool) {
	for ctx.Err() == nil {
		if c.mayWork(ctx) == want {
			return
		}
		wait := lockPollInterval
		if !c.ready() {
			wait = readyPollInterval
		}
		_ = sleep.For(ctx, wait)
	}
}
