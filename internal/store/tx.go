package store

import (
	"context"
	"database/sql"
)

// InTx runs work in a transaction, and commits it unless work fails or panics. No other transaction runs
// meanwhile, in any process. On PostgreSQL, a single statement outside a transaction still may run.
//
// work must use tx and not db, or it could wait for ever for a connection.
func InTx(ctx context.Context, db *DB, work func(tx *sql.Tx) error) error {
	return runLockedTransaction(ctx, db, work, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(`+lockNumber(`'everything'`)+`)`)
		return err
	})
}

// ExecInTx runs one statement in InTx. Use it for a statement that writes many rows: outside
// a transaction, that could deadlock on PostgreSQL with a transaction that wants the same rows.
func ExecInTx(ctx context.Context, db *DB, statement string, args ...any) (result sql.Result, err error) {
	err = InTx(ctx, db, func(tx *sql.Tx) error {
		result, err = tx.ExecContext(ctx, statement, args...)
		return err
	})
	return result, err
}

// InServer is like InTx, for work that writes the rows of only one server.
// On PostgreSQL, it runs at the same time as the transactions of other servers.
func InServer(ctx context.Context, db *DB, guildID string, work func(tx *sql.Tx) error) error {
	return runLockedTransaction(ctx, db, work, lockServer(ctx, guildID, "pg_advisory_xact_lock"))
}

// lockServer returns what takes a server's lock with one of PostgreSQL's functions, and keeps InTx out.
func lockServer(ctx context.Context, guildID, lockFunction string) func(tx *sql.Tx) error {
	return func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx,
			`SELECT pg_advisory_xact_lock_shared(`+lockNumber(`'everything'`)+`), `+
				lockFunction+`(`+lockNumber(`'server ' || $1`)+`)`,
			guildID)
		return err
	}
}

// runLockedTransaction calls lock before work, on PostgreSQL only. On SQLite, a transaction locks the whole file.
func runLockedTransaction(ctx context.Context, db *DB, work, lock func(tx *sql.Tx) error) error {
	return runTransaction(ctx, db, func(tx *sql.Tx) error {
		if usesPostgres(db) {
			if err := lock(tx); err != nil {
				return err
			}
		}
		return work(tx)
	})
}

// txBeginner is a database or a connection.
type txBeginner interface {
	BeginTx(ctx context.Context, options *sql.TxOptions) (*sql.Tx, error)
}

func runTransaction(ctx context.Context, db txBeginner, work func(tx *sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// InReport runs some reads that must all see the database as of one moment.
// It uses the read-only pool, and so delays no move.
func InReport(ctx context.Context, db *DB, read func(tx *sql.Tx) error) error {
	tx, err := db.Reports.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it has written nothing
	return read(tx)
}
