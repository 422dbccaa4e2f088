package nonograms

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/class/timezone"
	"recess/games/nonogram"
	"recess/internal/store"
)

// Day is the time of one daily puzzle in one server. It ends at midnight in the server's time zone.
//
// A change of zone never ends a puzzle on the spot. The puzzle runs on to the first midnight in the new zone
// that starts a later date than its own, and keeps its date until then.
type Day struct {
	// Date is written as in 2026-12-25.
	Date string
	zone timezone.Setting
	// goal is the picture of the day's puzzle. It is empty until someone opens the puzzle.
	goal nonogram.Grid
}

// Has reports whether a board is on the day's puzzle. The date is not enough to tell: a server that moves its zone
// west, just after a puzzle has ended, has that date again with a new puzzle.
func (d Day) Has(b Board) bool { return b.Day == d.Date && b.Puzzle.Goal.Equal(d.goal) }

// End is when the next daily puzzle comes.
func (d Day) End() time.Time {
	end := d.zone.NextMidnight(time.Now())
	for !d.isOverAt(end) {
		end = d.zone.NextMidnight(end)
	}
	return end
}

func (d Day) isOverAt(t time.Time) bool {
	lastDate := max(d.Date, d.zone.Date(d.zone.Since))
	return d.zone.Date(t) > lastDate
}

// Today returns a server's present day.
func (s *Store) Today(ctx context.Context, guildID string) (Day, error) {
	return readToday(ctx, s.db, guildID)
}

// readToday returns the day of a server's newest puzzle. If that is over, it returns a day that has no puzzle yet.
func readToday(ctx context.Context, db store.Querier, guildID string) (Day, error) {
	zone, err := timezone.Of(ctx, db, guildID)
	if err != nil {
		return Day{}, err
	}
	now := time.Now()
	fresh, newest := Day{Date: zone.Date(now), zone: zone}, Day{zone: zone}
	var puzzle nonogram.Puzzle
	err = db.QueryRowContext(ctx,
		`SELECT day, puzzle FROM nonogram_dailies WHERE guild_id = $1 ORDER BY day DESC LIMIT 1`, guildID,
	).Scan(&newest.Date, store.AsJSON(&puzzle))
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return fresh, nil
	case err != nil:
		return Day{}, fmt.Errorf("read the daily nonogram: %w", err)
	case newest.isOverAt(now):
		return fresh, nil
	}
	newest.goal = puzzle.Goal
	return newest, nil
}

// ForgetPastDays deletes the daily puzzles and attempts of the days that are over, and says when to call it next,
// which is the next moment that may be midnight somewhere.
func (s *Store) ForgetPastDays(ctx context.Context) (wait time.Duration, err error) {
	next := time.Now().Truncate(timezone.MidnightStep).Add(timezone.MidnightStep)
	err = s.deletePastDays(ctx)
	return time.Until(next), err
}

func (s *Store) deletePastDays(ctx context.Context) error {
	dailies, err := s.listDailies(ctx, `SELECT guild_id, day FROM nonogram_dailies`)
	if err != nil {
		return err
	}
	for _, d := range dailies {
		today, err := s.Today(ctx, d.guildID)
		if err != nil {
			return err
		}
		if d.date == today.Date {
			continue
		}
		_, err = store.ExecInTx(ctx, s.db,
			`DELETE FROM nonogram_dailies WHERE guild_id = $1 AND day = $2`, d.guildID, d.date)
		if err != nil {
			return err
		}
	}
	return nil
}
