package storetest

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"recess/internal/store"
)

// sqliteTemplate returns the bytes of a SQLite file that has just been migrated.
//
//nolint:gochecknoglobals // The tests of one binary share the result, so that they migrate only once.
var sqliteTemplate = sync.OnceValues(makeSQLiteTemplate)

func makeSQLiteTemplate() ([]byte, error) {
	dir, err := os.MkdirTemp("", "storetest")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	path := filepath.Join(dir, "template.db")
	db, err := store.Open(context.Background(), path)
	if err != nil {
		return nil, err
	}
	// Closing folds the write-ahead log into the file.
	if err := db.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// MigratedFile is like URL, but always returns a SQLite file. It is for tests that are about SQLite.
func MigratedFile(t testing.TB) string {
	t.Helper()
	template, err := sqliteTemplate()
	if err != nil {
		t.Fatal(err)
	}
	path := File(t)
	if err := os.WriteFile(path, template, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
