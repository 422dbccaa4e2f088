package nonogram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"recess/internal/proptest"
)

func gridOf(t *testing.T, rows ...string) Grid {
	t.Helper()
	grid, err := ReadGrid(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

func randomGrid(random *rand.Rand, size Size, percent int) Grid {
	grid := newGrid(size)
	for c := range size.Cells() {
		grid.set(c, random.IntN(100) < percent)
	}
	return grid
}

// guessingPuzzle has one solution, though no line says anything at first.
func guessingPuzzle(t *testing.T) Puzzle {
	t.Helper()
	p, err := Search(t.Context(), gridOf(t, "0100", "1100", "0011", "1001").Clues(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if p.Grade() != Guessing {
		t.Fatalf("%v is %s", p, p.Grade())
	}
	return p
}

func TestSearchAgreesWithExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[string]int{}
	for i := range 3000 {
		picture := randomGrid(random, Size{3 + i%4, 3 + i/4%4}, 35)
		clues, goal := picture.Clues(), &picture
		if i%3 > 0 {
			goal = nil
		}
		if i%3 == 2 { // the totals still agree, but there may be no picture
			clues[Row][0], clues[Row][1] = clues[Row][1], clues[Row][0]
		}
		if picture.Count() == 0 {
			continue
		}
		all := everySolution(clues, nil)
		p, err := Search(t.Context(), clues, goal)
		_, byLines := Solve(clues, goal)
		ambiguous, isAmbiguous := errors.AsType[*AmbiguousError](err)
		solved := err == nil
		solvedRight := solved && len(all) == 1 && slices.Equal(p.Goal.Rows(), all[0])
		switch {
		case len(all) == 0 && errors.Is(err, ErrNoSolution):
			seen["none, by search"]++
		case len(all) == 0 && errors.As(err, new(*LineError)):
			seen["none, by lines"]++
		case solvedRight && byLines == nil && p.Grade() != Guessing:
			seen["one, by lines"]++
		case solvedRight && errors.Is(byLines, ErrNeedsSearch) && p.Grade() == Guessing:
			seen["one, by search"]++
		case isAmbiguous && slices.ContainsFunc(all, func(s []string) bool {
			return s[ambiguous.Cell.Y][ambiguous.Cell.X] != all[0][ambiguous.Cell.Y][ambiguous.Cell.X]
		}):
			seen["several"]++
		default:
			t.Fatalf("%v has the solutions %q, but got %v and %v", clues, all, err, byLines)
		}

		// Search never gets as far as probing on puzzles this small, so try probing directly.
		start, _, err := runLineLogic(clues, nil)
		if err != nil {
			continue
		}
		probing := search{useProbing: true}
		err = probing.explore(t.Context(), start)
		foundSeveral, foundNone := err != nil, probing.found == nil
		if foundSeveral != (len(all) > 1) || foundNone != (len(all) == 0) {
			t.Fatalf("%v has the solutions %q, but probing got %v and %v", clues, all, probing.found, err)
		}
	}
	if len(seen) != 5 {
		t.Errorf("the puzzles covered only %v", seen)
	}
}

func TestSearchFindsTwoAmongVeryManySolutions(t *testing.T) {
	ones := slices.Repeat([]Clue{{1}}, MaxSide)
	if _, err := Search(t.Context(), Clues{ones, ones}, nil); !errors.As(err, new(*AmbiguousError)) {
		t.Errorf("got %v", err)
	}
}

// countdownContext is a context that ends after Err has been called a number of times.
type countdownContext struct {
	context.Context
	left int
}

func (c *countdownContext) Err() error {
	c.left--
	if c.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestSearchThatIsCutShortClaimsNothing(t *testing.T) {
	clues := guessingPuzzle(t).Clues
	start, _, _ := runLineLogic(clues, nil)
	for _, probing := range []bool{false, true} {
		whole := &countdownContext{t.Context(), 1000}
		if err := (&search{useProbing: probing}).explore(whole, start); err != nil {
			t.Fatal(err)
		}
		for left := range 1000 - whole.left {
			err := (&search{useProbing: probing}).explore(&countdownContext{t.Context(), left}, start)
			if !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("probing %v, cut after %d steps: got %v", probing, left, err)
			}
		}
	}
	hard := randomGrid(rand.New(rand.NewPCG(1, 2)), Size{40, 40}, 35).Clues()
	_, err := Search(&countdownContext{t.Context(), 3 * maxBlindGuesses}, hard, nil)
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestSolveNamesTheFault(t *testing.T) {
	for want, c := range map[string]struct {
		clues Clues
		goal  *Grid
	}{
		"it is 0×0":     {},
		"it is 101×1":   {clues: Clues{{{}}, make([]Clue, 101)}},
		"no black cell": {clues: Clues{{{}}, {{}}}},
		"Row 1 has 2 cells, and its clue does not":      {clues: Clues{{{1, 1}}, {{1}, {1}}}},
		"Column B has 1 cell, and its clue does not":    {clues: Clues{{{2}}, {{1}, {2}}}},
		"add up to 2 black cells, and the columns to 1": {clues: Clues{{{2}}, {{1}, {}}}},
		"Column B contradicts the other clues":          {clues: Clues{{{1, 1}}, {{1}, {1}, {}}}},
		"its clue is 1, and the goal has 2 there":       {Clues{{{1}}, {{1}, {}}}, new(gridOf(t, "11"))},
		"Column A contradicts the goal":                 {Clues{{{1}}, {{1}, {}}}, new(gridOf(t, "01"))},
		"its goal is 1×1":                               {Clues{{{1}}, {{1}, {}}}, new(gridOf(t, "1"))},
	} {
		if _, err := Solve(c.clues, c.goal); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestGradeCountsThePasses(t *testing.T) {
	p, err := Solve(gridOf(t, "111", "010", "000").Clues(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(p.Work, Work{6, 9}) {
		t.Errorf("rows 1 and 3 come first, and the columns do the rest; got %v", p.Work)
	}
	for passes, want := range map[int]Grade{1: Easy, 4: Easy, 5: Medium, 10: Medium, 11: Hard} {
		if p.Work = append(make(Work, passes-1), 9); p.Grade() != want {
			t.Errorf("%d passes are %s, want %s", passes, p.Grade(), want)
		}
	}
}

func TestASavedPuzzleComesBackWholeAndHidesItsGoal(t *testing.T) {
	guessing := guessingPuzzle(t)
	proptest.Check(t, func(t *rapid.T) {
		for _, p := range []Puzzle{anyPuzzle(t, MaxGenerated), guessing} {
			saved, err := json.Marshal(p)
			var loaded Puzzle
			if err := errors.Join(err, json.Unmarshal(saved, &loaded)); err != nil {
				t.Fatal(err)
			}
			hasGoal := strings.Contains(string(saved), "goal")
			if !loaded.Goal.Equal(p.Goal) || !slices.Equal(loaded.Work, p.Work) || hasGoal != (p.Grade() == Guessing) {
				t.Fatalf("%v was saved as %s, and came back as %v", p, saved, loaded)
			}
		}
	})
}

func TestSureCellsAreWhatEveryArrangementShares(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		line := rapid.StringMatching(`[01]{1,14}`).Draw(t, "line")
		clue := runsIn(line)
		common := commonCells(arrangements(clue, strings.Repeat(".", len(line))))
		var shared []int
		for position := range knownOf(common).black.positions() {
			shared = append(shared, position+1)
		}
		if got := SureCells(clue, len(line)); !slices.Equal(got, shared) {
			t.Fatalf("%v in %d cells: got %v, want %v", clue, len(line), got, shared)
		}
	})
}
