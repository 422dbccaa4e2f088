package pets

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"recess/games/pet"
	"recess/games/pet/pettest"
	"recess/internal/proptest"
)

// The same property as in games/pet, through the database, its index and the alert queue.
func TestStoredPetsAndTheirAlertsEqualATickByTickSimulation(t *testing.T) {
	s := newTestStore(t, 20)
	owners := []Owner{ada(), {GuildID: "101", UserID: "21"}, {GuildID: "100", UserID: "22"}}
	proptest.Check(t, func(t *rapid.T) {
		s.t = t
		s.exec(`DELETE FROM pet_servers`)
		models, muted := make([][]*pettest.Model, len(owners)), make([]bool, len(owners))
		stops := map[string]map[stopReason]bool{"100": {}, "101": {}}
		id := func(owner, n int) string { return fmt.Sprint(owner, "-", n) }

		wait := func(ticks int) {
			for range ticks {
				s.ticks(1)
				want := map[string]pet.News{}
				for owner := range owners {
					for n, model := range models[owner] {
						stop := stops[owners[owner].GuildID]
						if muted[owner] || stop[pausedByTA] || stop[shardDown] || stop[botRemoved] {
							continue
						}
						if news := model.Tick(); news != (pet.News{}) {
							want[id(owner, n)] = news
						}
					}
				}
				if len(want) > 0 {
					checkNews(t, want, s.alerts())
				}
			}
			s.wantAlerts()
		}

		for range 12 {
			owner := rapid.IntRange(0, len(owners)-1).Draw(t, "owner")
			switch step := rapid.IntRange(0, 9).Draw(t, "step"); {
			case len(models[owner]) == 0 || step == 0 && len(models[owner]) < MaxLiving:
				traits := rapid.SampledFrom(pet.Kinds()).Draw(t, "kind")
				s.adopt(owners[owner], traits.Kind, id(owner, len(models[owner])))
				models[owner] = append(models[owner], pettest.Adopt(traits, int(s.options.StarveTicks)))
			case step == 8:
				s.restart(s.options)
			case step > 5:
				guildID := owners[owner].GuildID
				reason := rapid.SampledFrom([]stopReason{pausedByTA, shardDown, botRemoved}).Draw(t, "reason")
				stops[guildID][reason] = rapid.Bool().Draw(t, "stopped")
				s.setStopped(guildID, reason, stops[guildID][reason])
			case step > 3:
				muted[owner] = rapid.Bool().Draw(t, "muted")
				s.setMuted(owners[owner], muted[owner])
			default:
				n := rapid.IntRange(0, len(models[owner])-1).Draw(t, "pet")
				care := rapid.SampledFrom([]pet.Care{pet.Feed, pet.Play, pet.Read}).Draw(t, "care")
				if _, err := s.Care(s.ctx, owners[owner], id(owner, n), care); !errors.Is(err, pet.ErrDead) {
					s.must(err)
				}
				models[owner][n].Care(care)
			}
			wait(rapid.SampledFrom([]int{0, 1, 5, 20, 41}).Draw(t, "ticks"))

			h := s.household(owners[owner])
			for n, model := range models[owner] {
				if p, _ := h.Pet(id(owner, n)); pettest.StateOf(p.Pet, h.Clock.Now) != model.State {
					t.Fatalf("tick %d: got %+v, want %+v", h.Clock.Now, p, model.State)
				}
			}
		}
	})
}

// checkNews checks that all the news came, in one alert for each owner. A pet's id starts with its
// owner's number.
func checkNews(t *rapid.T, want map[string]pet.News, alerts []map[string]pet.News) {
	got := map[string]pet.News{}
	var owners []byte
	for _, alert := range alerts {
		for id, news := range alert {
			got[id], owners = news, append(owners, id[0])
		}
	}
	slices.Sort(owners)
	if diff := cmp.Diff(want, got); diff != "" || len(alerts) != len(slices.Compact(owners)) {
		t.Fatalf("%d alerts (-want +got):\n%s", len(alerts), diff)
	}
}
