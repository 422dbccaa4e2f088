package pets

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"
	"pgregory.net/rapid"

	"recess/games/pet"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// kennel is a Store whose clock and courier are worked by hand.
type kennel struct {
	*Store
	t   rapid.TB
	ctx context.Context
	now time.Time
}

func newKennel(t testing.TB, starveTicks pet.Tick) *kennel {
	t.Helper()
	return kennelOn(t, storetest.URL(t), starveTicks)
}

func kennelOn(t testing.TB, source string, starveTicks pet.Tick) *kennel {
	t.Helper()
	k := &kennel{Store: &Store{db: storetest.Open(t, source)}, t: t, ctx: t.Context()}
	k.restart(Options{Tick: time.Minute, StarveTicks: starveTicks})
	return k
}

func (k *kennel) must(err error) {
	k.t.Helper()
	if err != nil {
		k.t.Fatal(err)
	}
}

func (k *kennel) restart(options Options) {
	var err error
	k.Store, err = Open(k.ctx, k.db, options)
	k.must(err)
	k.now = time.Now()
	k.exec(`UPDATE pet_clock SET counted_at = $1`, k.now.UnixNano()) // as the first beat would
}

func (k *kennel) exec(statement string, args ...any) {
	k.t.Helper()
	_, err := k.db.ExecContext(k.ctx, statement, args...)
	k.must(err)
}

func (k *kennel) pass(d time.Duration) {
	k.now = k.now.Add(d)
	_, err := k.beat(k.ctx, k.now, d)
	k.must(err)
}

func (k *kennel) ticks(n int) {
	for range n {
		k.pass(k.options.Tick)
	}
}

// halfTick moves the clock on and stops there, as a crash would, with the pets that are due not yet settled.
func (k *kennel) halfTick() { k.exec(`UPDATE pet_clock SET tick = tick + 1`) }

func (k *kennel) adopt(owner Owner, kind pet.Kind, id string) {
	_, err := k.Adopt(k.ctx, owner, Adoption{ID: id, ChannelID: "301", Kind: kind, Name: id})
	k.must(err)
}

func (k *kennel) household(owner Owner) Household {
	h, err := k.Household(k.ctx, owner)
	k.must(err)
	return h
}

func (k *kennel) setPaused(guildID string, paused bool) { k.setStopped(guildID, pausedByTA, paused) }

func (k *kennel) setStopped(guildID string, reason stopReason, stopped bool) {
	change := k.endStop
	if stopped {
		change = k.stop
	}
	k.must(store.InTx(k.ctx, k.db, func(tx *sql.Tx) error { return change(k.ctx, tx, guildID, reason) }))
}

func (k *kennel) setMuted(owner Owner, muted bool) {
	change := k.ResumeOwner
	if muted {
		change = k.PauseOwner
	}
	k.must(store.InTx(k.ctx, k.db, func(tx *sql.Tx) error { return change(k.ctx, tx, owner.GuildID, owner.UserID) }))
}

// inbox is a Notifier that never fails.
type inbox chan Alert

func (inbox) OpenDM(context.Context, string) (string, error) { return "9", nil }

func (i inbox) Notify(_ context.Context, alert Alert) error {
	i <- alert
	return nil
}

// alerts empties the outbox, and returns each alert as the news of its pets by id.
func (k *kennel) alerts() (sent []map[string]pet.News) {
	box := make(inbox, 1)
	c := &courier{Store: k.Store, notifier: box, log: slog.New(slog.DiscardHandler)}
	for {
		next, wait, err := c.take(k.ctx)
		if k.must(err); wait > 0 {
			return sent
		}
		if next != nil {
			c.send(k.ctx, *next)
		}
		if len(box) > 0 {
			news := map[string]pet.News{}
			for _, n := range (<-box).News {
				news[n.Pet.ID] = n.News
			}
			sent = append(sent, news)
		}
	}
}

func (k *kennel) wantAlerts(want ...map[string]pet.News) {
	k.t.Helper()
	if diff := cmp.Diff(want, k.alerts()); diff != "" {
		k.t.Fatalf("alerts (-want +got):\n%s", diff)
	}
}

func ada() Owner { return Owner{GuildID: "100", UserID: "21"} }

func TestAPressBetweenATickAndItsWorkLosesNothing(t *testing.T) {
	k := newKennel(t, 1)
	k.adopt(ada(), "tiger", "a")
	k.ticks(40)
	k.halfTick()
	_, err := k.Care(k.ctx, ada(), "a", pet.Play)
	k.must(err)
	k.wantAlerts(map[string]pet.News{"a": {Hungry: true}})
	k.ticks(9)
	k.halfTick()
	if _, err := k.Care(k.ctx, ada(), "a", pet.Feed); err == nil {
		t.Error("a starved pet was fed")
	}
	k.ticks(1)
	k.wantAlerts(map[string]pet.News{"a": {Died: true}})
}

func TestMorePetsThanABatchFallDueTogether(t *testing.T) {
	k := newKennel(t, 96)
	const owners = 12
	for n := range owners * MaxLiving {
		k.adopt(Owner{GuildID: "100", UserID: fmt.Sprint(n % owners)}, "tiger", fmt.Sprint(n))
	}
	k.ticks(40)
	k.halfTick()
	k.must(store.InTx(k.ctx, k.db, func(tx *sql.Tx) error { return k.settleBatch(k.ctx, tx) }))
	alerts := k.alerts()
	k.restart(k.options)
	k.ticks(1)
	if alerts = append(alerts, k.alerts()...); len(alerts) != owners {
		t.Fatalf("%d alerts", len(alerts))
	}
	for _, news := range alerts {
		if len(news) != MaxLiving {
			t.Errorf("an alert for %d pets", len(news))
		}
	}
}

func TestAPauseOrAMuteHoldsAPendingAlert(t *testing.T) {
	k := newKennel(t, 96)
	k.adopt(ada(), "tiger", "a")
	k.ticks(41)
	k.setPaused("100", true)
	k.ticks(3)
	k.wantAlerts()
	k.setMuted(ada(), true)
	k.setPaused("100", false)
	k.ticks(3)
	k.wantAlerts()
	k.setMuted(ada(), false)
	k.wantAlerts(map[string]pet.News{"a": {Hungry: true}})
}

func TestAnAdoptionThatAMuteOvertookStandsStill(t *testing.T) {
	k := newKennel(t, 96)
	k.exec(`INSERT INTO mod_servers (guild_id) VALUES ('100')`)
	k.exec(`INSERT INTO mod_mutes (guild_id, user_id, ends_at, reason) VALUES ('100', '21', $1, '')`, store.Millis(time.Now().Add(time.Hour)))
	k.setMuted(ada(), true)
	k.adopt(ada(), "tiger", "a")
	k.ticks(50)
	k.setMuted(ada(), false)
	k.ticks(41)
	k.wantAlerts(map[string]pet.News{"a": {Hungry: true}})
	if now := k.household(ada()).Clock.Now; now != 41 {
		t.Errorf("the pet is %d ticks old", now)
	}
}

func TestARepeatedAdoptionMakesOnePet(t *testing.T) {
	k := newKennel(t, 96)
	k.adopt(ada(), "tiger", "a")
	k.ticks(1)
	k.adopt(ada(), "tiger", "a")
	if h := k.household(ada()); len(h.Pets) != 1 || h.Pets[0].Hunger(h.Clock.Now) != 51 {
		t.Errorf("got %+v", h.Pets)
	}
}

func TestChangedSettings(t *testing.T) {
	k := newKennel(t, 96)
	k.adopt(ada(), "tiger", "a")
	k.ticks(60)
	k.pass(50 * time.Second)
	k.alerts()

	k.restart(Options{Tick: time.Second, StarveTicks: 5})
	if k.household(ada()).Pets[0].Dead {
		t.Error("the pet died without a tick")
	}
	k.pass(0)
	k.wantAlerts(map[string]pet.News{"a": {Died: true}})

	k.restart(Options{Tick: time.Second, StarveTicks: 96})
	if h := k.household(ada()); h.Clock.Now != 61 || !h.Pets[0].Dead {
		t.Errorf("at tick %d: %+v", h.Clock.Now, h.Pets)
	}
}

func TestTimeCountsOnceWhateverTheWallClockOrASecondCopyDoes(t *testing.T) {
	k := newKennel(t, 96)
	k.adopt(ada(), "tiger", "a")
	for _, jump := range []time.Duration{0, 24 * time.Hour, -48 * time.Hour} {
		k.now = k.now.Add(jump)
		k.pass(0)
		for range 4 {
			k.pass(30 * time.Second)
			_, err := k.beat(k.ctx, k.now, 30*time.Second)
			k.must(err)
		}
	}
	if now := k.household(ada()).Clock.Now; now != 6 {
		t.Errorf("tick %d after six minutes", now)
	}
}

func TestATickReadsPetsThroughTheIndexAlone(t *testing.T) {
	k := kennelOn(t, storetest.File(t), 96)
	for _, query := range []string{readClock, dueOwners} {
		if plan := storetest.Plan(t, k.db, query, dueBatch); strings.Contains(plan, "SCAN pets") || !strings.Contains(plan, "INDEX pets_by_due (due<?)") {
			t.Errorf("the plan of %s is:\n%s", query, plan)
		}
	}
}

func TestAFarTickHasATimestamp(t *testing.T) {
	c := Clock{Options: Options{Tick: 1000 * time.Hour}, nextTick: time.Unix(5, 1)}
	if got := c.Unix(1_000_001); got != 6+3600*1_000_000_000 {
		t.Errorf("got %d", got)
	}
}
