package pet_test

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"recess/games/pet"
	"recess/games/pet/pettest"
	"recess/internal/proptest"
)

func adopt(t rapid.TB, kind pet.Kind, now pet.Tick) pet.Pet {
	t.Helper()
	p, err := pet.Adopt(kind, now)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestDerivedValuesEqualATickByTickSimulation(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		traits := rapid.SampledFrom(pet.Kinds()).Draw(t, "kind")
		starve := pet.Tick(rapid.IntRange(1, 120).Draw(t, "starve"))
		now := pet.Tick(rapid.Int64Range(0, 1<<40).Draw(t, "start"))
		p, model := adopt(t, traits.Kind, now), pettest.Adopt(traits, int(starve))

		t.Repeat(map[string]func(*rapid.T){
			"wait": func(t *rapid.T) {
				for range rapid.IntRange(1, 110).Draw(t, "ticks") {
					// The pet is looked at only when it said that it would have news.
					due := p.NextEvent(now, starve)
					now++
					var news pet.News
					if now == due && !p.Dead {
						p = p.Age(now, starve)
						news = p.NewsAt(now)
						if news == (pet.News{}) {
							t.Fatalf("due at tick %d with no news", now)
						}
					}
					if want := model.Tick(); news != want {
						t.Fatalf("tick %d: got %+v, want %+v", now, news, want)
					}
				}
			},
			"care": func(t *rapid.T) {
				care := rapid.SampledFrom([]pet.Care{pet.Feed, pet.Play, pet.Read}).Draw(t, "care")
				var err error
				p, err = p.AfterCare(care, now)
				if errors.Is(err, pet.ErrDead) != model.Dead {
					t.Fatalf("got %v for %+v", err, model)
				}
				model.Care(care)
			},
			"": func(t *rapid.T) {
				if got := pettest.StateOf(p, now); got != model.State {
					t.Fatalf("tick %d: got %+v, want %+v", now, got, model.State)
				}
			},
		})
	})
}

func TestATigersLife(t *testing.T) {
	tiger := adopt(t, "tiger", 0)
	if got := pettest.StateOf(tiger, 0); got != (pettest.State{Hunger: 50, Boredom: 10, Intelligence: 10}) {
		t.Errorf("it starts as %+v", got)
	}
	var events []pet.Tick
	for now := pet.Tick(0); !tiger.Dead; events = append(events, now) {
		now = tiger.NextEvent(now, 96)
		tiger = tiger.Age(now, 96)
	}
	if got := fmt.Sprint(events); got != "[41 81 146]" {
		t.Errorf("it has news at the ticks %s", got)
	}
}

func TestEachKindIsItsOwnAndStartsWell(t *testing.T) {
	seen := map[string]bool{}
	for _, k := range pet.Kinds() {
		numbers := fmt.Sprint(k.Intelligence, k.Hunger, k.Boredom)
		for _, trait := range []string{string(k.Kind), k.Face, k.Greeting, numbers} {
			if seen[trait] || trait == "" {
				t.Errorf("%s shares or lacks %q", k.Kind, trait)
			}
			seen[trait] = true
		}
		intelligenceInRange := k.Intelligence > 0 && k.Intelligence <= pet.MaxIntelligence
		needsInRange := min(k.Hunger, k.Boredom) >= 0 && max(k.Hunger, k.Boredom) < pet.Needy
		if !intelligenceInRange || !needsInRange {
			t.Errorf("%s starts with %+v", k.Kind, k)
		}
	}
	if len(pet.Kinds()) < 5 {
		t.Errorf("only %d kinds", len(pet.Kinds()))
	}
	if _, err := pet.Adopt("dragon", 0); !errors.Is(err, pet.ErrUnknownKind) {
		t.Errorf("got %v for a dragon", err)
	}
}

func TestReadingCompoundsUpToTheLimit(t *testing.T) {
	wantAfter := map[int]float64{0: 10, 1: 10.06, 2: 10.12036, 452: 10 * math.Pow(1.006, 452), 453: 150, 999: 150}
	for reads, want := range wantAfter {
		if got := pet.AfterReads(10, reads); math.Abs(got-want) > 1e-9 {
			t.Errorf("after %d reads: got %v, want %v", reads, got, want)
		}
	}
	proptest.Check(t, func(t *rapid.T) {
		start := rapid.Float64Range(1, pet.MaxIntelligence).Draw(t, "start")
		left := pet.ReadsLeft(start)
		tooFew := pet.AfterReads(start, left) != pet.MaxIntelligence
		tooMany := left > 0 && pet.AfterReads(start, left-1) == pet.MaxIntelligence
		if tooFew || tooMany {
			t.Fatalf("%d reads left", left)
		}
	})
}

func TestMoods(t *testing.T) {
	for _, c := range []struct {
		hunger, boredom pet.Tick
		want            pet.Mood
	}{
		{30, 30, pet.Happy},
		{0, 31, pet.Content},
		{60, 0, pet.Content},
		{61, 61, pet.Peckish},
		{61, 90, pet.Restless},
		{91, 0, pet.Miserable},
		{99, 100, pet.Miserable},
		{100, 0, pet.Starving},
	} {
		if got := (pet.Pet{FedAt: -c.hunger, PlayedAt: -c.boredom}).Mood(0); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
