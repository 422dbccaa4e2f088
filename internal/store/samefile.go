package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
)

// sameFileConnector opens connections that refuse to commit while the SQLite file, or its log, is not where it
// was opened. SQLite itself would go on writing to a deleted file, and every move would be lost at the next start.
type sameFileConnector struct {
	driver.Connector
	path string
	file fs.FileInfo // set by the first connection; it needs no lock, since there is one connection at a time
}

func newSameFileConnector(path, options string) (*sameFileConnector, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	connector, err := sqlite.NewConnector(dataSource(path, options))
	if err != nil {
		return nil, err
	}
	return &sameFileConnector{Connector: connector, path: path}, nil
}

// checkSameFile fails unless the file at path is *known. If *known is nil, it is set to the file at path.
func checkSameFile(path string, known *fs.FileInfo) error {
	current, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fileMovedError(path)
	}
	if err != nil {
		return err
	}
	if *known == nil {
		*known = current
	}
	if !os.SameFile(*known, current) {
		return fileMovedError(path)
	}
	return nil
}

func fileMovedError(path string) error {
	return fmt.Errorf("%s was moved, replaced or deleted while in use; move it back (docs/hosting.md)", path)
}

// Connect implements driver.Connector.
func (c *sameFileConnector) Connect(ctx context.Context) (driver.Conn, error) {
	if c.file != nil {
		if err := checkSameFile(c.path, &c.file); err != nil { // connecting would create an empty file
			return nil, err
		}
	}
	opened, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	if err := checkSameFile(c.path, &c.file); err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	var log fs.FileInfo // SQLite makes a new log after the last connection has closed
	logPath := siblingPath(c.path, "-wal")
	conn := newPreparingConn(opened.(sqliteConn))
	conn.RegisterCommitHook(func() (veto int32) {
		if err := errors.Join(checkSameFile(c.path, &c.file), checkSameFile(logPath, &log)); err != nil {
			slog.Error("could not save", "error", err) // the caller hears only that a constraint failed
			return 1
		}
		return 0
	})
	return conn, nil
}
