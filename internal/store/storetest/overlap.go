package storetest

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"recess/internal/store"
)

// Overlap forces a race between operations, and returns when all have finished. Each operation starts
// when the earlier ones have done their reading, and are waiting to write to table. db must come from URL.
//
// SQLite lets no two transactions get that far, so there the operations only queue up together.
func Overlap(t testing.TB, db *store.DB, table string, operations ...func()) {
	t.Helper()
	var all sync.WaitGroup
	defer all.Wait()
	blocker, err := db.BeginTx(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = blocker.Rollback() }()

	earlier := db.Stats().WaitCount
	waiting := func() int64 { return db.Stats().WaitCount - earlier }
	if OnPostgres() {
		if _, err := blocker.ExecContext(t.Context(), `LOCK TABLE `+table+` IN SHARE MODE`); err != nil {
			t.Fatal(err)
		}
		waiting = func() int64 { return waitingForLocks(t, db) }
	}
	var finished atomic.Int64
	for started, operation := range operations {
		all.Go(func() {
			defer finished.Add(1)
			operation()
		})
		for finished.Load()+waiting() <= int64(started) {
			runtime.Gosched()
		}
	}
}

func waitingForLocks(t testing.TB, db *store.DB) (connections int64) {
	t.Helper()
	err := db.QueryRowContext(t.Context(), `
		SELECT count(*) FROM pg_stat_activity
		WHERE application_name = current_setting('application_name') AND wait_event_type = 'Lock'`).Scan(&connections)
	if err != nil {
		t.Fatal(err)
	}
	return connections
}
