package pets

import (
	"testing"
	"time"

	"recess/games/pet"
	"recess/internal/store/storetest"
)

func TestTheClockWaitsForAHouseholdThatIsBeingSaved(t *testing.T) {
	k := newKennel(t, 96)
	storetest.Overlap(t, k.db, "pets", func() { k.adopt(ada(), "tiger", "a") }, func() { k.ticks(42) })
	k.ticks(43 - int(k.household(ada()).Clock.Now))
	k.wantAlerts(map[string]pet.News{"a": {Hungry: true}})
}

func TestACourierThatIsWokenBeforeTheCommitFindsTheAlert(t *testing.T) {
	if !storetest.OnPostgres() {
		t.Skip("on SQLite's one connection, nothing can look before a commit")
	}
	k := newKennel(t, 96)
	k.adopt(ada(), "tiger", "a")
	k.ticks(40)
	k.halfTick()
	storetest.Overlap(t, k.db, "pets", func() { k.household(ada()) }, func() { k.wantAlerts(map[string]pet.News{"a": {Hungry: true}}) })
}

func TestMetricsHearOfWholeTicksAndPendingAlerts(t *testing.T) {
	k, ticks := newKennel(t, 96), 0
	k.restart(Options{Tick: time.Minute, StarveTicks: 96, Ticked: func(time.Duration) { ticks++ }})
	k.adopt(ada(), "tiger", "a")
	for range 2 * 41 {
		k.pass(30 * time.Second)
	}
	if pending, err := k.PendingAlerts(k.ctx); ticks != 41 || pending != 1 || err != nil {
		t.Errorf("%d ticks and %d alerts: %v", ticks, pending, err)
	}
}
