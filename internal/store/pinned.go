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

// pinned refuses to commit while the SQLite file is not where it was opened. SQLite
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

func (p *pinned) check() error {
	now, err := os.Stat(p.path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(p.file, now) {
		return fmt.Errorf("%s was moved, replaced or deleted while in use; put it back, or restart Recess", p.path)
	}
	return err
}

// Connect implements driver.Connector.
func (p *pinned) Connect(ctx context.Context) (driver.Conn, error) {
	if p.file != nil {
		if err := p.check(); err != nil { // connecting would create an empty file
			return nil, err
		}
	}
	opened, err := p.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	if p.file == nil {
		if p.file, err = os.Stat(p.path); err != nil {
			return nil, errors.Join(err, opened.Close())
		}
	}
	conn := preparing(opened.(sqliteConn))
	conn.RegisterCommitHook(func() (veto int32) {
		if err := p.check(); err != nil {
			slog.Error("could not save", "error", err) // the caller hears only that a constraint failed
			return 1
		}
		return 0
	})
	return conn, nil
}
