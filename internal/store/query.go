package store

import (
	"context"
	"database/sql"
)

// Querier is a database, a connection or a transaction.
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

// RunShortStatement runs a short statement, such as a look-up by primary key that every press makes.
// On SQLite, ctx ends the wait for the connection but not the statement, because the driver
// needs two goroutines to watch a context, and those cost as much as the statement does.
func RunShortStatement(ctx context.Context, db *DB, run func(context.Context, Querier) error) error {
	if usesPostgres(db) {
		return run(ctx, db)
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return run(context.WithoutCancel(ctx), conn)
}

// Strings runs a query whose result is one column of text, and returns that column.
func Strings(ctx context.Context, db Querier, query string, args ...any) ([]string, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	return Collect(rows, func(text *string) []any { return []any{text} })
}

// Collect scans every row into a T, and closes rows. fields returns a pointer into the T for each column.
func Collect[T any](rows *sql.Rows, fields func(*T) []any) ([]T, error) {
	defer rows.Close()
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}
