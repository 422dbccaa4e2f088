package pets

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"time"

	"recess/games/pet"
	"recess/internal/store"
)

const (
	// The tick under way is saved ten times, and at least this often. A crash loses no more than that of it.
	longestBeat = 15 * time.Second
	// Due pets are taken in batches, so that presses get their turn at the database in between.
	dueBatch = 50

	afterFailure = time.Second
	lastWords    = 2 * time.Second // for the work that is left when a loop is stopped
)

// mainClock counts the time that the bot has been up and online. Each server's
// count is a fixed distance behind it, so a tick writes one row however many servers there are.
type mainClock struct {
	tick        pet.Tick
	elapsed     time.Duration
	countedAt   int64
	starveTicks pet.Tick
}

func readMainClock(ctx context.Context, tx *sql.Tx) (c mainClock, err error) {
	err = tx.QueryRowContext(ctx, `SELECT tick, elapsed, counted_at, starve_ticks FROM pet_clock`).Scan(&c.tick, &c.elapsed, &c.countedAt, &c.starveTicks)
	return c, err
}

// RunClock ticks until ctx ends. Time stands still while online is false, since nobody could feed a pet then.
func (s *Store) RunClock(ctx context.Context, online func() bool, log *slog.Logger) {
	last, wasOnline := time.Now(), false
	beat := func(ctx context.Context) (untilTick time.Duration, err error) {
		now, isOnline := time.Now(), online()
		// A long gap means that the process was frozen or the database was away, which is being down.
		passed := min(now.Sub(last), 2*longestBeat, s.options.Tick)
		if !wasOnline && !isOnline {
			passed = 0
		}
		if untilTick, err = s.beat(ctx, now, passed); err == nil {
			last, wasOnline = now, isOnline
		}
		return untilTick, err
	}

	for ctx.Err() == nil {
		untilTick, err := beat(ctx)
		wait := min(s.options.Tick/10, longestBeat)
		if err != nil && ctx.Err() == nil {
			log.Error("could not tick the pets", "error", err)
			wait = afterFailure
		} else if wasOnline {
			wait = min(wait, untilTick)
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastWords)
	defer cancel()
	if _, err := beat(ctx); err != nil {
		log.Warn("could not save the tick under way", "error", err)
	}
}

// beat adds the time that has passed, up to one tick, to the main clock. It
// settles first, so that what a crash left undone is done on the tick that it belongs to.
func (s *Store) beat(ctx context.Context, now time.Time, passed time.Duration) (untilTick time.Duration, err error) {
	if err := s.settleDue(ctx); err != nil {
		return 0, err
	}
	ticked := false
	err = store.InTx(ctx, s.db, func(tx *sql.Tx) error {
		c, err := readMainClock(ctx, tx)
		if err != nil {
			return err
		}
		// No stretch of time counts twice, even if another process shares the database.
		c.elapsed += max(min(passed, time.Duration(now.UnixNano()-c.countedAt)), 0)
		if ticked = c.elapsed >= s.options.Tick; ticked {
			c.tick, c.elapsed = c.tick+1, c.elapsed%s.options.Tick // a PET_TICK that was cut adds no extra ticks
		}
		untilTick = s.options.Tick - c.elapsed
		_, err = tx.ExecContext(ctx, `UPDATE pet_clock SET tick = $1, elapsed = $2, counted_at = $3`, c.tick, c.elapsed, now.UnixNano())
		return err
	})
	if err != nil {
		return 0, fmt.Errorf("save the clock: %w", err)
	}
	if ticked {
		err = s.settleDue(ctx)
	}
	return untilTick, err
}

// dueOwners reads the front of the index pets_by_due, and no more.
const dueOwners = `
	SELECT DISTINCT guild_id, user_id FROM (
		SELECT guild_id, user_id FROM pets WHERE due <= (SELECT tick FROM pet_clock) LIMIT $1
	) AS batch`

// settleDue catches up each household that has a pet due. Taking a household whole
// is what puts its pets in one alert.
func (s *Store) settleDue(ctx context.Context) error {
	for {
		var owners []Owner
		err := store.InTx(ctx, s.db, func(tx *sql.Tx) error {
			rows, err := tx.QueryContext(ctx, dueOwners, dueBatch)
			if err != nil {
				return err
			}
			if owners, err = store.Collect(rows, func(o *Owner) []any { return []any{&o.GuildID, &o.UserID} }); err != nil {
				return err
			}
			for _, owner := range owners {
				if _, err := s.editIn(ctx, tx, owner, unchanged); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return fmt.Errorf("settle the pets that are due: %w", err)
		}
		if len(owners) == 0 {
			return nil
		}
	}
}
