package store_test

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"recess/internal/store"
)

func TestAKeptStatementCanRunInsideItselfAndAfterAFailure(t *testing.T) {
	db, ctx := open(t, filepath.Join(t.TempDir(), "recess.db")), t.Context()
	const pair = `SELECT $1 || 'a' UNION ALL SELECT $1 || 'b'`
	var got []string
	must(t, store.InTx(ctx, db, func(tx *sql.Tx) error {
		_, err := store.Strings(ctx, tx, pair, "") // from now on it is kept
		must(t, err)
		outer, err := tx.QueryContext(ctx, pair, "")
		must(t, err)
		defer outer.Close()
		for outer.Next() {
			var first string
			must(t, outer.Scan(&first))
			inner, err := store.Strings(ctx, tx, pair, first)
			must(t, err)
			got = append(got, inner...)
		}
		return outer.Err()
	}))
	if want := []string{"aa", "ab", "ba", "bb"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}

	for i, guildID := range []string{"1", "1", "2"} {
		_, err := db.ExecContext(ctx, `INSERT INTO session_pauses VALUES ($1, 0)`, guildID)
		failed, isDuplicate := err != nil, i == 1
		if failed != isDuplicate {
			t.Errorf("insert %d: %v", i, err)
		}
	}
}

func TestMoreStatementsThanAreKeptAllRun(t *testing.T) {
	path := filepath.Join(t.TempDir(), "recess.db")
	db := open(t, path, `UPDATE health_checks SET made = 1`)
	for i := range 500 {
		n := strconv.Itoa(i * i % 199)
		got, err := store.Strings(t.Context(), db, `SELECT made * `+n+` FROM health_checks`)
		must(t, err)
		if !slices.Equal(got, []string{n}) {
			t.Fatalf("got %q, want %s", got, n)
		}
	}
	// A statement that was never closed would keep the database open, and its log with it.
	must(t, db.Close())
	if left, _ := filepath.Glob(path + "-*"); len(left) > 0 {
		t.Errorf("it left %q", left)
	}
}

func TestABriefStatementGivesUpWaitingForTheConnection(t *testing.T) {
	path := filepath.Join(t.TempDir(), "recess.db")
	synctest.Test(t, func(t *testing.T) {
		db := open(t, path)
		busy, err := db.Conn(t.Context())
		must(t, err)
		defer busy.Close()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		err = store.RunShortStatement(ctx, db, func(context.Context, store.Querier) error { return nil })
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
}
