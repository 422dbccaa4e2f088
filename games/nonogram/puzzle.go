// Package nonogram makes, solves and plays nonograms: pictures that are hidden behind
// the lengths of the black runs in each row and column.
//
// Read line.go for the logic of one line, solver.go for how the lines inform
// each other, and generate.go for how that makes every puzzle fair.
package nonogram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// The reasons why clues that fit their grid are no puzzle.
var (
	ErrBlank      = errors.New("it has no black cell")
	ErrNoSolution = errors.New("its clues contradict each other: no picture meets them all")
	// ErrNeedsSearch is not final: Search may still prove that the puzzle is sound.
	ErrNeedsSearch = errors.New("line logic cannot finish it")
)

// Puzzle is a set of clues that exactly one picture meets. It never changes.
type Puzzle struct {
	Clues Clues
	Goal  Grid
	Work  Work
}

// Solve makes a puzzle of clues by line logic, which is always quick. A goal, if
// there is one, must meet them. A fault in one line is a *LineError.
func Solve(clues Clues, goal *Grid) (Puzzle, error) {
	s, work, err := begin(clues, goal)
	if err != nil {
		return Puzzle{}, err
	}
	if s.unknown > 0 {
		return Puzzle{}, ErrNeedsSearch
	}
	return Puzzle{Clues: clues, Goal: s.picture(), Work: work}, nil
}

// Search is Solve with guessing, which can take exponential time. It
// fails with an *AmbiguousError, or with ctx's error if that ends first.
func Search(ctx context.Context, clues Clues, goal *Grid) (Puzzle, error) {
	s, work, err := begin(clues, goal)
	if err != nil {
		return Puzzle{}, err
	}
	only, err := onlySolution(ctx, s, goal)
	if err != nil {
		return Puzzle{}, err
	}
	return Puzzle{Clues: clues, Goal: only, Work: work}, nil
}

// begin takes line logic as far as it goes.
func begin(clues Clues, goal *Grid) (*solver, Work, error) {
	if err := clues.check(); err != nil {
		return nil, nil, err
	}
	if goal != nil {
		if err := clues.checkGoal(*goal); err != nil {
			return nil, nil, err
		}
	}
	s := newSolver(clues)
	work, broken := s.run()
	if broken != nil {
		return nil, nil, &LineError{*broken, "contradicts the other clues: they leave no way to place its runs"}
	}
	return s, work, nil
}

func (c Clues) checkGoal(goal Grid) error {
	if goal.Size != c.Size() {
		return fmt.Errorf("its goal is %v, and its clues are for %v", goal.Size, c.Size())
	}
	for line, runs := range goal.Clues().All() {
		if !slices.Equal(runs, c.Of(line)) {
			return &LineError{line, fmt.Sprintf("contradicts the goal: its clue is %v, and the goal has %v there", c.Of(line), runs)}
		}
	}
	return nil
}

// Size is that of the grid.
func (p Puzzle) Size() Size { return p.Goal.Size }

// Grade says how hard a puzzle is.
type Grade string

// The grades.
const (
	Easy     Grade = "easy"
	Medium   Grade = "medium"
	Hard     Grade = "hard"
	Guessing Grade = "needs guessing"
)

// The most passes that an easy and a medium puzzle take.
const (
	EasyPasses   = 4
	MediumPasses = 10
)

// Grade counts the solver's passes. Each rests on the one before, so more of them mean longer chains of reasoning.
func (p Puzzle) Grade() Grade {
	switch passes := len(p.Work); {
	case p.Work[passes-1] < p.Goal.Area():
		return Guessing
	case passes <= EasyPasses:
		return Easy
	case passes <= MediumPasses:
		return Medium
	}
	return Hard
}

// savedPuzzle has no goal unless that took a search, since players can download what is saved about them.
type savedPuzzle struct {
	Rows    []Clue `json:"rows"`
	Columns []Clue `json:"columns"`
	Goal    *Grid  `json:"goal,omitempty"`
}

// MarshalJSON implements json.Marshaler.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	saved := savedPuzzle{Rows: p.Clues[Row], Columns: p.Clues[Column]}
	if p.Grade() == Guessing {
		saved.Goal = &p.Goal
	}
	return json.Marshal(saved)
}

// UnmarshalJSON solves the puzzle again.
func (p *Puzzle) UnmarshalJSON(data []byte) error {
	var saved savedPuzzle
	err := json.Unmarshal(data, &saved)
	if err != nil {
		return err
	}
	clues := Clues{Row: saved.Rows, Column: saved.Columns}
	if saved.Goal == nil {
		*p, err = Solve(clues, nil)
		return err
	}
	_, work, err := begin(clues, saved.Goal)
	*p = Puzzle{Clues: clues, Goal: *saved.Goal, Work: work}
	return err
}
