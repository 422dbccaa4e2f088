package store_test

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pressly/goose/v3"
	"golang.org/x/sync/errgroup"

	"recess/internal/store"
	"recess/internal/store/storetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func errorContains(err error, text string) bool {
	if err == nil {
		return false
	}
	return strings.Contains(err.Error(), text)
}

// open opens a database until the test ends, and runs the statements on it.
func open(t *testing.T, source string, statements ...string) *store.DB {
	t.Helper()
	db := storetest.Open(t, source)
	for _, statement := range statements {
		_, err := db.ExecContext(t.Context(), statement)
		must(t, err)
	}
	return db
}

func tickOf(t *testing.T, db *store.DB) (tick int) {
	t.Helper()
	must(t, db.QueryRowContext(t.Context(), `SELECT tick FROM pet_clock`).Scan(&tick))
	return tick
}

// contents reads the files in a folder, by name. It leaves out SQLite's shared-memory index, which holds no data.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), "-shm") {
			data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			must(t, err)
			files[entry.Name()] = string(data)
		}
	}
	return files
}

func TestDataOutlivesTheConnectionUnderAnAwkwardName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "CS 101 #2 100%é.db")
	must(t, open(t, path, `INSERT INTO session_pauses VALUES ('1', 2)`).Close())
	_, err := os.Stat(path)
	must(t, err)

	var rows int
	must(t, open(t, path).QueryRowContext(t.Context(), `SELECT count(*) FROM session_pauses`).Scan(&rows))
	if rows != 1 {
		t.Errorf("%d rows, want 1", rows)
	}
}

func TestCommitsWaitForTheDisk(t *testing.T) {
	db, err := store.Open(t.Context(), storetest.MigratedFile(t))
	must(t, err)
	defer db.Close()
	const full = 2
	var synchronous int
	must(t, db.QueryRowContext(t.Context(), `PRAGMA synchronous`).Scan(&synchronous))
	if synchronous != full {
		t.Errorf("synchronous is %d, want %d", synchronous, full)
	}
}

func TestADatabaseOfAnEarlierFormatOpensWhole(t *testing.T) {
	const session = `INSERT INTO sessions VALUES ('1', '2', 'guess', '3', 4, '{"Bits":5}', 6);`
	for version, c := range map[int64]struct{ fill, read, want string }{
		1: {
			session,
			`guild_id, user_id, game, id, revision, state, touched_at, started_at, tick) FROM sessions, pet_clock`,
			`1 2 guess 3 4 {"Bits":5} 6 6 0`,
		},
		2: {
			`INSERT INTO pet_servers VALUES ('1', 7, NULL); INSERT INTO pet_owners VALUES ('2', '1', 'off');
			INSERT INTO pets VALUES ('3', '1', '2', '4', 'owl', 'Hoot', 60.5, -10, -35, NULL, 56)`,
			`id, channel_id, name, intelligence, fed_at, played_at, due, alerts, behind, paused_at IS NULL)
			FROM pets, pet_owners`,
			`3 4 Hoot 60.5 -10 -35 56 off 0 1`,
		},
		3: {
			`INSERT INTO sessions VALUES ('1', '2', 'guess', '3', 4, '{}', 6, '7', '8', 5, FALSE);
			INSERT INTO recent_games VALUES ('1', 9, 'pet', 10)`,
			`state, channel_id, message_id, started_at, hour, started, (SELECT count(*) FROM nonogram_attempts))
			FROM sessions, recent_games`,
			`{} 7 8 5 9 10 0`,
		},
		4: {
			`INSERT INTO nonogram_dailies VALUES ('1', '2026-12-25', '{}');
			INSERT INTO nonogram_attempts VALUES ('1', '2026-12-25', '2', '[]', 3, 4)`,
			`puzzle, user_id, board, hints, took, (SELECT count(*) FROM race_bests))
			FROM nonogram_dailies, nonogram_attempts`,
			`{} 2 [] 3 4 0`,
		},
		5: {
			`INSERT INTO race_bests VALUES ('1', 'oval', 'kart', '2', 26, 7)`,
			`guild_id, track, vehicle, user_id, turns, set_at, (SELECT count(*) FROM gardens)) FROM race_bests`,
			`1 oval kart 2 26 7 0`,
		},
		6: {
			`INSERT INTO gardens (id, guild_id, user_id, name, revision, opened, plan)
			VALUES ('3', '1', '2', 'Yard', 4, 5, '{}')`,
			`id, guild_id, user_id, name, revision, opened, plan, (SELECT count(*) FROM tournaments)) FROM gardens`,
			`3 1 2 Yard 4 5 {} 0`,
		},
		7: {
			`INSERT INTO tournaments VALUES ('3', '1', '2', 'ada', 'Cup', TRUE, 'playing', 5, '{}');
			INSERT INTO recent_players VALUES ('1', '2', 6)`,
			`id, creator_name, name, stage, changed_at, progress, revision, hour, (SELECT count(*) FROM accounts))
			FROM tournaments, recent_players`,
			`3 ada Cup playing 5 {} 0 6 0`,
		},
		8: {
			`INSERT INTO sessions VALUES ('1', '2', 'guess', '3', 4, '{}', 6, '7', '8', 5, FALSE);
			INSERT INTO accounts VALUES ('2', 'Ada', 'ada', 'hash', 9)`,
			`state, started_at, touched_at, username, password_hash, logged_in_at, made)
			FROM sessions, accounts, health_checks`,
			`{} 5 6 Ada hash 9 0`,
		},
		9: {
			`INSERT INTO mod_servers (guild_id) VALUES ('1'), ('2');
			INSERT INTO mod_channels VALUES ('1', '3', TRUE), ('2', '4', FALSE)`,
			`min(guild_id), count(*)) FROM mod_servers WHERE only_allowed`,
			`1 1`,
		},
	} {
		path := filepath.Join(t.TempDir(), "recess.db")
		old, err := sql.Open("sqlite", path)
		must(t, err)
		provider, err := goose.NewProvider(goose.DialectSQLite3, old, os.DirFS("migrations"))
		must(t, err)
		_, err = provider.UpTo(t.Context(), version)
		must(t, err)
		_, err = old.ExecContext(t.Context(), c.fill)
		must(t, errors.Join(err, old.Close()))

		var got string
		must(t, open(t, path).QueryRowContext(t.Context(), `SELECT concat_ws(' ', `+c.read).Scan(&got))
		if got != c.want {
			t.Errorf("format %d: got %s", version, got)
		}
	}
}

func TestProcessesThatStartTogetherMigrateOnce(t *testing.T) {
	source := storetest.EmptyURL(t)
	var starting errgroup.Group
	for range 6 {
		starting.Go(func() error {
			db, err := store.Open(t.Context(), source)
			if err != nil {
				return err
			}
			return db.Close()
		})
	}
	must(t, starting.Wait())
	var repeats int
	const countRepeats = `SELECT count(*) - count(DISTINCT version_id) FROM goose_db_version`
	must(t, open(t, source).QueryRowContext(t.Context(), countRepeats).Scan(&repeats))
	if repeats != 0 {
		t.Errorf("%d migrations ran again", repeats)
	}
}

const upgrade = `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`

func TestANewerDatabaseIsRefused(t *testing.T) {
	source := storetest.URL(t)
	open(t, source, upgrade)
	if _, err := store.Open(t.Context(), source); !errors.Is(err, store.ErrTooNew) {
		t.Errorf("got %v, want ErrTooNew", err)
	}
}

func TestTruncatingTheLogBesideABackupIsNoErrorAndPutsTheLockTimeoutBack(t *testing.T) {
	path := filepath.Join(t.TempDir(), "recess.db")
	db := open(t, path)
	backup, err := open(t, path).QueryContext(t.Context(), `SELECT * FROM pet_clock`)
	must(t, err)
	defer backup.Close()
	backup.Next()
	must(t, store.TruncateWAL(t.Context(), db))

	var wait int
	must(t, backup.Err())
	must(t, db.QueryRowContext(t.Context(), `PRAGMA busy_timeout`).Scan(&wait))
	if wait != 5000 {
		t.Errorf("it now waits %d ms", wait)
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	for name, prepare := range map[string]func(t *testing.T, dir string){
		"closed cleanly": func(t *testing.T, dir string) {
			must(t, open(t, filepath.Join(dir, "recess.db"), upgrade).Close())
		},
		"in another journal mode": func(t *testing.T, dir string) {
			path := filepath.Join(dir, "recess.db")
			must(t, open(t, path, upgrade).Close())
			plain, err := sql.Open("sqlite", path)
			must(t, err)
			_, err = plain.ExecContext(t.Context(), `PRAGMA journal_mode = DELETE`)
			must(t, errors.Join(err, plain.Close()))
		},
		"left by a crash": func(t *testing.T, dir string) {
			live := t.TempDir()
			open(t, filepath.Join(live, "recess.db"), upgrade)
			must(t, os.CopyFS(dir, os.DirFS(live)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			prepare(t, dir)
			before := contents(t, dir)
			if _, err := store.Open(t.Context(), filepath.Join(dir, "recess.db")); !errors.Is(err, store.ErrTooNew) {
				t.Fatalf("got %v, want ErrTooNew", err)
			}
			if !cmp.Equal(before, contents(t, dir)) {
				t.Error("the files changed")
			}
		})
	}
}

func TestAnotherKindOfFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.txt")
	must(t, os.WriteFile(path, []byte(strings.Repeat("lecture notes\n", 100)), 0o600))
	if _, err := store.Open(t.Context(), path); !errorContains(err, "not a database") {
		t.Errorf("got %v", err)
	}
}
