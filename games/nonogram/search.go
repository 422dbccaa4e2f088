package nonogram

import (
	"context"
	"errors"
	"fmt"
)

// AmbiguousError means that more than one picture meets the clues.
type AmbiguousError struct {
	// Cell is black in one solution, and white in another.
	Cell Cell
}

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("it has several solutions: %v is black in one and white in another", e.Cell)
}

// maxBlindGuesses is how many guesses the search makes before it starts again with probing.
// Blind guessing comes first because it finds two solutions at once in a puzzle that has many.
const maxBlindGuesses = 5000

var errTooManyGuesses = errors.New("too many guesses")

// search tries both colours of a cell, and follows each with line logic. This is backtracking.
type search struct {
	found      *Grid // the first solution, or nil
	useProbing bool
	guesses    int
}

// findOnlySolution fails unless there is exactly one solution. The goal is a known solution, or nil.
func findOnlySolution(ctx context.Context, start *solver, goal *Grid) (Grid, error) {
	s := search{found: goal}
	err := s.explore(ctx, start)
	if errors.Is(err, errTooManyGuesses) {
		s.useProbing = true
		err = s.explore(ctx, start)
	}
	switch {
	case err != nil:
		return Grid{}, err
	case s.found == nil:
		return Grid{}, ErrNoSolution
	}
	return *s.found, nil
}

// explore visits the solutions that agree with a position, and fails at the second. A nil position is a dead end.
func (s *search) explore(ctx context.Context, position *solver) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if position == nil {
		return nil
	}
	if position.unknown == 0 {
		return s.recordSolution(position.picture())
	}
	s.guesses++
	var branches [2]*solver
	switch {
	case s.useProbing:
		branches = s.probe(ctx, position)
	case s.guesses > maxBlindGuesses:
		return errTooManyGuesses
	default:
		branches = s.guess(position, position.unknownCells()[0])
	}
	if err := s.explore(ctx, branches[0]); err != nil {
		return err
	}
	return s.explore(ctx, branches[1])
}

// recordSolution keeps the first solution. It fails with an *AmbiguousError for a different one.
func (s *search) recordSolution(solution Grid) error {
	if s.found == nil {
		s.found = &solution
	}
	for c := range solution.Cells() {
		if solution.Has(c) != s.found.Has(c) {
			return &AmbiguousError{c}
		}
	}
	return nil
}

// guess returns the two positions that follow from the two colours of a cell. The known solution's
// colour comes first, because a second solution is most often a small change to the first.
func (s *search) guess(position *solver, c Cell) [2]*solver {
	black := s.found == nil || s.found.Has(c)
	return [2]*solver{position.withGuess(c, black), position.withGuess(c, !black)}
}

// probe tries both colours of every unknown cell. Where one colour breaks a clue, probe keeps the other, and
// returns a single branch. If no colour breaks a clue, it branches on the cell whose colours settle the most cells.
func (s *search) probe(ctx context.Context, position *solver) (best [2]*solver) {
	start, bestGain := position, 0
	for _, c := range start.unknownCells() {
		if ctx.Err() != nil || position == nil {
			return [2]*solver{}
		}
		if !position.unknownInRow(c.Y).has(c.X) {
			continue
		}
		branches := s.guess(position, c)
		switch {
		case branches[0] == nil:
			position = branches[1]
		case branches[1] == nil:
			position = branches[0]
		default:
			gain := (position.unknown - branches[0].unknown) * (position.unknown - branches[1].unknown)
			if gain > bestGain {
				best, bestGain = branches, gain
			}
		}
	}
	if position != start {
		return [2]*solver{position}
	}
	return best
}

func (s *solver) unknownCells() []Cell {
	cells := make([]Cell, 0, s.unknown)
	for y := range s.size.Height {
		for x := range s.unknownInRow(y).positions() {
			cells = append(cells, Cell{x, y})
		}
	}
	return cells
}
