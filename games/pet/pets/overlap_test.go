package pets

import (
	"testing"
	"time"

	"recess/games/pet"
	"recess/internal/store/storetest"
)

func TestTheClockWaitsForAHouseholdThatIsBeingSaved(t *testing.T) {
	s := newTestStore(t, 96)
	storetest.Overlap(t, s.db, "pets", func() { s.adopt(ada(), "tiger", "a") }, func() { s.ticks(42) })
	s.ticks(43 - int(s.household(ada()).Clock.Now))
	s.wantAlerts(map[string]pet.News{"a": {Hungry: true}})
}

func TestAnAlertSenderThatIsWokenBeforeTheCommitFindsTheAlert(t *testing.T) {
	if !storetest.OnPostgres() {
		t.Skip("on SQLite's one connection, nothing can look before a commit")
	}
	s := newTestStore(t, 96)
	s.adopt(ada(), "tiger", "a")
	s.ticks(40)
	s.crashMidTick()
	storetest.Overlap(t, s.db, "pets",
		func() { s.household(ada()) },
		func() { s.wantAlerts(map[string]pet.News{"a": {Hungry: true}}) })
}

func TestMetricsHearOfWholeTicksAndPendingAlerts(t *testing.T) {
	s, ticks := newTestStore(t, 96), 0
	s.restart(Options{Tick: time.Minute, StarveTicks: 96, Ticked: func(time.Duration) { ticks++ }})
	s.adopt(ada(), "tiger", "a")
	for range 2 * 41 {
		s.pass(30 * time.Second)
	}
	pending, err := s.PendingAlerts(s.ctx)
	s.must(err)
	if ticks != 41 || pending != 1 {
		t.Errorf("%d ticks and %d alerts", ticks, pending)
	}
}
