package store

import (
	"context"
	"database/sql"
)

// mostFollowers limits a batch, so that nothing else waits long for the connection.
const mostFollowers = 64

// Batcher commits together the writes that are waiting for SQLite's one connection,
// since a commit costs more than a short statement. It never waits for a batch to fill.
type Batcher struct {
	db      *DB
	leader  chan struct{} // held by the caller that runs the next batch
	waiting chan *write
}

type write struct {
	statement string
	args      []any
	result    sql.Result
	committed chan error
}

// NewBatcher batches nothing on PostgreSQL, which has many connections and groups commits itself.
func NewBatcher(db *DB) *Batcher {
	return &Batcher{db: db, leader: make(chan struct{}, 1), waiting: make(chan *write)}
}

// Exec returns once the statement is committed. A batch fails as a whole, so it is for
// statements that fail only when the database does. As in Briefly, ctx ends only the wait on SQLite.
func (b *Batcher) Exec(ctx context.Context, statement string, args ...any) (sql.Result, error) {
	if onPostgres(b.db) {
		return b.db.ExecContext(ctx, statement, args...)
	}
	w := &write{statement: statement, args: args, committed: make(chan error, 1)}
	var err error
	select {
	case b.waiting <- w:
		err = <-w.committed
	case b.leader <- struct{}{}:
		defer func() { <-b.leader }()
		err = b.lead(ctx, w)
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		return nil, err
	}
	return w.result, nil
}

func (b *Batcher) lead(ctx context.Context, own *write) error {
	conn, err := b.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	others := b.gather()
	err = commit(context.WithoutCancel(ctx), conn, append(others, own))
	for _, w := range others {
		w.committed <- err
	}
	return err
}

func (b *Batcher) gather() (writes []*write) {
	for len(writes) < mostFollowers {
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
	if w := batch[0]; len(batch) == 1 { // it is a transaction by itself
		w.result, err = conn.ExecContext(ctx, w.statement, w.args...)
		return err
	}
	return allOrNothing(ctx, conn, func(tx *sql.Tx) error {
		for _, w := range batch {
			if w.result, err = tx.ExecContext(ctx, w.statement, w.args...); err != nil {
				return err
			}
		}
		return nil
	})
}
