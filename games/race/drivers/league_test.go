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

func submit(t *testing.T, s *Store, guildID, userID, id string) Submission {
	t.Helper()
	_, err := s.Save(t.Context(), session.Player{GuildID: guildID, UserID: userID}, "", script.Starter, AnyRevision)
	must(t, err)
	sub := Submission{ID: id, At: time.UnixMilli(1), GuildID: guildID, UserID: userID}
	must(t, s.Submit(t.Context(), sub, "name"+userID))
	return sub
}

// Entries are compared by figures that were stored by earlier versions.
func TestALeagueKeepsItsTracksAndItsSteps(t *testing.T) {
	s := newStore(t, store.Shard{})
	l, err := s.newLeague(1 << 62)
	must(t, err)
	result, err := s.runInSecret(t.Context(), "1", script.Starter, l.courses)
	must(t, err)
	turns, fewest, _ := Total(result.Scores)
	got := fmt.Sprint(turns, result.Steps, fewest, l.landmarks[0].Turns, l.landmarks[1].Turns, l.landmarks[2].Turns)
	if want := "564 49571 314 314 344 483"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAShardRunsAndCountsOnlyItsOwnServers(t *testing.T) {
	s := newStore(t, store.Shard{ID: 0, Count: 2})
	elsewhere := submit(t, s, fmt.Sprint(1<<22), "1", "11")
	submit(t, s, "100", "2", "12")
	last := submit(t, s, "101", "3", "13")
	if place, err := s.Place(t.Context(), last); place != 2 {
		t.Errorf("got the place %d, and %v", place, err)
	}
	worker := NewWorker(s, Homework{})
	must(t, worker.StartWaiting(t.Context()))
	worker.Wait()
	for _, sub := range []Submission{elsewhere, last} {
		left, err := s.findSubmission(t.Context(), `id = $1`, sub.ID)
		if isWaiting := left != nil; err != nil || isWaiting != (sub == elsewhere) {
			t.Errorf("submission %s left %v and %v", sub.ID, left, err)
		}
	}
	if authors, err := s.Authors(t.Context(), "101"); err != nil || authors[0].Username != "name3" {
		t.Errorf("got %+v and %v, want the name that came with the submission", authors, err)
	}
}

func TestAResultIsDroppedIfItsSubmissionWentWhileItRan(t *testing.T) {
	s := newStore(t, store.Shard{})
	inTx := func(work func(*sql.Tx) error) { must(t, store.InTx(t.Context(), s.db, work)) }
	replaced, newer := submit(t, s, "100", "1", "11"), submit(t, s, "100", "1", "12")
	inTx(func(tx *sql.Tx) error { return enter(t.Context(), tx, replaced, Result{}) })
	inTx(func(tx *sql.Tx) error { return enter(t.Context(), tx, replaced, Result{Failure: new(Failure)}) })
	left, err := s.LastSubmission(t.Context(), session.Player{GuildID: "100", UserID: "1"}, "")
	if err != nil || left.ID != newer.ID || left.Failure != nil {
		t.Errorf("got %+v and %v, want the newer submission still waiting", left, err)
	}
	inTx(func(tx *sql.Tx) error { return deleteUser(t.Context(), tx, "1") })
	inTx(func(tx *sql.Tx) error { return enter(t.Context(), tx, newer, Result{}) })
	if table, err := s.Table(t.Context(), "100"); err != nil || len(table.Entries()) != 0 {
		t.Errorf("got %+v and %v, want no entry", table, err)
	}
	if err := s.Submit(t.Context(), newer, "ada"); !errors.Is(err, ErrNoProgram) {
		t.Errorf("got %v", err)
	}
}

func TestHandInsWaitInOrderUpToALimit(t *testing.T) {
	s := newStore(t, store.Shard{})
	sub := submit(t, s, "100", "1", "10")
	sub.AssignmentID = "7"
	for n := range MaxHandIns + 1 {
		sub.ID = fmt.Sprint(11 + n)
		if err := s.Submit(t.Context(), sub, "ada"); errors.Is(err, runner.ErrTooMany) != (n == MaxHandIns) {
			t.Errorf("hand-in %d got %v", n+1, err)
		}
	}
	submit(t, s, "100", "1", "20")
	due, err := NewWorker(s, Homework{}).listDue(t.Context())
	if len(due) != 2 || due[0].ID != "11" || due[1].ID != "20" {
		t.Errorf("got %+v and %v, want the first hand-in and the last submission", due, err)
	}
}
