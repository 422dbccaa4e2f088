package session_test

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"recess/internal/store"
	"recess/internal/store/storetest"
	"recess/session"
)

// counter is the simplest game: its state is the number of moves made.
type counter struct {
	session.Game[int]
	t      *testing.T
	db     *store.DB
	store  *session.Store
	player session.Player
}

func newCounter(t *testing.T) counter {
	t.Helper()
	db := storetest.Open(t, storetest.URL(t))
	sessions, err := session.NewStore(t.Context(), db, time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	player := session.Player{GuildID: "1", UserID: "2"}
	return counter{session.NewGame[int](sessions, "counter"), t, db, sessions, player}
}

func increment(n int) (int, error) { return n + 1, nil }

func (c counter) must(s session.Session[int], err error) session.Session[int] {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
	return s
}

func (c counter) start(id string) session.Ref {
	c.t.Helper()
	return c.must(c.Start(c.t.Context(), c.player, id, 0)).Ref
}

func (c counter) want(ref session.Ref, state int, wantErr error) {
	c.t.Helper()
	if got, err := c.Load(c.t.Context(), c.player, ref); got.State != state || !errors.Is(err, wantErr) {
		c.t.Fatalf("got %d, %v; want %d, %v", got.State, err, state, wantErr)
	}
}

func TestOfTwoTurnsOnOneRevisionOnlyTheFirstSavedCounts(t *testing.T) {
	c := newCounter(t)
	ref := c.start("a")
	overtaken := c.must(c.Turn(t.Context(), c.player, ref, func(int) (int, error) {
		c.must(c.Turn(t.Context(), c.player, ref, increment))
		return 99, nil
	}))
	stale := c.must(c.Turn(t.Context(), c.player, ref, increment))
	if overtaken != stale || stale.State != 1 || stale.Revision != 1 || !stale.Stale {
		t.Errorf("overtaken %+v, stale %+v; want both stale, at state 1, revision 1", overtaken, stale)
	}
}

func TestATurnCannotOverwriteTheGameThatReplacedIt(t *testing.T) {
	c := newCounter(t)
	var newer session.Ref
	_, err := c.Turn(t.Context(), c.player, c.start("a"), func(int) (int, error) {
		newer = c.start("b")
		return 99, nil
	})
	if !errors.Is(err, session.ErrReplaced) {
		t.Errorf("got %v, want ErrReplaced", err)
	}
	c.want(newer, 0, nil)
}

func TestAFreeMoveThatIsOvertakenIsAppliedAgain(t *testing.T) {
	c := newCounter(t)
	ref := c.start("a")
	moved := c.must(c.Move(t.Context(), c.player, c.player.Present(), func(n int) (int, error) {
		c.must(c.Turn(t.Context(), c.player, ref, increment)) // it is stale the second time
		return n + 10, nil
	}))
	if moved.State != 11 || moved.Ref != (session.Ref{OwnerID: "2", ID: "a", Revision: 2}) {
		t.Errorf("got %+v", moved)
	}
	_, err := c.Move(t.Context(), c.player, c.player.Present(), func(int) (int, error) {
		c.start("b")
		return 99, nil
	})
	if !errors.Is(err, session.ErrReplaced) {
		t.Errorf("a move that was meant for the old game: %v", err)
	}
	c.must(c.End(t.Context(), c.player, c.player.Present()))
	c.want(c.player.Present(), 0, session.ErrEnded)
}

func TestAMoveAndItsRecordAreSavedTogetherOrNotAtAll(t *testing.T) {
	c := newCounter(t)
	ref, full := c.start("a"), errors.New("the disk is full")
	var recorded []int
	scored := c.WithRecord(func(_ session.Player, n int) session.Record {
		return func(context.Context, *sql.Tx) error {
			recorded = append(recorded, n)
			if n == 2 {
				return full
			}
			return nil
		}
	})
	c.must(scored.Turn(t.Context(), c.player, ref, func(int) (int, error) {
		c.must(scored.Turn(t.Context(), c.player, ref, increment))
		return 99, nil
	}))
	_, err := scored.Move(t.Context(), c.player, ref, increment)
	if !errors.Is(err, full) || !slices.Equal(recorded, []int{1, 2}) {
		t.Errorf("got %v, after recording %v", err, recorded)
	}
	c.want(ref, 1, nil)
}

func TestARefusedMoveSavesNothing(t *testing.T) {
	c := newCounter(t)
	ref, refusal := c.start("a"), errors.New("against the rules")
	_, err := c.Turn(t.Context(), c.player, ref, func(int) (int, error) { return 99, refusal })
	if !errors.Is(err, refusal) {
		t.Errorf("got %v", err)
	}
	c.want(ref, 0, nil)
}

func TestARepeatedStartKeepsTheMovesMadeSince(t *testing.T) {
	c := newCounter(t)
	c.must(c.Turn(t.Context(), c.player, c.start("a"), increment))
	c.want(c.start("a"), 1, nil)
}

func TestSessionsAreApartByUserServerAndGame(t *testing.T) {
	c := newCounter(t)
	ref := c.start("a")
	stranger := session.Player{GuildID: "1", UserID: "3"}
	c.must(c.Start(t.Context(), stranger, "b", 7))
	c.must(c.Start(t.Context(), session.Player{UserID: "2"}, "c", 7))
	c.must(session.NewGame[int](c.store, "other").Start(t.Context(), c.player, "d", 7))
	if _, err := c.End(t.Context(), stranger, ref); !errors.Is(err, session.ErrNotOwner) {
		t.Errorf("a stranger's End: %v", err)
	}
	c.want(ref, 0, nil)
	c.must(c.End(t.Context(), c.player, ref))
	c.want(ref, 0, session.ErrEnded)
}

func TestIdleSessionsAreDeletedInTheBackground(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounter(t)
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go func() {
			for ctx.Err() == nil {
				wait, _ := c.store.EndIdle(ctx) // a failure shows in the count of sessions
				select {
				case <-time.After(wait):
				case <-ctx.Done():
				}
			}
		}()
		for user := range 600 { // more than one batch
			c.must(c.Start(ctx, session.Player{UserID: strconv.Itoa(user)}, "idle", 0))
		}
		ref := c.start("busy")

		<-time.After(59*time.Minute + 30*time.Second)
		c.must(c.Turn(ctx, c.player, ref, increment))
		<-time.After(31 * time.Second)
		var left int
		if err := c.db.QueryRowContext(ctx, `SELECT count(*) FROM sessions`).Scan(&left); err != nil {
			t.Fatal(err)
		}
		if left != 1 {
			t.Fatalf("%d sessions left, want only the busy one", left)
		}
		c.want(ref, 1, nil)

		<-time.After(59*time.Minute + 30*time.Second) // idle, and between two sweeps
		c.want(ref, 0, session.ErrEnded)
	})
}

func TestLongReadsDoNotWaitForTheConnectionThatMovesUse(t *testing.T) {
	c := newCounter(t)
	c.start("a")
	if err := c.db.DB.Close(); err != nil {
		t.Fatal(err)
	}
	live, err := c.store.Live(t.Context(), "1")
	if err != nil {
		t.Fatal(err)
	}
	count, err := c.store.CountLive(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if len(live) != 1 || count != 1 {
		t.Errorf("Live gave %v and CountLive gave %d, want one session", live, count)
	}
}
