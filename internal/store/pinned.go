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

// pinned refuses to commit while the SQLite file, or its log, is not where it was opened. SQLite
// itself would go on writing to a deleted file, and every move would be lost at the next start.
type pinned struct {
	driver.Connector
	path string
	file fs.FileInfo // set by the first connection, and there is one at a time
}

func pin(path, options string) (*pinned, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	connector, err := sqlite.NewConnector(dataSource(path, options))
	return &pinned{Connector: connector, path: path}, err
}

// stillThere takes the file at path for the right one if *known is nil.
func stillThere(path string, known *fs.FileInfo) error {
	now, err := os.Stat(path)
	if err == nil && *known == nil {
		*known = now
	}
	if errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(*known, now) {
		return fmt.Errorf("%s was moved, replaced or deleted while in use; move it back (docs/hosting.md)", path)
	}
	return err
}

// Connect implements driver.Connector.
func (p *pinned) Connect(ctx context.Context) (driver.Conn, error) {
	if p.file != nil {
		if err := stillThere(p.path, &p.file); err != nil { // connecting would create an empty file
			return nil, err
		}
	}
	opened, err := p.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	if err := stillThere(p.path, &p.file); err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	var log fs.FileInfo // it is made anew after the last connection has closed
	logPath := beside(p.path, "-wal")
	conn := preparing(opened.(sqliteConn))
	conn.RegisterCommitHook(func() (veto int32) {
		if err := errors.Join(stillThere(p.path, &p.file), stillThere(logPath, &log)); err != nil {
			slog.Error("could not save", "error", err) // the caller hears only that a constraint failed
			return 1
		}
		return 0
	})
	return conn, nil
}
