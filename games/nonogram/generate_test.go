package nonogram

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"recess/internal/proptest"
)

// anyPuzzle generates a random puzzle whose sides have at most longest cells.
func anyPuzzle(t *rapid.T, longest int) Puzzle {
	side := rapid.IntRange(MinGenerated, longest)
	puzzle, err := Generate(Size{side.Draw(t, "width"), side.Draw(t, "height")}, rapid.Uint64().Draw(t, "seed"))
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func mustGenerate(t *testing.T, size Size, seed uint64) Puzzle {
	t.Helper()
	puzzle, err := Generate(size, seed)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func TestExhaustiveSearchFindsOneSolution(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t, 10)
		if all := everySolution(p.Clues, nil); len(all) != 1 || !slices.Equal(all[0], p.Goal.Rows()) {
			t.Fatalf("the goal is %q, and the solutions are %q", p.Goal.Rows(), all)
		}
	})
}

func TestForcedMovesAloneReachTheGoal(t *testing.T) {
	sizes := []Size{{30, 30}, {30, 30}, {25, 18}, {20, 20}, {15, 15}, {5, 20}, {5, 30}, {30, 5}, {12, 27}}
	for seed, size := range sizes {
		p := mustGenerate(t, size, uint64(seed))
		if rows := solveByLineLogic(p.Clues); !slices.Equal(rows, p.Goal.Rows()) {
			t.Errorf("%v: line logic stops at\n%s", size, strings.Join(rows, "\n"))
		}
	}
}

func TestEverySizeIsHalfFullInBlobsWithNoSolidLine(t *testing.T) {
	for width := MinGenerated; width <= MaxGenerated; width++ {
		for height := MinGenerated; height <= MaxGenerated; height++ {
			seeds := max(2, 10_000/(width*width*height)) // small and narrow puzzles are the likeliest to fail
			for seed := range uint64(seeds) {
				checkShape(t, mustGenerate(t, Size{width, height}, seed), Size{width, height})
			}
		}
	}
}

func checkShape(t *testing.T, p Puzzle, size Size) {
	t.Helper()
	rows := p.Goal.Rows()
	black, pairs, alike := strings.Count(strings.Join(rows, ""), "1"), 0, 0
	clues := slices.Concat(p.Clues[Row], p.Clues[Column])
	for i, line := range slices.Concat(rows, transpose(rows)) {
		isSolid := !strings.Contains(line, "0") || len(clues[i]) == 0
		if isSolid || !slices.Equal(clues[i], runsIn(line)) {
			t.Fatalf("%q has the line %s, with the clue %v", rows, line, clues[i])
		}
		for x := range len(line) - 1 {
			pairs++
			if line[x] == line[x+1] {
				alike++
			}
		}
	}
	isAboutHalfBlack := 10*black >= 4*size.Area() && 10*black <= 6*size.Area()
	if p.Size() != size || !isAboutHalfBlack || 10*alike < 6*pairs || p.Grade() == Guessing {
		t.Fatalf("%q, for %v, has %d black cells and %d of %d pairs alike, and is %s",
			rows, size, black, alike, pairs, p.Grade())
	}
}

// People note seeds for their lectures, so this must hold on every machine and in every version.
func TestSeedsKeepTheirPuzzles(t *testing.T) {
	want := []string{"01000", "11000", "10000", "11101", "11011"}
	if got := mustGenerate(t, Size{5, 5}, 1).Goal.Rows(); !slices.Equal(got, want) {
		t.Errorf("seed 1 gives %q, want %q", got, want)
	}
	digest := sha256.New()
	for seed := range uint64(300) {
		size := Size{5 + int(seed%26), 30 - int(seed*7%26)}
		fmt.Fprint(digest, mustGenerate(t, size, seed<<40|seed).Goal.Rows())
	}
	if got, want := fmt.Sprintf("%.8x", digest.Sum(nil)), "c7416ab20c33cc0d"; got != want {
		t.Errorf("300 seeds give the digest %s, want %s", got, want)
	}
}

// The test draws the same drafts again, so the one after those thrown away must be the puzzle before its changes.
func TestTheHistoryAccountsForEveryDraftAndEveryChangedCell(t *testing.T) {
	var total History
	for seed := uint64(4800); seed < 5200; seed++ { // these include a grid that is thrown away as unbalanced
		size := Size{5, 5 + 5*int(seed%3)}
		puzzle, history, err := GenerateWithHistory(size, seed)
		if err != nil {
			t.Fatal(err)
		}
		random := rand.NewPCG(seed, uint64(size.Width<<8|size.Height))
		for range history.ThrownAway() {
			newDraft(size, random)
		}
		kept, differences := newDraft(size, random), 0
		for y, row := range kept.rows {
			differences += row.xor(puzzle.Goal.rows[y]).count()
		}
		// A cell that was changed twice is as it began.
		if undone := history.Flipped + history.Blackened - differences; undone < 0 || undone%2 != 0 {
			t.Fatalf("%v, seed %d: %d cells differ, and the history is %+v", size, seed, differences, history)
		}
		total.Unbalanced += history.Unbalanced
		total.Speckled += history.Speckled
		total.Unrepaired += history.Unrepaired
	}
	if min(total.Unbalanced, total.Speckled, total.Unrepaired) == 0 {
		t.Errorf("some reason to throw a grid away never came up: %+v", total)
	}
}

// The figures are the runs in an average line of Pattern, the nonogram in Simon Tatham's puzzle collection.
func TestPuzzlesAreAtLeastAsIntricateAsPatterns(t *testing.T) {
	for size, patterns := range map[Size]float64{{10, 10}: 1.76, {20, 20}: 3.02, {30, 30}: 4.32, {5, 20}: 1.54} {
		runs, lines := 0, 0
		for seed := range uint64(100) {
			for _, clue := range mustGenerate(t, size, seed).Clues.All() {
				runs, lines = runs+len(clue), lines+1
			}
		}
		if mean := float64(runs) / float64(lines); mean < patterns {
			t.Errorf("%v has %.2f runs a line, and Pattern has %.2f", size, mean, patterns)
		}
	}
}

func TestGenerateRefusesOtherSizes(t *testing.T) {
	for _, size := range []Size{{4, 5}, {5, 4}, {31, 30}, {30, 31}, {}, {-5, 5}} {
		if _, err := Generate(size, 1); err == nil {
			t.Errorf("%v was generated", size)
		}
	}
}
