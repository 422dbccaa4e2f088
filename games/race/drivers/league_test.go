package drivers

import (
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"testing"
	"time"

	"recess/games/race/races"
	"recess/games/race/runner"
	"recess/games/race/script"
	"recess/internal/draw"
	"recess/internal/store"
	"recess/internal/store/storetest"
	"recess/session"
)

func TestMain(m *testing.M) {
	runner.ServeIfChild()
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newStore has no chore, so submissions wait until the test ranks them.
func newStore(t *testing.T, shard store.Shard) *Store {
	t.Helper()
	db, err := store.Open(t.Context(), storetest.URL(t))
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	sessions, err := session.NewStore(t.Context(), db, time.Hour)
	must(t, err)
	return NewStore(db, shard, slog.Default(), races.NewStore(db, sessions, new(draw.Pool)))
}

func submit(t *testing.T, s *Store, student session.Player, id string) *Submission {
	t.Helper()
	_, err := s.Save(t.Context(), student, "", script.Starter, AnyRevision)
	must(t, err)
	must(t, s.Submit(t.Context(), student, id))
	sub, err := s.Submission(t.Context(), student)
	must(t, err)
	return sub
}

// Entries are compared by figures that were stored by earlier versions.
func TestALeagueKeepsItsTracksAndItsSteps(t *testing.T) {
	s := newStore(t, store.Shard{})
	l, err := s.newLeague(1 << 62)
	must(t, err)
	result, err := s.RunInSecret(t.Context(), runner.Student{}, script.Starter, l.courses)
	must(t, err)
	turns, fewest, _ := Total(result.Scores)
	got := fmt.Sprint(turns, result.Steps, fewest, l.landmarks[0].Turns, l.landmarks[1].Turns, l.landmarks[2].Turns)
	if want := "564 48773 314 314 344 483"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAShardRanksAndCountsOnlyItsOwnServers(t *testing.T) {
	s := newStore(t, store.Shard{ID: 0, Count: 2})
	elsewhere := submit(t, s, session.Player{GuildID: fmt.Sprint(1 << 22), UserID: "1"}, "11")
	submit(t, s, session.Player{GuildID: "100", UserID: "2"}, "12")
	last := submit(t, s, session.Player{GuildID: "101", UserID: "3"}, "13")
	if place, err := s.Place(t.Context(), last); place != 2 {
		t.Errorf("got the place %d, and %v", place, err)
	}
	must(t, s.RankWaiting(t.Context()))
	for _, sub := range []*Submission{elsewhere, last} {
		left, err := s.Submission(t.Context(), sub.Player)
		if isWaiting := left != nil; err != nil || isWaiting != (sub == elsewhere) {
			t.Errorf("submission %s left %v and %v", sub.ID, left, err)
		}
	}
}

func TestAResultIsDroppedIfItsSubmissionWentWhileItRan(t *testing.T) {
	s, ada := newStore(t, store.Shard{}), session.Player{GuildID: "100", UserID: "1"}
	inTx := func(work func(*sql.Tx) error) { must(t, store.InTx(t.Context(), s.db, work)) }
	replaced, newer := submit(t, s, ada, "11"), submit(t, s, ada, "12")
	inTx(func(tx *sql.Tx) error { return saveResult(t.Context(), tx, *replaced, Result{}) })
	inTx(func(tx *sql.Tx) error { return saveResult(t.Context(), tx, *replaced, Result{Failure: new(Failure)}) })
	if left, err := s.Submission(t.Context(), ada); err != nil || left.ID != newer.ID || left.Failure != nil {
		t.Errorf("got %+v and %v, want the newer submission still waiting", left, err)
	}
	inTx(func(tx *sql.Tx) error { return deleteUser(t.Context(), tx, ada.UserID) })
	inTx(func(tx *sql.Tx) error { return saveResult(t.Context(), tx, *newer, Result{}) })
	if table, err := s.Table(t.Context(), ada.GuildID); err != nil || len(table.Entries()) != 0 {
		t.Errorf("got %+v and %v, want no entry", table, err)
	}
	if err := s.Submit(t.Context(), ada, "13"); !errors.Is(err, ErrNoProgram) {
		t.Errorf("got %v", err)
	}
}
