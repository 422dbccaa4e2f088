package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Backup copies a SQLite database as it stands at one moment, while the bot goes on writing to it.
// The copy appears at target only once it is whole and checked, and only the file's owner can read it.
func Backup(ctx context.Context, source, target string) error {
	if IsPostgres(source) {
		return errors.New("this command is for SQLite; for PostgreSQL, use pg_dump (docs/hosting.md)")
	}
	if _, err := os.Stat(source); errors.Is(err, fs.ErrNotExist) {
		return errors.New("there is no such database; run this in the bot's folder, or set DATABASE_URL")
	}
	if err := requireAbsent(target, target+"-wal"); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".*.partial")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(copyInto(ctx, source, draft.Name()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := checkCopy(ctx, draft.Name()); err != nil {
		return err
	}
	// A hard link never replaces a file. On a disk without links, checking again before a rename must do.
	if os.Link(draft.Name(), target) == nil {
		return nil
	}
	if err := requireAbsent(target); err != nil {
		return err
	}
	return os.Rename(draft.Name(), target)
}

func requireAbsent(paths ...string) error {
	for _, path := range paths {
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s exists already; pick another name", path)
		}
	}
	return nil
}

// copyInto fills an empty file with a copy of the database at source.
func copyInto(ctx context.Context, source, emptyFile string) (err error) {
	// SQLite would take a relative name that starts with "file:" for a URI.
	emptyFile, err = filepath.Abs(emptyFile)
	if err != nil {
		return err
	}
	db, err := openToRead(source)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, emptyFile)
	return err
}

func checkCopy(ctx context.Context, path string) (err error) {
	db, err := openToRead(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	problems, err := Strings(ctx, db, `
		SELECT 'it is not a database of Recess'
			WHERE NOT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'goose_db_version')
		UNION ALL SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
		UNION ALL SELECT DISTINCT "table" || ' has rows that belong to nothing in ' || parent
			FROM pragma_foreign_key_check`)
	if err != nil {
		return err
	}
	if len(problems) > 0 {
		return fmt.Errorf("the copy failed its check: %s", strings.Join(problems, "; "))
	}
	return nil
}

// refuseStaleLog fails if there is a write-ahead log whose database has been moved away, or replaced by a backup.
// SQLite would drop the log in the first case, and apply it to the wrong database in the second.
func refuseStaleLog(path string) error {
	log := siblingPath(path, "-wal")
	if !hasContent(log) {
		return nil
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf(
			"it is missing, but %s has its latest moves; put it back, or move that file away to start afresh", log)
	}
	if err != nil {
		return err
	}
	defer file.Close()
	if isUnusedBackup(file) {
		return fmt.Errorf(
			"it is a restored backup, but %s is left from the database that it replaced; move that and %s away",
			log, siblingPath(path, "-shm"))
	}
	return nil
}

func hasContent(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	return info.Size() > 0
}

// isUnusedBackup reads a SQLite file's header. A backup's header says that it has no log, until Recess opens it.
func isUnusedBackup(file io.Reader) bool {
	const journalByte, noLog = 18, 1
	var header [journalByte + 1]byte
	if _, err := io.ReadFull(file, header[:]); err != nil {
		return false
	}
	return header[journalByte] == noLog
}
