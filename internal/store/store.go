// Package store opens the database and brings its schema up to date.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // registers the driver
)

//go:embed migrations/*.sql
var migrations embed.FS

// ErrTooNew means that a later version of Recess has written the database.
var ErrTooNew = errors.New("it was written by a newer version of Recess, and was left untouched; upgrade Recess to open it")

// With WAL and synchronous=NORMAL, a commit survives the death of the process
// without waiting for the disk. secure_delete overwrites what is deleted.
const (
	lockWaitMillis = "5000"
	waitForLocks   = "_pragma=busy_timeout(" + lockWaitMillis + ")"
	readWrite      = waitForLocks + "&_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)&_pragma=foreign_keys(1)&_pragma=secure_delete(1)&_txlock=immediate"
)

// Open opens or creates the SQLite database at path, and migrates it.
func Open(ctx context.Context, path string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", dataSource(path, readWrite))
	if err != nil {
		return nil, err
	}
	// SQLite has one writer. Queueing for one connection is quicker than polling for its lock.
	db.SetMaxOpenConns(1)
	if err := migrate(ctx, db, path); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// Scrub removes the copies of deleted rows that SQLite's log still holds. If another program is
// reading, as for a backup, it leaves them for next time: waiting would hold up every press.
func Scrub(ctx context.Context, db *sql.DB) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	exec := func(statement string) error {
		_, err := conn.ExecContext(context.WithoutCancel(ctx), statement) // the timeout must be put back
		return err
	}
	return errors.Join(exec(`PRAGMA busy_timeout = 0`), exec(`PRAGMA wal_checkpoint(TRUNCATE)`), exec(`PRAGMA busy_timeout = `+lockWaitMillis))
}

func migrate(ctx context.Context, db *sql.DB, path string) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	stored, err := storedVersion(ctx, path)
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

// storedVersion reads the format version over a connection of its own, because
// the pragmas of an ordinary one write to the file.
func storedVersion(ctx context.Context, path string) (version int64, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	// A writable connection folds a leftover log into the file as it closes. A
	// read-only one does not, but it cannot remove a log that it creates itself.
	mode := "&mode=rw"
	if _, err := os.Stat(path + "-wal"); err == nil {
		mode = "&mode=ro"
	}
	db, err := sql.Open("sqlite", dataSource(path, waitForLocks+mode))
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	var migrated bool
	err = db.QueryRowContext(ctx, `SELECT count(*) > 0 FROM sqlite_schema WHERE name = 'goose_db_version'`).Scan(&migrated)
	if err != nil || !migrated {
		return 0, err
	}
	err = db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	return version, err
}

// dataSource escapes the path, so that a ?, # or % in it stays part of the name.
func dataSource(path, options string) string {
	return "file:" + url.PathEscape(filepath.ToSlash(path)) + "?" + options
}
