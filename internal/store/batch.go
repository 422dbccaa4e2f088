package store

import (
	"context"
	"database/sql"
	"time"
)

// maxFollowers limits a batch, so that nothing else waits long for the connection.
const maxFollowers = 64

// crowdedCommitGap is the least time between two commits while writes are arriving together. The wait is too short
// for a player to feel, and makes each commit serve several times as many writes.
const crowdedCommitGap = 15 * time.Millisecond

// Batcher commits together the writes that are waiting for SQLite's one connection. One caller, the leader,
// runs its own write and those of its followers in one transaction.
// A write is committed at once, unless a shared commit has just happened.
//
// Durable commits need this. Each commit waits for one sync of the disk, which typically takes 1 to 10 ms.
// With a commit for each press, the last of 3,000 presses would wait for 3 to 30 seconds.
type Batcher struct {
	db      *DB
	leader  chan struct{} // held by the caller that runs the next batch
	waiting chan *write
	// nextCommit is the earliest time for the next batch. Only the leader uses it.
	nextCommit time.Time
}

type write struct {
	statement string
	args      []any
	result    sql.Result
	committed chan error
}

// NewBatcher returns a Batcher. On PostgreSQL, which groups commits itself, it runs each write directly.
func NewBatcher(db *DB) *Batcher {
	return &Batcher{db: db, leader: make(chan struct{}, 1), waiting: make(chan *write)}
}

// Exec runs a statement, and returns once it is committed. A batch fails as a whole, so use Exec only for
// statements that cannot fail unless the database does. On SQLite, ctx ends the wait but not the statement.
func (b *Batcher) Exec(ctx context.Context, statement string, args ...any) (sql.Result, error) {
	if usesPostgres(b.db) {
		return b.db.ExecContext(ctx, statement, args...)
	}
	w := &write{statement: statement, args: args, committed: make(chan error, 1)}
	var err error
	select {
	case b.waiting <- w:
		err = <-w.committed
	case b.leader <- struct{}{}:
		defer func() { <-b.leader }()
		err = b.runBatch(ctx, w)
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		return nil, err
	}
	return w.result, nil
}

// ExecInServer is like Exec, for a statement that must come wholly before or wholly after each [InServer]
// transaction of a server. Such statements do not wait for each other.
func (b *Batcher) ExecInServer(
	ctx context.Context, guildID, statement string, args ...any,
) (result sql.Result, err error) {
	if !usesPostgres(b.db) {
		return b.Exec(ctx, statement, args...)
	}
	exec := func(tx *sql.Tx) error {
		result, err = tx.ExecContext(ctx, statement, args...)
		return err
	}
	err = runLockedTransaction(ctx, b.db, exec, lockServer(ctx, guildID, "pg_advisory_xact_lock_shared"))
	return result, err
}

// runBatch commits the leader's own write, with the writes that are waiting once the connection is free.
func (b *Batcher) runBatch(ctx context.Context, own *write) error {
	time.Sleep(time.Until(b.nextCommit))
	conn, err := b.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	followers := b.takeWaiting()
	if len(followers) > 0 {
		b.nextCommit = time.Now().Add(crowdedCommitGap)
	}
	err = commit(context.WithoutCancel(ctx), conn, append(followers, own))
	for _, w := range followers {
		w.committed <- err
	}
	return err
}

func (b *Batcher) takeWaiting() (writes []*write) {
	for len(writes) < maxFollowers {
		select {
		case w := <-b.waiting:
			writes = append(writes, w)
		default:
			return writes
		}
	}
	return writes
}

func commit(ctx context.Context, conn *sql.Conn, batch []*write) (err error) {
	if len(batch) == 1 { // a single statement is a transaction by itself
		w := batch[0]
		w.result, err = conn.ExecContext(ctx, w.statement, w.args...)
		return err
	}
	return runTransaction(ctx, conn, func(tx *sql.Tx) error {
		for _, w := range batch {
			if w.result, err = tx.ExecContext(ctx, w.statement, w.args...); err != nil {
				return err
			}
		}
		return nil
	})
}
