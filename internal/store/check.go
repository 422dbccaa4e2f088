package store

import (
	"context"
)

// Check fails unless the database takes a write.
func Check(ctx context.Context, db *DB) error {
	_, err := db.ExecContext(ctx, `UPDATE health_checks SET made = made + 1`)
	return err
}
