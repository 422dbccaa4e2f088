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

// testStore is a Store whose clock and alert sender are run by hand.
type testStore struct {
	*Store
	t   rapid.TB
	ctx context.Context
	now time.Time
}

func newTestStore(t testing.TB, starveTicks pet.Tick) *testStore {
	t.Helper()
	s := openTestStore(t, storetest.URL(t), starveTicks)
	if !storetest.OnPostgres() {
		// The tests commit thousands of ticks, and none cuts the power, so no commit need wait for the disk.
		s.exec(`PRAGMA synchronous = OFF`)
	}
	return s
}

func openTestStore(t testing.TB, source string, starveTicks pet.Tick) *testStore {
	t.Helper()
	s := &testStore{Store: &Store{db: storetest.Open(t, source)}, t: t, ctx: t.Context()}
	s.restart(Options{Tick: time.Minute, StarveTicks: starveTicks})
	return s
}

func (s *testStore) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *testStore) restart(options Options) {
	var err error
	s.Store, err = Open(s.ctx, s.db, options)
	s.must(err)
	s.now = time.Now()
	s.exec(`UPDATE pet_clock SET counted_at = $1`, s.now.UnixNano()) // as the clock's first save would
}

func (s *testStore) exec(statement string, args ...any) {
	s.t.Helper()
	_, err := s.db.ExecContext(s.ctx, statement, args...)
	s.must(err)
}

func (s *testStore) pass(d time.Duration) {
	s.now = s.now.Add(d)
	_, err := s.advanceClock(s.ctx, s.now, d)
	s.must(err)
}

func (s *testStore) ticks(n int) {
	for range n {
		s.pass(s.options.Tick)
	}
}

// crashMidTick moves the clock on and stops there, as a crash would, with the pets that are due not yet aged.
func (s *testStore) crashMidTick() { s.exec(`UPDATE pet_clock SET tick = tick + 1`) }

func (s *testStore) adopt(owner Owner, kind pet.Kind, id string) {
	_, err := s.Adopt(s.ctx, owner, Adoption{ID: id, ChannelID: "301", Kind: kind, Name: id})
	s.must(err)
}

func (s *testStore) household(owner Owner) Household {
	h, err := s.Household(s.ctx, owner)
	s.must(err)
	return h
}

func (s *testStore) setPaused(guildID string, paused bool) { s.setStopped(guildID, pausedByTA, paused) }

func (s *testStore) setStopped(guildID string, reason stopReason, stopped bool) {
	change := s.endStop
	if stopped {
		change = s.stop
	}
	s.must(store.InTx(s.ctx, s.db, func(tx *sql.Tx) error { return change(s.ctx, tx, guildID, reason) }))
}

func (s *testStore) setMuted(owner Owner, muted bool) {
	change := s.ResumeOwner
	if muted {
		change = s.PauseOwner
	}
	s.must(store.InTx(s.ctx, s.db, func(tx *sql.Tx) error { return change(s.ctx, tx, owner.GuildID, owner.UserID) }))
}

// inbox is a Notifier that never fails.
type inbox chan Alert

func (inbox) OpenDM(context.Context, string) (string, error) { return "9", nil }

func (i inbox) Notify(_ context.Context, alert Alert) error {
	i <- alert
	return nil
}

// alerts empties the alert queue, and returns each alert as the news of its pets by id.
func (s *testStore) alerts() (sent []map[string]pet.News) {
	box := make(inbox, 1)
	c := &alertSender{Store: s.Store, notifier: box, log: slog.New(slog.DiscardHandler)}
	for {
		next, wait, err := c.takeNext(s.ctx)
		s.must(err)
		if wait > 0 {
			return sent
		}
		if next != nil {
			c.send(s.ctx, *next)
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

func (s *testStore) wantAlerts(want ...map[string]pet.News) {
	s.t.Helper()
	if diff := cmp.Diff(want, s.alerts()); diff != "" {
		s.t.Fatalf("alerts (-want +got):\n%s", diff)
	}
}

func ada() Owner { return Owner{GuildID: "100", UserID: "21"} }

func TestAPressBetweenATickAndItsWorkLosesNothing(t *testing.T) {
	s := newTestStore(t, 1)
	s.adopt(ada(), "tiger", "a")
	s.ticks(40)
	s.crashMidTick()
	_, err := s.Care(s.ctx, ada(), "a", pet.Play)
	s.must(err)
	s.wantAlerts(map[string]pet.News{"a": {Hungry: true}})
	s.ticks(9)
	s.crashMidTick()
	if _, err := s.Care(s.ctx, ada(), "a", pet.Feed); err == nil {
		t.Error("a starved pet was fed")
	}
	s.ticks(1)
	s.wantAlerts(map[string]pet.News{"a": {Died: true}})
}

func TestMorePetsThanABatchFallDueTogether(t *testing.T) {
	s := newTestStore(t, 96)
	const owners = 12
	for n := range owners * MaxLiving {
		s.adopt(Owner{GuildID: "100", UserID: fmt.Sprint(n % owners)}, "tiger", fmt.Sprint(n))
	}
	s.ticks(40)
	s.crashMidTick()
	s.must(store.InTx(s.ctx, s.db, func(tx *sql.Tx) error { return s.processDueBatch(s.ctx, tx) }))
	alerts := s.alerts()
	s.restart(s.options)
	s.ticks(1)
	alerts = append(alerts, s.alerts()...)
	if len(alerts) != owners {
		t.Fatalf("%d alerts", len(alerts))
	}
	for _, news := range alerts {
		if len(news) != MaxLiving {
			t.Errorf("an alert for %d pets", len(news))
		}
	}
}

func TestAPauseOrAMuteHoldsAPendingAlert(t *testing.T) {
	s := newTestStore(t, 96)
	s.adopt(ada(), "tiger", "a")
	s.ticks(41)
	s.setPaused("100", true)
	s.ticks(3)
	s.wantAlerts()
	s.setMuted(ada(), true)
	s.setPaused("100", false)
	s.ticks(3)
	s.wantAlerts()
	s.setMuted(ada(), false)
	s.wantAlerts(map[string]pet.News{"a": {Hungry: true}})
}

func TestAnAdoptionThatAMuteOvertookStandsStill(t *testing.T) {
	s := newTestStore(t, 96)
	s.exec(`INSERT INTO mod_servers (guild_id) VALUES ('100')`)
	s.exec(`INSERT INTO mod_mutes (guild_id, user_id, ends_at, reason) VALUES ('100', '21', $1, '')`,
		store.Millis(time.Now().Add(time.Hour)))
	s.setMuted(ada(), true)
	s.adopt(ada(), "tiger", "a")
	s.ticks(50)
	s.setMuted(ada(), false)
	s.ticks(41)
	s.wantAlerts(map[string]pet.News{"a": {Hungry: true}})
	if now := s.household(ada()).Clock.Now; now != 41 {
		t.Errorf("the pet is %d ticks old", now)
	}
}

func TestARepeatedAdoptionMakesOnePet(t *testing.T) {
	s := newTestStore(t, 96)
	s.adopt(ada(), "tiger", "a")
	s.ticks(1)
	s.adopt(ada(), "tiger", "a")
	if h := s.household(ada()); len(h.Pets) != 1 || h.Pets[0].Hunger(h.Clock.Now) != 51 {
		t.Errorf("got %+v", h.Pets)
	}
}

func TestChangedSettings(t *testing.T) {
	s := newTestStore(t, 96)
	s.adopt(ada(), "tiger", "a")
	s.ticks(60)
	s.pass(50 * time.Second)
	s.alerts()

	s.restart(Options{Tick: time.Second, StarveTicks: 5})
	if s.household(ada()).Pets[0].Dead {
		t.Error("the pet died without a tick")
	}
	s.pass(0)
	s.wantAlerts(map[string]pet.News{"a": {Died: true}})

	s.restart(Options{Tick: time.Second, StarveTicks: 96})
	if h := s.household(ada()); h.Clock.Now != 61 || !h.Pets[0].Dead {
		t.Errorf("at tick %d: %+v", h.Clock.Now, h.Pets)
	}
}

func TestTimeCountsOnceWhateverTheWallClockOrASecondCopyDoes(t *testing.T) {
	s := newTestStore(t, 96)
	s.adopt(ada(), "tiger", "a")
	for _, jump := range []time.Duration{0, 24 * time.Hour, -48 * time.Hour} {
		s.now = s.now.Add(jump)
		s.pass(0)
		for range 4 {
			s.pass(30 * time.Second)
			_, err := s.advanceClock(s.ctx, s.now, 30*time.Second)
			s.must(err)
		}
	}
	if now := s.household(ada()).Clock.Now; now != 6 {
		t.Errorf("tick %d after six minutes", now)
	}
}

func TestATickReadsPetsThroughTheIndexAlone(t *testing.T) {
	s := openTestStore(t, storetest.MigratedFile(t), 96)
	for _, query := range []string{readClockQuery, dueOwnersQuery} {
		plan := storetest.Plan(t, s.db, query, dueBatchSize)
		if strings.Contains(plan, "SCAN pets") || !strings.Contains(plan, "INDEX pets_by_due (due<?)") {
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
