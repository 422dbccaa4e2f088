package pets

import (
	"errors"
	"fmt"
	"testing"

	"recess/games/pet"
)

func TestDeadPetsCountTowardsALimitUntilTheyAreReleased(t *testing.T) {
	s := newTestStore(t, 1)
	for n := range MaxKept {
		s.adopt(ada(), "tiger", fmt.Sprint(n))
		if (n+1)%MaxLiving == 0 {
			s.ticks(51)
		}
	}
	_, err := s.Adopt(s.ctx, ada(), Adoption{ID: "more", Kind: "tiger", Name: "more"})
	if !errors.Is(err, ErrTooManyKept) {
		t.Fatalf("got %v", err)
	}
	_, err = s.Release(s.ctx, ada(), "0")
	s.must(err)
	s.adopt(ada(), "tiger", "more")
	if h := s.household(ada()); len(h.Pets) != MaxKept || len(h.Living()) != 1 {
		t.Errorf("%d pets, of which %d are alive", len(h.Pets), len(h.Living()))
	}
}

func TestAlertsDoNotPileUpWhileNoneIsSent(t *testing.T) {
	s := newTestStore(t, 96)
	s.adopt(ada(), "tiger", "a")
	for range 3 {
		s.ticks(pet.Needy)
		_, err := s.Care(s.ctx, ada(), "a", pet.Feed)
		s.must(err)
	}
	s.ticks(pet.Needy)
	waiting, err := s.PendingAlerts(s.ctx)
	s.must(err)
	if waiting != 2 {
		t.Errorf("%d alerts wait", waiting)
	}
	s.wantAlerts(map[string]pet.News{"a": {Bored: true}}, map[string]pet.News{"a": {Hungry: true}})
}

func TestCountsDoNotWaitForTheConnectionsOfMoves(t *testing.T) {
	s := newTestStore(t, 96)
	s.adopt(ada(), "tiger", "a")
	s.ticks(41)
	s.must(s.db.DB.Close())
	waiting, err := s.PendingAlerts(s.ctx)
	s.must(err)
	living, err := s.CountLiving(s.ctx, ada().GuildID)
	s.must(err)
	if waiting != 1 || living != 1 {
		t.Errorf("%d alerts and %d pets", waiting, living)
	}
}
