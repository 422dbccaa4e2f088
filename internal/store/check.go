package store

import (
	"context"
	"database/sql"
	"os"
)

// Check fails unless the database takes a write, and will keep it.
func Check(ctx context.Context, db *sql.DB) error {
	if _, err := db.ExecContext(ctx, `UPDATE health_checks SET made = made + 1`); err != nil || onPostgres(db) {
		return err
	}
	// SQLite goes on writing to a file that has been deleted.
	var path string
	if err := db.QueryRowContext(ctx, `SELECT file FROM pragma_database_list WHERE name = 'main'`).Scan(&path); err != nil {
		return err
	}
	_, err := os.Stat(path)
	return err
}
