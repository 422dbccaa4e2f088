package session_test

import (
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"recess/session"
)

// walk is a game that is in progress from its first step until its third.
type walk int

func (w walk) InProgress() bool { return w > 0 && w < 3 }

type walker struct {
	session.Game[walk]
	counter counter
	player  session.Player
}

func newWalker(t *testing.T) walker {
	t.Helper()
	c := newCounter(t)
	return walker{session.NewGame[walk](c.store, "walk"), c, c.player}
}

func (w walker) step(t *testing.T) session.Ref {
	t.Helper()
	s, err := w.Move(t.Context(), w.player, w.player.Present(), func(n walk) (walk, error) { return n + 1, nil })
	if err != nil {
		t.Fatal(err)
	}
	return s.Ref
}

// replace fails the test unless Replace is refused because of the game refusedFor. The zero Ref expects no refusal.
func (w walker) replace(t *testing.T, agreed session.Ref, id string, refusedFor session.Ref) {
	t.Helper()
	var inTheWay session.Ref
	_, err := w.Replace(t.Context(), w.player, agreed, id, 0)
	if unfinished, ok := errors.AsType[*session.UnfinishedError](err); ok {
		inTheWay, err = unfinished.Ref, nil
	}
	if err != nil {
		t.Fatalf("starting %s: %v", id, err)
	}
	if inTheWay != refusedFor {
		t.Fatalf("starting %s was refused for %+v, want %+v", id, inTheWay, refusedFor)
	}
}

func TestOnlyTheAgreedRevisionOfAGameInProgressIsReplaced(t *testing.T) {
	w, none := newWalker(t), session.Ref{}
	w.replace(t, none, "a", none)
	w.replace(t, none, "b", none) // a has no move
	first := w.step(t)
	w.replace(t, none, "c", first)
	second := w.step(t)
	w.replace(t, first, "c", second)
	w.replace(t, second, "c", none)

	ofC := w.step(t)
	w.replace(t, second, "c", none) // a repeat leaves c as it is
	w.replace(t, second, "d", ofC)
	w.step(t)
	w.step(t)
	w.replace(t, none, "d", none) // c is finished
}

func TestAMoveThatIsShownIsNeverLostToAStartBesideIt(t *testing.T) {
	w := newWalker(t)
	for round := range 20 {
		old, err := w.Start(t.Context(), w.player, "old"+strconv.Itoa(round), 0)
		if err != nil {
			t.Fatal(err)
		}
		var done atomic.Int64
		count := func(_ session.Session[walk], err error) {
			if err == nil {
				done.Add(1)
			}
		}
		var both sync.WaitGroup
		both.Go(func() { count(w.Start(t.Context(), w.player, "new", 0)) })
		both.Go(func() { count(w.Move(t.Context(), w.player, old.Ref, func(walk) (walk, error) { return 1, nil })) })
		both.Wait()
		if _, err := w.End(t.Context(), w.player, w.player.Present()); err != nil {
			t.Fatal(err)
		}
		if done.Load() != 1 {
			t.Fatalf("%d of the start and the move were done, want 1", done.Load())
		}
	}
}

func TestAnIdleOrUnreadableGameIsNotInTheWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, none := newWalker(t), session.Ref{}
		w.replace(t, none, "a", none)
		if err := w.Hold(t.Context(), w.player, w.step(t), "held", 0); err != nil {
			t.Fatal(err)
		}
		<-time.After(time.Hour)
		if _, err := w.Held(t.Context(), w.player, "held"); !errors.Is(err, session.ErrNotHeld) {
			t.Errorf("the held game outlived its session: %v", err)
		}
		w.replace(t, none, "b", none)

		w.step(t)
		if _, err := w.counter.db.ExecContext(t.Context(), `UPDATE sessions SET state = '{'`); err != nil {
			t.Fatal(err)
		}
		w.replace(t, none, "c", none)
	})
}
