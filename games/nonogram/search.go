package nonogram

import (
	"context"
	"errors"
	"fmt"
)

// AmbiguousError means that more than one picture meets the clues.
type AmbiguousError struct {
	// Cell is black in one of them, and white in another.
	Cell Cell
}

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("it has several solutions: %v is black in one and white in another", e.Cell)
}

// Guessing blindly finds two solutions at once where there are many. After this
// many guesses the search starts again, and takes more care over each.
const blindGuesses = 5000

var errTooManyGuesses = errors.New("too many guesses")

// search tries both colours of a cell, and follows each with line logic. This is backtracking.
type search struct {
	found   *Grid
	careful bool
	guesses int
}

func onlySolution(ctx context.Context, start *solver, goal *Grid) (Grid, error) {
	s := search{found: goal}
	err := s.explore(ctx, start)
	if errors.Is(err, errTooManyGuesses) {
		s.careful = true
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

// explore visits every solution that agrees with a position, which is nil at a dead end. It stops at the second.
func (s *search) explore(ctx context.Context, position *solver) error {
	if err := ctx.Err(); err != nil || position == nil {
		return err
	}
	if position.unknown == 0 {
		return s.note(position.picture())
	}
	s.guesses++
	var branches [2]*solver
	switch {
	case s.careful:
		branches = s.probe(ctx, position)
	case s.guesses > blindGuesses:
		return errTooManyGuesses
	default:
		branches = s.guess(position, position.unknownCells()[0])
	}
	if err := s.explore(ctx, branches[0]); err != nil {
		return err
	}
	return s.explore(ctx, branches[1])
}

func (s *search) note(solution Grid) error {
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

// guess puts the colour of a known solution first, because a second solution is most often a small change to it.
func (s *search) guess(position *solver, c Cell) [2]*solver {
	black := s.found == nil || s.found.Has(c)
	return [2]*solver{position.supposing(c, black), position.supposing(c, !black)}
}

// probe tries every unknown cell. Where one colour breaks a clue, it keeps the other, and that
// leaves a single branch. If none does, it branches on the cell whose two colours settle the most.
func (s *search) probe(ctx context.Context, position *solver) (best [2]*solver) {
	start, bestGain := position, 0
	for _, c := range start.unknownCells() {
		if ctx.Err() != nil || position == nil {
			return [2]*solver{}
		}
		if !position.open(c.Y).has(c.X) {
			continue
		}
		switch branches := s.guess(position, c); {
		case branches[0] == nil:
			position = branches[1]
		case branches[1] == nil:
			position = branches[0]
		default:
			if gain := (position.unknown - branches[0].unknown) * (position.unknown - branches[1].unknown); gain > bestGain {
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
		for x := range s.open(y).each() {
			cells = append(cells, Cell{x, y})
		}
	}
	return cells
}
