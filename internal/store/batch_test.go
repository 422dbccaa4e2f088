package store_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"recess/internal/store"
	"recess/internal/store/storetest"
)

const pauseServer = `INSERT INTO session_pauses VALUES ($1, 0)`

// runQueued starts each write in turn while the connection is taken, and frees the connection after wait.
func runQueued(t *testing.T, db *store.DB, wait time.Duration, writes ...func()) {
	t.Helper()
	busy, err := db.Conn(t.Context())
	must(t, err)
	var running sync.WaitGroup
	for _, write := range writes {
		running.Go(write)
		synctest.Wait()
	}
	<-time.After(wait) // on synctest's clock
	must(t, busy.Close())
	running.Wait()
}

func pausedServers(t *testing.T, db *store.DB) []string {
	t.Helper()
	servers, err := store.Strings(t.Context(), db, `SELECT guild_id FROM session_pauses ORDER BY guild_id`)
	must(t, err)
	return servers
}

func TestEachWriteOfSeveralBatchesRunsOnceAndGetsItsOwnResult(t *testing.T) {
	path := storetest.MigratedFile(t)
	synctest.Test(t, func(t *testing.T) {
		db := open(t, path, `INSERT INTO session_pauses VALUES ('0', 0), ('1', 0), ('2', 0)`)
		batcher := store.NewBatcher(db)
		var writes []func()
		for i := range int64(200) {
			writes = append(writes, func() {
				result, err := batcher.Exec(t.Context(),
					`UPDATE session_pauses SET paused_at = paused_at + 1 WHERE guild_id < $1`,
					strconv.FormatInt(i%4, 10))
				if err != nil {
					t.Errorf("write %d: %v", i, err)
				} else if rows, _ := result.RowsAffected(); rows != i%4 {
					t.Errorf("write %d changed %d rows, want %d", i, rows, i%4)
				}
			})
		}
		runQueued(t, db, 0, writes...)
		got, err := store.Strings(t.Context(), db, `SELECT paused_at FROM session_pauses ORDER BY guild_id`)
		must(t, err)
		if want := []string{"150", "100", "50"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestAFailedBatchSavesNothingAndTellsEveryWriter(t *testing.T) {
	for cause, statement := range map[string]string{
		"UNIQUE":      `INSERT INTO session_pauses VALUES ($1, 0), ($1, 0)`,
		"FOREIGN KEY": `INSERT INTO checked_at_commit VALUES ($1)`,
	} {
		path := storetest.MigratedFile(t)
		synctest.Test(t, func(t *testing.T) {
			db := open(t, path, `
				CREATE TABLE checked_at_commit (
					guild_id TEXT REFERENCES session_pauses DEFERRABLE INITIALLY DEFERRED)`)
			batcher := store.NewBatcher(db)
			failing := func(statement, guildID string) func() {
				return func() {
					if _, err := batcher.Exec(t.Context(), statement, guildID); !errorContains(err, cause) {
						t.Errorf("write %s got %v, want %s", guildID, err, cause)
					}
				}
			}
			runQueued(t, db, 0,
				failing(pauseServer, "1"), failing(pauseServer, "2"),
				failing(statement, "3"), failing(pauseServer, "4"))

			_, err := batcher.Exec(t.Context(), pauseServer, "5")
			must(t, err)
			if got := pausedServers(t, db); !slices.Equal(got, []string{"5"}) {
				t.Errorf("%s: saved %q, want only the later write", cause, got)
			}
		})
	}
}

func TestAWriteThatGivesUpWaitingIsNotRunAndHoldsUpNoOther(t *testing.T) {
	path := storetest.MigratedFile(t)
	synctest.Test(t, func(t *testing.T) {
		db := open(t, path)
		batcher := store.NewBatcher(db)
		write := func(guildID string, timeout time.Duration, want error) func() {
			return func() {
				ctx, cancel := context.WithTimeout(t.Context(), timeout)
				defer cancel()
				if _, err := batcher.Exec(ctx, pauseServer, guildID); !errors.Is(err, want) {
					t.Errorf("write %s got %v, want %v", guildID, err, want)
				}
			}
		}
		runQueued(t, db, time.Minute,
			write("leader", 2*time.Second, context.DeadlineExceeded), write("1", time.Hour, nil),
			write("follower", time.Second, context.DeadlineExceeded), write("2", time.Hour, nil))
		if got := pausedServers(t, db); !slices.Equal(got, []string{"1", "2"}) {
			t.Errorf("saved %q", got)
		}
	})
}

func TestOnlyAWriteThatFollowsACrowdWaitsToShareItsCommit(t *testing.T) {
	path := storetest.MigratedFile(t)
	synctest.Test(t, func(t *testing.T) {
		db := open(t, path)
		batcher := store.NewBatcher(db)
		write := func(server string) time.Duration {
			began := time.Now()
			if _, err := batcher.Exec(t.Context(), pauseServer, server); err != nil {
				t.Error(err)
			}
			return time.Since(began)
		}
		if waited := write("1") + write("2"); waited != 0 {
			t.Errorf("lone writes waited %v", waited)
		}
		runQueued(t, db, 0, func() { write("3") }, func() { write("4") })
		if waited := write("5"); waited != 15*time.Millisecond {
			t.Errorf("the write after a crowd waited %v", waited)
		}
		if waited := write("6"); waited != 0 {
			t.Errorf("a lone write after the crowd had gone waited %v", waited)
		}
	})
}
