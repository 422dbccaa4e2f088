package store

import (
	"context"
	"database/sql"
)

// Check fails unless the database takes a write.
func Check(ctx context.Context, db *sql.DB) error {
	_, err := db.ExecContext(ctx, `UPDATE health_checks SET made = made + 1`)
	return err
}
