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

// searchLimits bound the time spent on a puzzle that needs guessing. A quick search
// settles most such puzzles, so only the hard ones wait in the queue for a full search.
type searchLimits struct{ quickSearch, queueWait, fullSearch time.Duration }

func defaultLimits() searchLimits {
	return searchLimits{quickSearch: 20 * time.Millisecond, queueWait: 10 * time.Second, fullSearch: 2 * time.Second}
}

// Import turns a .non file into a board, and saves nothing. It refuses a bad file with a *textfile.Error.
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
		return Board{}, file.LocateError(err)
	}
	isDaily, err := s.isDaily(ctx, puzzle)
	if err != nil {
		return Board{}, err
	}
	if isDaily {
		return Board{}, &textfile.Error{
			Reason: "it is today's daily puzzle, where hints and time are counted. It can be imported tomorrow",
		}
	}
	b := newBoard(puzzle)
	b.Credits = file.Credits
	return b, nil
}

// search checks a puzzle that needs guessing, within the store's limits.
func (s *Store) search(ctx context.Context, file nonfile.File) (nonogram.Puzzle, error) {
	searchFor := func(limit time.Duration) (nonogram.Puzzle, error) {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return nonogram.Search(ctx, file.Clues, file.Goal)
	}
	puzzle, err := searchFor(s.limits.quickSearch)
	if !errors.Is(err, context.DeadlineExceeded) {
		return puzzle, err
	}

	queue, cancel := context.WithTimeout(ctx, s.limits.queueWait)
	defer cancel()
	if err := s.searches.Acquire(queue, 1); err != nil {
		return nonogram.Puzzle{}, errors.New(
			"it could not be checked, because other hard puzzles are being checked. Please try again in a minute")
	}
	defer s.searches.Release(1)
	puzzle, err = searchFor(s.limits.fullSearch)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("it needs guessing, and could not be checked: "+
			"%.0f seconds of search did not settle whether it has exactly one solution", s.limits.fullSearch.Seconds())
	}
	return puzzle, err
}
