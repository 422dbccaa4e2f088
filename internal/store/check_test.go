package store_test

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"recess/internal/store"
)

func TestCheckFailsOnADatabaseThatCanOnlyBeRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "recess.db")
	db, other := open(t, path), open(t, path)
	must(t, store.Check(t.Context(), db))

	lock, err := other.BeginTx(t.Context(), nil)
	must(t, err)
	brief, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if store.Check(brief, db) == nil {
		t.Error("it passed while locked")
	}
	must(t, lock.Rollback())
	must(t, store.Check(t.Context(), db))

	if runtime.GOOS != "windows" { // there, an open file cannot be deleted
		must(t, os.Remove(path))
		if store.Check(t.Context(), db) == nil {
			t.Error("it passed with the file deleted")
		}
	}
}
