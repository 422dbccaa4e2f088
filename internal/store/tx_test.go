package store_test

import (
	"database/sql"
	"errors"
	"testing"

	"recess/internal/store"
	"recess/internal/store/storetest"
)

func TestATransactionThatFailsOrPanicsSavesNothing(t *testing.T) {
	db := open(t, storetest.URL(t))
	for _, end := range []func() error{
		func() error { return errors.New("refused") },
		func() error { panic("a bug") },
		func() error { return nil },
	} {
		func() {
			defer func() { _ = recover() }()
			_ = store.InTx(t.Context(), db, func(tx *sql.Tx) error {
				_, err := tx.ExecContext(t.Context(), `UPDATE pet_clock SET tick = tick + 1`)
				return errors.Join(err, end())
			})
		}()
	}
	if saved := tickOf(t, db); saved != 1 {
		t.Errorf("%d were saved, want 1", saved)
	}
}

func TestTransactionsThatCouldMeetTakeTurns(t *testing.T) {
	db := open(t, storetest.URL(t))
	count := func(tx *sql.Tx) error {
		var tick int
		if err := tx.QueryRowContext(t.Context(), `SELECT tick FROM pet_clock`).Scan(&tick); err != nil {
			return err
		}
		_, err := tx.ExecContext(t.Context(), `UPDATE pet_clock SET tick = $1`, tick+1)
		return err
	}
	all := func() { must(t, store.InTx(t.Context(), db, count)) }
	one := func() { must(t, store.InServer(t.Context(), db, "1", count)) }
	for name, pair := range map[string][]func(){
		"all, all": {all, all},
		"all, one": {all, one},
		"one, all": {one, all},
		"one, one": {one, one},
	} {
		before := tickOf(t, db)
		storetest.Overlap(t, db, "pet_clock", pair...)
		if tickOf(t, db) != before+2 {
			t.Errorf("%s: one was lost", name)
		}
	}
}

func TestOnPostgresServersDoNotWaitForEachOther(t *testing.T) {
	db := open(t, postgresURL(t))
	must(t, store.InServer(t.Context(), db, "1", func(*sql.Tx) error {
		return store.InServer(t.Context(), db, "2", func(*sql.Tx) error { return nil })
	}))
}
