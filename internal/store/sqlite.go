package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

// With synchronous=FULL, a commit waits for the disk, and so survives a power cut.
// secure_delete overwrites what is deleted.
const (
	lockWaitMillis = "5000"
	waitForLocks   = "_pragma=busy_timeout(" + lockWaitMillis + ")"
	readWrite      = waitForLocks + "&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=foreign_keys(1)&_pragma=secure_delete(1)&_txlock=immediate"
)

func openSQLite(ctx context.Context, path string) (*DB, error) {
	file, err := newSameFileConnector(path, readWrite)
	if err != nil {
		return nil, err
	}
	reports, err := sqlite.NewConnector(dataSource(file.path, waitForLocks+"&mode=ro"))
	if err != nil {
		return nil, err
	}
	db := sql.OpenDB(file)
	// SQLite has one writer. Queueing for one connection is quicker than polling for its lock.
	db.SetMaxOpenConns(1)
	if err := migrateSQLite(ctx, db, path); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return newDB(db, sql.OpenDB(reports)), nil
}

func migrateSQLite(ctx context.Context, db *sql.DB, path string) error {
	lock := flock.New(siblingPath(path, "-opening"))
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return err
	}
	// Removing the file can let two later processes in together, but they find nothing left to migrate.
	defer os.Remove(lock.Path())
	defer lock.Close()

	if err := refuseStaleLog(path); err != nil {
		return err
	}
	stored, err := storedVersion(ctx, path)
	if err != nil {
		return err
	}
	return migrate(ctx, db, goose.DialectSQLite3, stored)
}

// siblingPath returns the path of a file next to the database.
// It follows links as SQLite does, so that every process picks the same file.
func siblingPath(path, suffix string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return path + suffix
}

// storedVersion reads the schema's version over a connection of its own,
// because the pragmas of an ordinary connection write to the file.
func storedVersion(ctx context.Context, path string) (version int64, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	db, err := openToRead(path)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return readVersion(ctx, db, `SELECT count(*) > 0 FROM sqlite_schema WHERE name = 'goose_db_version'`)
}

// openToRead opens a database in a way that leaves its files as they are, and creates no file.
func openToRead(path string) (*sql.DB, error) {
	// A writable connection folds a leftover log into the file as it closes.
	// A read-only connection does not, but it cannot remove a log that it creates itself.
	mode := "&mode=rw"
	if _, err := os.Stat(siblingPath(path, "-wal")); err == nil {
		mode = "&mode=ro"
	}
	return sql.Open("sqlite", dataSource(path, waitForLocks+mode))
}

// dataSource escapes the path, so that a ?, # or % in it stays part of the name.
func dataSource(path, options string) string {
	return "file:" + url.PathEscape(filepath.ToSlash(path)) + "?" + options
}

// TruncateWAL removes the copies of deleted rows that SQLite's log still holds. If another program is
// reading, as for a backup, TruncateWAL leaves the copies for next time: waiting would hold up every press.
// PostgreSQL clears its own files as it sees fit.
func TruncateWAL(ctx context.Context, db *DB) error {
	if usesPostgres(db) {
		return nil
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	exec := func(statement string) error {
		_, err := conn.ExecContext(context.WithoutCancel(ctx), statement) // the timeout must be put back
		return err
	}
	return errors.Join(
		exec(`PRAGMA busy_timeout = 0`),
		exec(`PRAGMA wal_checkpoint(TRUNCATE)`),
		exec(`PRAGMA busy_timeout = `+lockWaitMillis),
	)
}
