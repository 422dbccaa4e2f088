package store_test

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"testing"
	"time"

	"recess/internal/store"
	"recess/internal/store/storetest"
)

func postgresURL(t *testing.T) string {
	t.Helper()
	if !storetest.OnPostgres() {
		t.Skip("this test needs TEST_DATABASE_URL")
	}
	return storetest.URL(t)
}

// hangUpOthers ends the test's other connections, as a restart of the server would.
func hangUpOthers(t *testing.T, db *store.DB) {
	t.Helper()
	_, err := db.ExecContext(t.Context(), `
		SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
		WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()`)
	must(t, err)
}

func TestNoErrorOrDescriptionHoldsThePassword(t *testing.T) {
	const misread = "must look like"
	for source, want := range map[string]string{
		"postgres://ada:s3cret@127.0.0.1:1/class":               "127.0.0.1:1",
		"postgresql://127.0.0.1:1/class?password=s3cret":        "127.0.0.1:1",
		"postgres://ada:s3cret@127.0.0.1:1/class?sslmode=maybe": "sslmode",
		"postgres://127.0.0.1:1/class?password=s3cret&port=x":   "port",
		"postgres://ada:x@s3cret@127.0.0.1:1/class":             misread,
		"postgres://127.0.0.1:1/s3cret@127.0.0.1:1/class":       misread,
		"postgres://127.0.0.1:1?s3cret@127.0.0.1:1/class":       misread,
		"postgres://ada:s3cret#@127.0.0.1:1/class":              misread,
		"postgres://ada:s3cret%@127.0.0.1:1/class":              misread,
		"postgres://ada:s3cret x@127.0.0.1:1/class":             misread,
		"postgres://ada:s3cret/class":                           misread,
	} {
		_, err := store.Open(t.Context(), source)
		if !errorContains(err, want) || strings.Contains(err.Error()+store.Describe(source), "s3cret") {
			t.Errorf("%s is described as %s, and gives %v", source, store.Describe(source), err)
		}
	}
}

func TestPreparedStatementsOutliveALostConnection(t *testing.T) {
	source := postgresURL(t)
	db := open(t, source)
	tick, err := db.PrepareContext(t.Context(), `UPDATE pet_clock SET tick = tick + 1`)
	must(t, err)
	defer tick.Close()
	hangUpOthers(t, open(t, source))
	// The first statement may be how the pool finds out that its connection is lost.
	if _, err := tick.ExecContext(t.Context()); err != nil {
		_, err = tick.ExecContext(t.Context())
		must(t, err)
	}
	if got := tickOf(t, db); got != 1 {
		t.Errorf("tick %d, want 1", got)
	}
}

func TestAWaitForALockEndsWithItsContext(t *testing.T) {
	db, nothing := open(t, storetest.URL(t)), func(*sql.Tx) error { return nil }
	must(t, store.InTx(t.Context(), db, func(*sql.Tx) error {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		if err := store.InTx(ctx, db, nothing); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		return nil
	}))
	must(t, store.InTx(t.Context(), db, nothing))
}
