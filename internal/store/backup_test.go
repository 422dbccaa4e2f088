package store_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"recess/internal/store"
	"recess/internal/store/storetest"
)

func TestABackupIsPrivateAndLeavesItsSourceAlone(t *testing.T) {
	for name, running := range map[string]bool{"running": true, "stopped": false} {
		t.Run(name, func(t *testing.T) {
			source, target := storetest.File(t), filepath.Join(t.TempDir(), "copy #1?.db")
			if db := open(t, source, upgrade); !running {
				must(t, db.Close())
			}
			before := contents(t, filepath.Dir(source))
			must(t, store.Backup(t.Context(), source, target))
			if !cmp.Equal(before, contents(t, filepath.Dir(source))) {
				t.Error("the source's files changed")
			}
			info, err := os.Stat(target)
			must(t, err)
			if runtime.GOOS != "windows" && info.Mode() != 0o600 {
				t.Errorf("the copy's mode is %v", info.Mode())
			}
			if files := contents(t, filepath.Dir(target)); len(files) != 1 {
				t.Errorf("the backup left %d files, want 1", len(files))
			}
			if _, err := store.Open(t.Context(), target); !errors.Is(err, store.ErrTooNew) {
				t.Errorf("the copy lacks the last change: %v", err)
			}
		})
	}
}

func TestABackupThatFailsChangesNoFile(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	open(t, in("recess.db"))
	orphan := `INSERT INTO mod_channels VALUES ('1', '2', TRUE)`
	must(t, open(t, in("orphans.db"), `PRAGMA foreign_keys = 0`, orphan).Close())
	must(t, open(t, in("other.db"), `DROP TABLE goose_db_version`).Close())
	must(t, os.WriteFile(in("notes.txt"), []byte(strings.Repeat("lecture notes\n", 100)), 0o600))
	must(t, os.WriteFile(in("old.db-wal"), nil, 0o600))
	before := contents(t, dir)

	for _, c := range []struct{ source, target, want string }{
		{in("missing.db"), "copy.db", "no such database"},
		{"postgres://recess@127.0.0.1:1/recess", "copy.db", "pg_dump"},
		{in("recess.db"), "notes.txt", "exists already"},
		{in("recess.db"), "recess.db", "exists already"},
		{in("recess.db"), "old.db", "old.db-wal exists already"},
		{in("recess.db"), "nowhere/copy.db", "nowhere"},
		{in("notes.txt"), "copy.db", "not a database"},
		{in("other.db"), "copy.db", "not a database of Recess"},
		{in("orphans.db"), "copy.db", "mod_channels has rows that belong to nothing"},
	} {
		if err := store.Backup(t.Context(), c.source, in(c.target)); !errorContains(err, c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := store.Backup(interrupted, in("recess.db"), in("copy.db")); !errors.Is(err, context.Canceled) {
		t.Errorf("interrupted: got %v", err)
	}
	if !cmp.Equal(before, contents(t, dir)) {
		t.Error("the files changed")
	}
}

func TestABackupThatIsRestoredBesideAnOldLogIsRefusedUntouched(t *testing.T) {
	live, backup, crashed := storetest.File(t), storetest.File(t), storetest.File(t)
	db := open(t, live, `UPDATE pet_clock SET tick = 1`)
	must(t, store.Backup(t.Context(), live, backup))
	_, err := db.ExecContext(t.Context(), `UPDATE pet_clock SET tick = 2`)
	must(t, err)
	must(t, os.CopyFS(filepath.Dir(crashed), os.DirFS(filepath.Dir(live))))
	must(t, os.Rename(backup, crashed))

	if _, err := store.Open(t.Context(), crashed); !errorContains(err, "test.db-wal is left") {
		t.Fatalf("got %v", err)
	}
	must(t, errors.Join(os.Remove(crashed+"-wal"), os.Remove(crashed+"-shm")))
	if tick := tickOf(t, open(t, crashed)); tick != 1 {
		t.Errorf("tick %d, want 1", tick)
	}
}
