package pets

import (
	"errors"
	"fmt"
	"testing"

	"recess/games/pet"
)

func TestDeadPetsCountTowardsALimitUntilTheyAreReleased(t *testing.T) {
	k := newKennel(t, 1)
	for n := range MaxKept {
		if k.adopt(ada(), "tiger", fmt.Sprint(n)); (n+1)%MaxLiving == 0 {
			k.ticks(51)
		}
	}
	if _, err := k.Adopt(k.ctx, ada(), Adoption{ID: "more", Kind: "tiger", Name: "more"}); !errors.Is(err, ErrTooManyKept) {
		t.Fatalf("got %v", err)
	}
	_, err := k.Release(k.ctx, ada(), "0")
	k.must(err)
	k.adopt(ada(), "tiger", "more")
	if h := k.household(ada()); len(h.Pets) != MaxKept || len(h.Living()) != 1 {
		t.Errorf("%d pets, of which %d are alive", len(h.Pets), len(h.Living()))
	}
}

func TestAlertsDoNotPileUpWhileNoneIsSent(t *testing.T) {
	k := newKennel(t, 96)
	k.adopt(ada(), "tiger", "a")
	for range 3 {
		k.ticks(pet.Needy)
		_, err := k.Care(k.ctx, ada(), "a", pet.Feed)
		k.must(err)
	}
	k.ticks(pet.Needy)
	if waiting, err := k.PendingAlerts(k.ctx); waiting != 2 || err != nil {
		t.Errorf("%d alerts wait: %v", waiting, err)
	}
	k.wantAlerts(map[string]pet.News{"a": {Bored: true}}, map[string]pet.News{"a": {Hungry: true}})
}

func TestCountsDoNotWaitForTheConnectionsOfMoves(t *testing.T) {
	k := newKennel(t, 96)
	k.adopt(ada(), "tiger", "a")
	k.ticks(41)
	k.must(k.db.DB.Close())
	waiting, err := k.PendingAlerts(k.ctx)
	k.must(err)
	census, err := k.Census(k.ctx, ada().GuildID)
	if k.must(err); waiting != 1 || census.Living != 1 {
		t.Errorf("%d alerts and %+v", waiting, census)
	}
}
