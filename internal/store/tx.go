package store

import (
	"context"
	"database/sql"
)

// InTx commits what work did, or none of it if work fails or panics. No other transaction runs
// meanwhile, in any process. On PostgreSQL, a single statement that is in no transaction still may.
//
// work must use tx and not db, or it could wait for ever for a connection.
func InTx(ctx context.Context, db *DB, work func(tx *sql.Tx) error) error {
	return transact(ctx, db, work, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(`+lockNumber(`'everything'`)+`)`)
		return err
	})
}

// ExecInTx is InTx for one statement that writes many rows. Outside a transaction,
// that could deadlock on PostgreSQL with one that wants the same rows.
func ExecInTx(ctx context.Context, db *DB, statement string, args ...any) (result sql.Result, err error) {
	err = InTx(ctx, db, func(tx *sql.Tx) error {
		result, err = tx.ExecContext(ctx, statement, args...)
		return err
	})
	return result, err
}

// InServer is InTx for work that writes the rows of one server alone. On PostgreSQL, it runs beside those of other servers.
func InServer(ctx context.Context, db *DB, guildID string, work func(tx *sql.Tx) error) error {
	return transact(ctx, db, work, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx,
			`SELECT pg_advisory_xact_lock_shared(`+lockNumber(`'everything'`)+`), pg_advisory_xact_lock(`+lockNumber(`'server ' || $1`)+`)`, guildID)
		return err
	})
}

// transact calls lock on PostgreSQL only. A transaction on SQLite begins by locking the whole file.
func transact(ctx context.Context, db *DB, work, lock func(tx *sql.Tx) error) error {
	return allOrNothing(ctx, db, func(tx *sql.Tx) error {
		if onPostgres(db) {
			if err := lock(tx); err != nil {
				return err
			}
		}
		return work(tx)
	})
}

// beginner is a database or a connection.
type beginner interface {
	BeginTx(ctx context.Context, options *sql.TxOptions) (*sql.Tx, error)
}

func allOrNothing(ctx context.Context, db beginner, work func(tx *sql.Tx) error) error {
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
