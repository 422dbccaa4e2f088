package pets

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"time"

	"recess/games/pet"
	"recess/internal/sleep"
	"recess/internal/store"
)

const (
	// The tick under way is saved ten times, and at least every maxSaveInterval. A crash loses no more
	// than that.
	maxSaveInterval = 15 * time.Second
	// Due pets are taken in batches, so that presses get their turn at the database in between.
	dueBatchSize = 50

	offlinePoll   = 100 * time.Millisecond
	retryDelay    = time.Second
	shutdownGrace = 2 * time.Second // for the work that is left when a loop is stopped
)

// mainClock counts the time that the bot has been up and online. Each server's
// count is a fixed distance behind it, so a tick writes one row however many servers there are.
type mainClock struct {
	tick      pet.Tick
	elapsed   time.Duration // of the tick under way
	countedAt int64         // when the clock was last saved, in Unix nanoseconds
}

// readClockQuery and dueOwnersQuery read only the front of the index pets_by_due.
const (
	readClockQuery = `
		SELECT tick, elapsed, counted_at, EXISTS (SELECT 1 FROM pets WHERE due <= pet_clock.tick)
		FROM pet_clock`
	writeClockQuery = `UPDATE pet_clock SET tick = $1, elapsed = $2, counted_at = $3 WHERE counted_at = $4`
	dueOwnersQuery  = `
		SELECT DISTINCT guild_id, user_id FROM (
			SELECT guild_id, user_id FROM pets WHERE due <= (SELECT tick FROM pet_clock) LIMIT $1
		) AS batch`
)

// runClock ticks until ctx ends. Time stands still while online is false, since nobody could feed a pet then.
func (s *Store) runClock(ctx context.Context, online func() bool, beforeTick func(context.Context), log *slog.Logger) {
	var lastSave time.Time // zero if the bot was offline at the last save
	var untilTick time.Duration
	shards := shardWatch{Store: s}
	step := func(ctx context.Context) (wait time.Duration, err error) {
		now, passed := time.Now(), time.Duration(0)
		if !lastSave.IsZero() {
			passed = min(now.Sub(lastSave), s.maxCountedGap())
		} else if !online() {
			return offlinePoll, nil
		}
		if passed >= untilTick {
			beforeTick(ctx)
		}
		if err := shards.check(ctx); err != nil {
			return retryDelay, err
		}
		if untilTick, err = s.advanceClock(ctx, now, passed); err != nil {
			return retryDelay, err
		}
		lastSave = now
		if !online() {
			lastSave = time.Time{}
		}
		return min(untilTick, s.saveInterval()), nil
	}

	for ctx.Err() == nil {
		wait, err := step(ctx)
		if ctx.Err() != nil {
			break // a step that a stop cuts short has not failed
		}
		if err != nil {
			log.Error("could not tick the pets", "error", err)
		}
		_ = sleep.For(ctx, wait)
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if _, err := step(ctx); err != nil {
		log.Warn("could not save the tick under way", "error", err)
	}
}

// saveInterval is the usual time between two saves of the clock.
func (s *Store) saveInterval() time.Duration {
	return min(s.options.Tick/10, maxSaveInterval)
}

// maxCountedGap is the most time between two saves that counts for the pets.
// A longer gap means that the process was frozen or the database was away, which counts as being down.
func (s *Store) maxCountedGap() time.Duration {
	return min(2*maxSaveInterval, s.options.Tick)
}

// advanceClock adds the time that has passed, which is at most one tick, to the main clock.
// It returns the time until the next tick.
func (s *Store) advanceClock(
	ctx context.Context, now time.Time, passed time.Duration,
) (untilTick time.Duration, err error) {
	began := time.Now()
	// What a crash left undone is done first, on the tick that it belongs to.
	c, err := s.processDuePets(ctx)
	if err != nil {
		return 0, err
	}
	// No stretch of time counts twice, even while another process is taking over.
	elapsed := c.elapsed + max(min(passed, time.Duration(now.UnixNano()-c.countedAt)), 0)
	tick := c.tick
	if elapsed >= s.options.Tick {
		tick, elapsed = tick+1, elapsed%s.options.Tick // a PET_TICK that was cut adds no extra ticks
	}
	write := func(db store.Querier) error {
		_, err := db.ExecContext(ctx, writeClockQuery, tick, elapsed, now.UnixNano(), c.countedAt)
		return err
	}
	if tick == c.tick {
		err = write(s.db)
	} else {
		// InTx waits for the households that are being saved, whose pets may fall due on the new tick.
		err = store.InTx(ctx, s.db, func(tx *sql.Tx) error { return write(tx) })
	}
	if err != nil {
		return 0, fmt.Errorf("save the clock: %w", err)
	}
	if tick > c.tick {
		if _, err := s.processDuePets(ctx); err != nil {
			return 0, err
		}
		if s.options.Ticked != nil {
			s.options.Ticked(time.Since(began))
		}
	}
	return s.options.Tick - elapsed, nil
}

// processDuePets gives the present tick to every pet that is due, and then returns the main clock.
func (s *Store) processDuePets(ctx context.Context) (c mainClock, err error) {
	for {
		var anyDue bool
		err := s.db.QueryRowContext(ctx, readClockQuery).Scan(&c.tick, &c.elapsed, &c.countedAt, &anyDue)
		if err != nil {
			return mainClock{}, fmt.Errorf("read the clock: %w", err)
		}
		if !anyDue {
			return c, nil
		}
		err = store.InTx(ctx, s.db, func(tx *sql.Tx) error { return s.processDueBatch(ctx, tx) })
		if err != nil {
			return mainClock{}, fmt.Errorf("age the pets that are due: %w", err)
		}
	}
}

// processDueBatch ages one batch of due pets. It takes each household whole, so that its pets share one alert.
func (s *Store) processDueBatch(ctx context.Context, tx *sql.Tx) error {
	rows, err := tx.QueryContext(ctx, dueOwnersQuery, dueBatchSize)
	if err != nil {
		return err
	}
	owners, err := store.Collect(rows, func(o *Owner) []any { return []any{&o.GuildID, &o.UserID} })
	if err != nil {
		return err
	}
	for _, owner := range owners {
		if _, err := s.editInTx(ctx, tx, owner, noChange); err != nil {
			return err
		}
	}
	return nil
}
