package nonogram

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"recess/internal/proptest"
)

func gameOf(t *testing.T, rows ...string) Game {
	t.Helper()
	p, err := Solve(gridOf(t, rows...).Clues(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return NewGame(p)
}

func play(t *testing.T, g Game, mark Mark, typed string) Game {
	t.Helper()
	cells, err := ParseCells(typed, g.Puzzle.Size())
	if err != nil {
		t.Fatal(err)
	}
	if g, err = g.Play(Move{}.Add(mark, cells...)); err != nil {
		t.Fatal(err)
	}
	return g
}

func anyMove(t *rapid.T, size Size) Move {
	cells := rapid.SliceOfN(rapid.SampledFrom(slices.Collect(size.Cells())), 0, 3)
	return Move{Clear: cells.Draw(t, "clear"), Cross: cells.Draw(t, "cross"), Fill: cells.Draw(t, "fill")}
}

func marksOf(g Game) (marks []Mark) {
	for c := range g.Black.Cells() {
		marks = append(marks, g.At(c))
	}
	return marks
}

// saveAndLoad returns a game as it comes back from JSON.
func saveAndLoad(t *rapid.T, g Game) (loaded Game) {
	saved, err := json.Marshal(g)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(saved, &loaded); err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestOnlyTheBlackCellsDecideTheWin(t *testing.T) {
	g := play(t, play(t, gameOf(t, "110", "010"), Cross, "A1:C2"), Fill, "A1-B1 B2-C2")
	meetsRightLines := g.MatchesClue(Line{Row, 0}) && g.MatchesClue(Line{Column, 1})
	meetsWrongLine := g.MatchesClue(Line{Row, 1}) || g.MatchesClue(Line{Column, 2})
	if g.Solved() || !meetsRightLines || meetsWrongLine {
		t.Fatalf("C2 is wrong, and spoils only its own lines: %v", marksOf(g))
	}
	if g = play(t, g, Clear, "C2"); !g.Solved() || g.Moves != 3 {
		t.Fatalf("solved %v in %d moves", g.Solved(), g.Moves)
	}
	_, playing := g.Play(Move{Fill: Cells{{2, 1}}})
	_, undoing := g.Undo()
	_, hinting := g.AskHint()
	if !errors.Is(playing, ErrSolved) || !errors.Is(undoing, ErrSolved) || !errors.Is(hinting, ErrSolved) {
		t.Errorf("after the end, got %v, %v and %v", playing, undoing, hinting)
	}
}

func TestACellOffTheBoardRefusesTheWholeMove(t *testing.T) {
	for _, off := range []Cell{{-1, 0}, {0, -1}, {3, 0}, {0, 2}} {
		g, err := gameOf(t, "110", "010").Play(Move{Fill: Cells{{0, 0}}, Cross: Cells{off}})
		if err == nil {
			t.Errorf("%d, %d was accepted", off.X, off.Y)
		}
		if g.Black.Count() > 0 {
			t.Errorf("%d, %d: the rest of the move was made", off.X, off.Y)
		}
	}
}

func TestMovesFollowAModelAndUndoRetracesThem(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g := NewGame(anyPuzzle(t, 7))
		size := g.Puzzle.Size()
		history := [][]Mark{marksOf(g)}
		for range 12 {
			move, before := anyMove(t, size), history[len(history)-1]
			want := slices.Clone(before)
			for i, cells := range []Cells{move.Clear, move.Cross, move.Fill} {
				for _, c := range cells {
					want[c.Y*size.Width+c.X] = []Mark{Clear, Cross, Fill}[i]
				}
			}
			next, err := g.Play(move)
			if err != nil {
				t.Fatal(err)
			}
			if !slices.Equal(want, before) {
				history = append(history, want)
			}
			if !slices.Equal(marksOf(g), before) {
				t.Fatal("a move changed the old game")
			}
			g = saveAndLoad(t, next)
			if !slices.Equal(marksOf(g), want) || g.Moves != len(history)-1 {
				t.Fatalf("after %v: %v, with %d moves; want %v", move, marksOf(g), g.Moves, want)
			}
		}
		for _, want := range slices.Backward(history[:len(history)-1]) {
			if g, _ = g.Undo(); !slices.Equal(marksOf(g), want) {
				t.Fatalf("undo gave %v, want %v", marksOf(g), want)
			}
		}
		if _, err := g.Undo(); !errors.Is(err, ErrNothingToUndo) {
			t.Fatalf("got %v", err)
		}
	})
}

func TestUndoForgetsTheOldestMovesPastItsLimit(t *testing.T) {
	g := NewGame(mustGenerate(t, Size{25, 20}, 1))
	for range 30 {
		g = play(t, play(t, g, Fill, "A1:Y20"), Cross, "A1:Y20")
	}
	if want := UndoCells / 500; len(g.Undos) != want || g.Moves != 60 {
		t.Errorf("%d of %d moves can be undone, want %d", len(g.Undos), g.Moves, want)
	}
}
