package garden_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"recess/games/garden"
)

// firstSeed is the least seed that homework gives.
const firstSeed = 1 << 62

func newBrief(tb testing.TB, n int) garden.Garden {
	tb.Helper()
	catalogue, err := garden.Catalogue()
	if err != nil {
		tb.Fatal(err)
	}
	brief, err := garden.NewBrief(catalogue, firstSeed+int64(n))
	if err != nil {
		tb.Fatal(err)
	}
	return brief
}

func warnings(g garden.Garden) (count int) {
	for i, hours := range g.ItemHours(garden.Equinox) {
		if item := g.Items[i]; !item.Suits(hours) || g.Overhangs(item) {
			count++
		}
	}
	return count
}

// rebuilt adds a brief's items to its empty plot, each at a spot. It reports false if the rules refuse one.
func rebuilt(brief garden.Garden, spots []garden.Point) (garden.Garden, bool) {
	g := garden.Garden{Length: brief.Length, Width: brief.Width, Latitude: brief.Latitude}
	for i, item := range brief.Items {
		var err error
		if g, err = g.Add(item, &spots[i].X, &spots[i].Y); err != nil {
			return g, false
		}
	}
	return g, true
}

func solves(brief garden.Garden, spots []garden.Point) bool {
	g, isLegal := rebuilt(brief, spots)
	return isLegal && warnings(g) == 0
}

func spotsOf(g garden.Garden) (spots []garden.Point) {
	for _, item := range g.Items {
		spots = append(spots, item.At)
	}
	return spots
}

func directions() []garden.Direction {
	return []garden.Direction{garden.North, garden.East, garden.South, garden.West}
}

func TestBriefsDifferStartBadlyAndCanBeSolved(t *testing.T) {
	seen := map[string]bool{}
	for n := range 100 {
		brief := newBrief(t, n)
		if _, isLegal := rebuilt(brief, spotsOf(brief)); !isLegal || warnings(brief) < 3 || brief.Thrives() {
			t.Fatalf("brief %d starts wrongly: %+v", n, brief)
		}
		if len(brief.Items) != 6 || len(brief.History) > 0 {
			t.Fatalf("brief %d needs six items that Undo cannot remove: %+v", n, brief)
		}
		solved, found := brief.Solve(firstSeed + int64(n))
		if !found || !solves(brief, spotsOf(solved)) {
			t.Fatalf("brief %d is not solved by %v", n, spotsOf(solved))
		}
		checkSlack(t, solved)

		puzzle, _ := rebuilt(brief, []garden.Point{{}, at(6, 1), at(6, 2), at(6, 3), at(6, 4), at(6, 5)})
		key := fmt.Sprint(puzzle.Length, puzzle.Width, puzzle.Latitude, puzzle.Items)
		if seen[key] {
			t.Errorf("brief %d has the plot and the items of an earlier one", n)
		}
		seen[key] = true
	}
}

func checkSlack(t *testing.T, solved garden.Garden) {
	t.Helper()
	for _, item := range solved.Items {
		for _, towards := range directions() {
			slipped, _ := solved.Nudge(item.Number, towards, m(0.2)) // an item that is blocked stays put
			if warnings(slipped) > 0 {
				t.Errorf("item %d cannot slip %s in %+v", item.Number, towards, solved)
			}
		}
	}
}

func TestASeedAlwaysGivesTheSameBrief(t *testing.T) {
	if first, second := newBrief(t, 7), newBrief(t, 7); !slices.Equal(first.Items, second.Items) {
		t.Errorf("got %+v, and then %+v", first, second)
	}
}

func TestBriefNeedsItsItemsInTheCatalogue(t *testing.T) {
	if _, err := garden.NewBrief(nil, firstSeed); err == nil {
		t.Error("an empty catalogue gave a brief")
	}
}

// TestBriefsResistBlindTricks logs how often each trick wins, which go test -v shows.
func TestBriefsResistBlindTricks(t *testing.T) {
	const count = 100
	var briefs, solutions []garden.Garden
	for n := range count {
		brief := newBrief(t, n)
		solved, _ := brief.Solve(firstSeed + int64(n))
		briefs, solutions = append(briefs, brief), append(solutions, solved)
	}
	// inARow puts the plants across the middle of the plot, with the sun lovers at the ends.
	inARow := func(gap garden.Length) func(int) bool {
		return func(n int) bool {
			spots := []garden.Point{{}}
			for _, place := range []garden.Length{-2, 2, -1, 1, 0} {
				spots = append(spots, garden.Point{X: briefs[n].Length/2 + place*gap, Y: briefs[n].Width / 2})
			}
			return solves(briefs[n], spots)
		}
	}
	for _, trick := range []struct {
		name     string
		mostWins int
		wins     func(n int) bool
	}{
		{"30 random presses", 3, func(n int) bool { return winsByChance(briefs[n], 30, uint64(n)) }},
		{"a classmate's answer", 15, func(n int) bool { return solves(briefs[n], spotsOf(solutions[(n+1)%count])) }},
		{"a heap of trunks", 0, inARow(m(0.1))},
		{"a row, 1.5 m apart", 33, inARow(m(1.5))},
		{"a row, 2 m apart", 33, inARow(m(2))},
	} {
		wins := 0
		for n := range count {
			if trick.wins(n) {
				wins++
			}
		}
		t.Logf("%s solves %d of %d briefs", trick.name, wins, count)
		if wins > trick.mostWins {
			t.Errorf("%s should solve at most %d", trick.name, trick.mostWins)
		}
	}
}

func winsByChance(g garden.Garden, presses int, seed uint64) bool {
	random := rand.New(rand.NewPCG(seed, 0))
	for range presses {
		g, _ = g.Nudge(1+random.IntN(len(g.Items)), directions()[random.IntN(4)], m(0.5)) // it may be blocked
		if g.Thrives() {
			return true
		}
	}
	return false
}

func BenchmarkNewBrief(b *testing.B) {
	for n := 0; b.Loop(); n++ {
		newBrief(b, n)
	}
}
