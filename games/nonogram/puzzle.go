package nonogram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// The reasons why clues that fit their grid still do not make a puzzle.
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

// Solve turns clues into a puzzle by line logic, which is always quick. The goal may be nil.
// If it is not, it must meet the clues. A fault in one line is a *LineError.
func Solve(clues Clues, goal *Grid) (Puzzle, error) {
	s, work, err := runLineLogic(clues, goal)
	if err != nil {
		return Puzzle{}, err
	}
	if s.unknown > 0 {
		return Puzzle{}, ErrNeedsSearch
	}
	return Puzzle{Clues: clues, Goal: s.picture(), Work: work}, nil
}

// Search is Solve with guessing, which can take exponential time. It
// fails with an *AmbiguousError if there are several solutions, or with ctx's error if ctx ends first.
func Search(ctx context.Context, clues Clues, goal *Grid) (Puzzle, error) {
	s, work, err := runLineLogic(clues, goal)
	if err != nil {
		return Puzzle{}, err
	}
	only, err := findOnlySolution(ctx, s, goal)
	if err != nil {
		return Puzzle{}, err
	}
	return Puzzle{Clues: clues, Goal: only, Work: work}, nil
}

// runLineLogic checks the clues and the goal, and then solves as much as it can without guessing.
func runLineLogic(clues Clues, goal *Grid) (*solver, Work, error) {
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
			reason := fmt.Sprintf("contradicts the goal: its clue is %v, and the goal has %v there", c.Of(line), runs)
			return &LineError{line, reason}
		}
	}
	return nil
}

// Size returns the size of the puzzle's grid.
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

// Grade rates a puzzle by the solver's passes. Each pass builds on the
// pass before, so more passes mean longer chains of reasoning.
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

// savedPuzzle is a puzzle as JSON. Players can download what is saved about
// them, so it has a goal only if finding the goal again would take a search.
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

// UnmarshalJSON implements json.Unmarshaler. It solves the puzzle again, to get its goal.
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
	_, work, err := runLineLogic(clues, saved.Goal)
	*p = Puzzle{Clues: clues, Goal: *saved.Goal, Work: work}
	return err
}
