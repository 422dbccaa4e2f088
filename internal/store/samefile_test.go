//go:build !windows

package store_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"recess/internal/store"
	"recess/internal/store/storetest"
)

func TestADatabaseThatWasMovedIsNotStartedAfreshOverItsLog(t *testing.T) {
	path := storetest.File(t)
	db := open(t, path, `UPDATE pet_clock SET tick = 7`)
	kept := filepath.Join(t.TempDir(), "kept.db")
	must(t, os.Rename(path, kept))

	db.SetMaxIdleConns(0) // so that the next query connects again
	if err := store.Check(t.Context(), db); !errorContains(err, "move it back") {
		t.Errorf("a write got %v", err)
	}
	must(t, db.Close())
	if _, err := store.Open(t.Context(), path); !errorContains(err, "test.db-wal has its latest moves") {
		t.Errorf("a restart got %v", err)
	}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a new file was made in its place: %v", err)
	}
	must(t, os.Rename(kept, path))
	if tick := tickOf(t, open(t, path)); tick != 7 {
		t.Errorf("tick %d, want 7", tick)
	}
}

func TestADeletedLogTakesNoMoreWritesAndAStopSavesWhatItHeld(t *testing.T) {
	path := storetest.File(t)
	db := open(t, path, `UPDATE pet_clock SET tick = 7`)
	must(t, os.Remove(path+"-wal"))
	if store.Check(t.Context(), db) == nil {
		t.Error("a write went to the deleted log")
	}
	must(t, db.Close())
	if tick := tickOf(t, open(t, path)); tick != 7 {
		t.Errorf("tick %d, want 7", tick)
	}
}
