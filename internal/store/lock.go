package store

import (
	"context"
	"fmt"
	"time"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"
)

const (
	// lockPollInterval is how often a process tries for a lock.
	lockPollInterval = time.Second
	// lockRecheckInterval is how often the holder of a lock asks PostgreSQL whether it still has the lock.
	lockRecheckInterval = 5 * time.Second
	// lockQueryTimeout is short, because a shutdown waits for it.
	lockQueryTimeout = 2 * time.Second
)

// processLock is held by one process at most, and is freed if that process dies.
type processLock interface {
	// hold takes the lock if it is free, and reports whether this process has it.
	hold(context.Context) (bool, error)
	release(context.Context)
}

// fileLock is a processLock for SQLite. It leaves its file behind: if the file were removed,
// two processes could each lock a different file of the same name.
type fileLock struct{ file *flock.Flock }

func (l fileLock) hold(context.Context) (bool, error) { return l.file.TryLock() }

func (l fileLock) release(context.Context) { _ = l.file.Unlock() }

// advisoryLock is a processLock for PostgreSQL. It lasts as long as its connection,
// which the server ends if hold is not called for silenceTimeout.
type advisoryLock struct {
	source   string
	tryQuery string // takes the lock if it is free, and says whether this connection has it
	conn     *pgx.Conn
	heldAt   time.Time // when the server last said that conn has the lock
}

func (l *advisoryLock) hold(ctx context.Context) (held bool, err error) {
	if l.conn != nil && time.Since(l.heldAt) < lockRecheckInterval {
		return true, nil
	}
	if l.conn == nil {
		if err := l.connect(ctx); err != nil {
			return false, err
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lockQueryTimeout)
	defer cancel()
	// A connection that has the lock gets it again.
	if err := l.conn.QueryRow(ctx, l.tryQuery).Scan(&held); err != nil {
		_ = l.conn.Close(ctx)
		l.conn = nil
		return false, fmt.Errorf("reach the database: %w", err)
	}
	if held {
		l.heldAt = time.Now()
	}
	return held, nil
}

func (l *advisoryLock) connect(ctx context.Context) error {
	l.heldAt = time.Time{}
	config, err := postgresConfig(l.source)
	if err != nil {
		return err
	}
	l.conn, err = pgx.ConnectConfig(ctx, new(withSilenceTimeout(config, "idle_session_timeout")))
	return err
}

func (l *advisoryLock) release(ctx context.Context) {
	if l.conn == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lockQueryTimeout)
	defer cancel()
	// Closing frees the lock too, but only a moment later.
	_, _ = l.conn.Exec(ctx, `SELECT pg_advisory_unlock_all()`)
	_ = l.conn.Close(ctx)
	l.conn = nil
}
