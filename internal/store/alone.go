package store

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"
)

const (
	// How often a process tries for the lock, and how often its holder asks PostgreSQL whether it still has it.
	lockLook  = time.Second
	lockCheck = 5 * time.Second
	readyLook = 100 * time.Millisecond
	// lockPatience is short, because a stop waits for it.
	lockPatience = 2 * time.Second
)

// RunAlone runs work in one of the processes that share the database at source, until ctx ends. It is
// one for which ready is true. When that one dies, stops being ready or loses the database, the context
// of its work ends, and another starts. After a lost connection, the two may overlap for a few seconds.
func RunAlone(ctx context.Context, source string, ready func() bool, log *slog.Logger, work func(context.Context)) {
	var lock processLock = fileLock{flock.New(beside(source, "-lock"))}
	if IsPostgres(source) {
		lock = &advisoryLock{source: source, try: `SELECT pg_try_advisory_lock(` + lockNumber(`'alone'`) + `)`}
	}
	failing := false
	mayWork := func() bool {
		if ctx.Err() != nil || !ready() {
			return false
		}
		held, err := lock.hold(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			log.Warn("cannot take the lock for the work that one process does for all, such as the pets' clock; still trying", "error", err)
		}
		failing = err != nil
		return held
	}
	await := func(want bool) {
		for ctx.Err() == nil && mayWork() != want {
			wait := lockLook
			if !ready() {
				wait = readyLook
			}
			select {
			case <-time.After(wait):
			case <-ctx.Done():
			}
		}
	}

	defer lock.release(ctx)
	for await(true); ctx.Err() == nil; await(true) {
		var working sync.WaitGroup
		turn, endTurn := context.WithCancel(ctx)
		working.Go(func() { work(turn) })
		await(false)
		endTurn()
		working.Wait()
		lock.release(ctx)
	}
}

// processLock is held by one process at most, and is freed if that dies.
type processLock interface {
	// hold takes the lock if it is free, and reports whether this process has it.
	hold(context.Context) (bool, error)
	release(context.Context)
}

// fileLock leaves its file behind. If that were removed, two processes could each lock a file of its name.
type fileLock struct{ file *flock.Flock }

func (l fileLock) hold(context.Context) (bool, error) { return l.file.TryLock() }

func (l fileLock) release(context.Context) { _ = l.file.Unlock() }

// advisoryLock lasts as long as its connection, which the server ends if hold is not called for longestSilence.
type advisoryLock struct {
	source string
	try    string // SQL that takes the lock if it is free, and says whether this connection has it
	conn   *pgx.Conn
	heldAt time.Time // when the server last said that conn has the lock
}

func (l *advisoryLock) hold(ctx context.Context) (held bool, err error) {
	if l.conn != nil && time.Since(l.heldAt) < lockCheck {
		return true, nil
	}
	if l.conn == nil {
		l.heldAt = time.Time{}
		config, err := postgresConfig(l.source)
		if err != nil {
			return false, err
		}
		if l.conn, err = pgx.ConnectConfig(ctx, new(impatient(config, "idle_session_timeout"))); err != nil {
			return false, err
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lockPatience)
	defer cancel()
	// A connection that has the lock gets it again.
	if err := l.conn.QueryRow(ctx, l.try).Scan(&held); err != nil {
		_ = l.conn.Close(ctx)
		l.conn = nil
		return false, fmt.Errorf("reach the database: %w", err)
	}
	if held {
		l.heldAt = time.Now()
	}
	return held, nil
}

func (l *advisoryLock) release(ctx context.Context) {
	if l.conn == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lockPatience)
	defer cancel()
	// Closing frees the lock too, but only a moment later.
	_, _ = l.conn.Exec(ctx, `SELECT pg_advisory_unlock_all()`)
	_ = l.conn.Close(ctx)
	l.conn = nil
}
