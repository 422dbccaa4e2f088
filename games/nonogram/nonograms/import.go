package nonograms

import (
	"context"
	"errors"
	"fmt"
	"time"

	"recess/games/nonogram"
	"recess/games/nonogram/nonfile"
	"recess/internal/textfile"
)

// searchLimits bound the work on a puzzle that needs guessing. A glance settles
// most of those, so that only the hard ones queue for a full search.
type searchLimits struct{ glance, queue, search time.Duration }

func usualLimits() searchLimits {
	return searchLimits{glance: 20 * time.Millisecond, queue: 10 * time.Second, search: 2 * time.Second}
}

// Import makes a board of a .non file, and saves nothing. It refuses with a *textfile.Error.
func (s *Store) Import(ctx context.Context, data []byte) (Board, error) {
	file, err := nonfile.Parse(data)
	if err != nil {
		return Board{}, err
	}
	puzzle, err := nonogram.Solve(file.Clues, file.Goal)
	if errors.Is(err, nonogram.ErrNeedsSearch) {
		puzzle, err = s.search(ctx, file)
	}
	if err != nil {
		return Board{}, file.Blame(err)
	}
	if daily, err := s.isDaily(ctx, puzzle); err != nil {
		return Board{}, err
	} else if daily {
		return Board{}, &textfile.Error{Reason: "it is today's daily puzzle, where hints and time are counted. It can be imported tomorrow"}
	}
	b := newBoard(puzzle)
	b.Credits = file.Credits
	return b, nil
}

func (s *Store) search(ctx context.Context, file nonfile.File) (nonogram.Puzzle, error) {
	within := func(limit time.Duration) (nonogram.Puzzle, error) {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return nonogram.Search(ctx, file.Clues, file.Goal)
	}
	if puzzle, err := within(s.limits.glance); !errors.Is(err, context.DeadlineExceeded) {
		return puzzle, err
	}

	queue, cancel := context.WithTimeout(ctx, s.limits.queue)
	defer cancel()
	if s.searches.Acquire(queue, 1) != nil {
		return nonogram.Puzzle{}, errors.New("it could not be checked, because other hard puzzles are being checked. Please try again in a minute")
	}
	defer s.searches.Release(1)
	puzzle, err := within(s.limits.search)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("it needs guessing, and could not be checked: %.0f seconds of search did not settle whether it has exactly one solution", s.limits.search.Seconds())
	}
	return puzzle, err
}
