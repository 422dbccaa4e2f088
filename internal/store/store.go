package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Migrations returns the SQL files that build the schema. Their names sort in the order in which they run.
func Migrations() (fs.FS, error) { return fs.Sub(migrations, "migrations") }

// ErrTooNew means that a later version of Recess has written the database.
var ErrTooNew = errors.New(
	"it was written by a newer version of Recess, and was left untouched; upgrade Recess to open it")

// DB is an open database. The embedded pool is the one that moves use, and on SQLite it has a single connection.
type DB struct {
	*sql.DB
	// Reports is a read-only pool for reads that can be long, so that they hold up no move.
	Reports *sql.DB
}

// reportConnections is how many long reads run at once. The pool keeps none open between them.
const reportConnections = 2

func newDB(db, reports *sql.DB) *DB {
	reports.SetMaxOpenConns(reportConnections)
	reports.SetMaxIdleConns(0)
	return &DB{DB: db, Reports: reports}
}

// Close closes both pools. Reports goes first, because SQLite folds its log into the file
// only if the last connection to close can write.
func (db *DB) Close() error { return errors.Join(db.Reports.Close(), db.DB.Close()) }

// Open opens and migrates the database at source, which is a PostgreSQL URL or else the path of a
// SQLite file. It creates that file if need be. Processes that start together take turns to migrate.
func Open(ctx context.Context, source string) (*DB, error) {
	if IsPostgres(source) {
		return openPostgres(ctx, source)
	}
	return openSQLite(ctx, source)
}

// Describe names a source for a log or an error. The source itself may hold a password.
func Describe(source string) string {
	if IsPostgres(source) {
		return describePostgres(source)
	}
	return source
}

// migrate applies the migrations that come after the stored version.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, stored int64) error {
	files, err := Migrations()
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	if known := sources[len(sources)-1].Version; stored > known {
		return fmt.Errorf("%w (its format is %d, and this version reads up to %d)", ErrTooNew, stored, known)
	}
	_, err = provider.Up(ctx)
	return err
}

// readVersion returns the schema's version, which is 0 for a new database.
// isMigrated is a query that says whether the table goose_db_version exists.
func readVersion(ctx context.Context, db *sql.DB, isMigrated string) (version int64, err error) {
	var migrated bool
	if err := db.QueryRowContext(ctx, isMigrated).Scan(&migrated); err != nil {
		return 0, err
	}
	if !migrated {
		return 0, nil
	}
	err = db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	return version, err
}
