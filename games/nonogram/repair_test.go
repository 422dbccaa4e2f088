package nonogram

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"recess/internal/proptest"
)

func noise(size Size, blackPercent int, seed uint64) Grid {
	random := rand.New(rand.NewPCG(seed, 0))
	return DrawGrid(size, func(Cell) bool { return random.IntN(100) < blackPercent })
}

// awkwardPictures are the largest pictures that people can draw, in the patterns that line logic likes least.
func awkwardPictures() map[string]Grid {
	size := Size{MaxGenerated, MaxGenerated}
	pictures := map[string]Grid{
		"checkerboard": DrawGrid(size, func(c Cell) bool { return (c.X+c.Y)%2 == 0 }),
		"diagonal":     DrawGrid(size, func(c Cell) bool { return c.X == c.Y }),
		"stripes":      DrawGrid(size, func(c Cell) bool { return (c.X+c.Y)%3 == 0 }),
		"blocks":       DrawGrid(size, func(c Cell) bool { return (c.X/2+c.Y/2)%3 == 0 }),
	}
	for _, percent := range []int{3, 15, 30, 40, 50} {
		pictures[fmt.Sprint("noise", percent)] = noise(size, percent, 1)
	}
	return pictures
}

func checkRepair(t rapid.TB, picture, repaired Grid, changed Cells) {
	t.Helper()
	puzzle, err := Solve(repaired.Clues(), nil)
	if err != nil || !puzzle.Goal.Equal(repaired) {
		t.Fatalf("%q became %q: %v", picture.Rows(), repaired.Rows(), err)
	}
	for c := range picture.Cells() {
		if slices.Contains(changed, c) != (picture.Has(c) != repaired.Has(c)) {
			t.Fatalf("%q became %q, and the changes are given as %v", picture.Rows(), repaired.Rows(), changed)
		}
	}
}

func TestUnsettledListsTheCellsOfASwitch(t *testing.T) {
	picture, _ := ReadGrid("1111", "0000", "1000", "0001")
	if got := Unsettled(picture); !slices.Equal(got, Cells{{0, 2}, {3, 2}, {0, 3}, {3, 3}}) {
		t.Errorf("got %v", got)
	}
	picture, _ = ReadGrid("1111", "0000", "1000", "1001")
	if got := Unsettled(picture); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}

// The oracle solves every grid of a size, and so knows how far each one is from the nearest puzzle.
func TestRepairChangesTheFewestCellsOfSmallGrids(t *testing.T) {
	size := Size{4, 4}
	gridOf := func(n int) Grid { return DrawGrid(size, func(c Cell) bool { return n>>(c.Y*size.Width+c.X)&1 == 1 }) }
	var puzzles, others []int
	for n := 1; n < 1<<size.Area(); n++ {
		if _, err := Solve(gridOf(n).Clues(), nil); err == nil {
			puzzles = append(puzzles, n)
		} else {
			others = append(others, n)
		}
	}
	for i := 0; i < len(others); i += 7 {
		fewest := size.Area()
		for _, puzzle := range puzzles {
			fewest = min(fewest, bits.OnesCount(uint(puzzle^others[i])))
		}
		picture := gridOf(others[i])
		repaired, changed := Repair(picture)
		checkRepair(t, picture, repaired, changed)
		if len(changed) != fewest {
			t.Fatalf("%q needs %d changes, and got %v", picture.Rows(), fewest, changed)
		}
	}
}

func TestRepairMakesAPuzzleOfAnyPicture(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 8)
		size := Size{side.Draw(t, "width"), side.Draw(t, "height")}
		picture := noise(size, rapid.IntRange(0, 100).Draw(t, "black"), rapid.Uint64().Draw(t, "seed"))
		before := picture.clone()
		repaired, changed := Repair(picture)
		if !picture.Equal(before) || (len(changed) == 0) != (len(Unsettled(picture)) == 0) {
			t.Fatalf("%q is now %q, with the changes %v", before.Rows(), picture.Rows(), changed)
		}
		if picture.Count() > 0 {
			checkRepair(t, picture, repaired, changed)
		}
	})
}

func TestRepairMendsAwkwardPictures(t *testing.T) {
	for name, picture := range awkwardPictures() {
		repaired, changed := Repair(picture)
		checkRepair(t, picture, repaired, changed)
		if len(changed) > picture.Area()/5 {
			t.Errorf("%s took %d changes", name, len(changed))
		}
	}
}

func TestRepairInMirrorKeepsSymmetry(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(2, 14)
		size := Size{side.Draw(t, "width"), side.Draw(t, "height")}
		mirrors := Symmetry{rapid.Bool().Draw(t, "left-right"), rapid.Bool().Draw(t, "top-bottom")}
		corner := noise(size, 30, rapid.Uint64().Draw(t, "seed"))
		corner.set(Cell{}, true)
		picture := DrawGrid(size, func(c Cell) bool { return corner.Has(mirrors.images(c, size)[0]) })
		repaired, changed := RepairInMirror(picture)
		checkRepair(t, picture, repaired, changed)
		if got := repaired.Symmetry(); mirrors.LeftRight && !got.LeftRight || mirrors.TopBottom && !got.TopBottom {
			t.Fatalf("%q became %q", picture.Rows(), repaired.Rows())
		}
	})
}

func BenchmarkRepair(b *testing.B) {
	for name, picture := range awkwardPictures() {
		b.Run(name, func(b *testing.B) {
			var changed Cells
			for b.Loop() {
				_, changed = Repair(picture)
			}
			b.ReportMetric(float64(len(changed)), "changes")
		})
	}
}
