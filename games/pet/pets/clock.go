package pets

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"time"

	"recess/games/pet"
	"recess/internal/background"
	"recess/internal/store"
)

const (
	// The tick under way is saved ten times, and at least this often. A crash loses no more than that of it.
	longestBeat = 15 * time.Second
	// Due pets are taken in batches, so that presses get their turn at the database in between.
	dueBatch = 50

	offlineLook  = 100 * time.Millisecond
	afterFailure = time.Second
	lastWords    = 2 * time.Second // for the work that is left when a loop is stopped
)

// mainClock counts the time that the bot has been up and online. Each server's
// count is a fixed distance behind it, so a tick writes one row however many servers there are.
type mainClock struct {
	tick      pet.Tick
	elapsed   time.Duration
	countedAt int64
}

// The first and the last of these read the front of the index pets_by_due, and no more.
const (
	readClock  = `SELECT tick, elapsed, counted_at, EXISTS (SELECT 1 FROM pets WHERE due <= pet_clock.tick) FROM pet_clock`
	writeClock = `UPDATE pet_clock SET tick = $1, elapsed = $2, counted_at = $3 WHERE counted_at = $4`
	dueOwners  = `
		SELECT DISTINCT guild_id, user_id FROM (
			SELECT guild_id, user_id FROM pets WHERE due <= (SELECT tick FROM pet_clock) LIMIT $1
		) AS batch`
)

// runClock ticks until ctx ends. Time stands still while online is false, since nobody could feed a pet then.
func (s *Store) runClock(ctx context.Context, online func() bool, beforeTick func(context.Context), log *slog.Logger) {
	var last time.Time // of the last beat, or zero if the bot was offline then
	var untilTick time.Duration
	shards := shardWatch{Store: s}
	beat := func(ctx context.Context) (wait time.Duration, err error) {
		now, passed := time.Now(), time.Duration(0)
		if !last.IsZero() {
			passed = min(now.Sub(last), s.longestGap())
		} else if !online() {
			return offlineLook, nil
		}
		if passed >= untilTick {
			beforeTick(ctx)
		}
		if err := shards.check(ctx); err != nil {
			return afterFailure, err
		}
		if untilTick, err = s.beat(ctx, now, passed); err != nil {
			return afterFailure, err
		}
		if last = now; !online() {
			last = time.Time{}
		}
		return min(untilTick, s.beatGap()), nil
	}

	background.Repeat(ctx, func() time.Duration {
		wait, err := beat(ctx)
		if err != nil && ctx.Err() == nil {
			log.Error("could not tick the pets", "error", err)
		}
		return wait
	})

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastWords)
	defer cancel()
	if _, err := beat(ctx); err != nil {
		log.Warn("could not save the tick under way", "error", err)
	}
}

// beatGap is the usual time between two beats.
func (s *Store) beatGap() time.Duration {
	return min(s.options.Tick/10, longestBeat)
}

// longestGap is the most time between two beats that counts. More means that the
// process was frozen or the database was away, which is being down.
func (s *Store) longestGap() time.Duration {
	return min(2*longestBeat, s.options.Tick)
}

// beat adds the time that has passed, which is at most one tick, to the main clock.
func (s *Store) beat(ctx context.Context, now time.Time, passed time.Duration) (untilTick time.Duration, err error) {
	began := time.Now()
	// What a crash left undone is done first, on the tick that it belongs to.
	c, err := s.settle(ctx)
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
		_, err := db.ExecContext(ctx, writeClock, tick, elapsed, now.UnixNano(), c.countedAt)
		return err
	}
	if tick == c.tick {
		err = write(s.db)
	} else { // it waits for the households that are being saved, whose pets may fall due on the new tick
		err = store.InTx(ctx, s.db, func(tx *sql.Tx) error { return write(tx) })
	}
	if err != nil {
		return 0, fmt.Errorf("save the clock: %w", err)
	}
	if tick > c.tick {
		if _, err := s.settle(ctx); err != nil {
			return 0, err
		}
		if s.options.Ticked != nil {
			s.options.Ticked(time.Since(began))
		}
	}
	return s.options.Tick - elapsed, nil
}

// settle returns the main clock once no pet is due on it.
func (s *Store) settle(ctx context.Context) (c mainClock, err error) {
	for {
		var anyDue bool
		if err := s.db.QueryRowContext(ctx, readClock).Scan(&c.tick, &c.elapsed, &c.countedAt, &anyDue); err != nil {
			return mainClock{}, fmt.Errorf("read the clock: %w", err)
		}
		if !anyDue {
			return c, nil
		}
		if err := store.InTx(ctx, s.db, func(tx *sql.Tx) error { return s.settleBatch(ctx, tx) }); err != nil {
			return mainClock{}, fmt.Errorf("settle the pets that are due: %w", err)
		}
	}
}

// settleBatch takes each household whole, which is what puts its pets in one alert.
func (s *Store) settleBatch(ctx context.Context, tx *sql.Tx) error {
	rows, err := tx.QueryContext(ctx, dueOwners, dueBatch)
	if err != nil {
		return err
	}
	owners, err := store.Collect(rows, func(o *Owner) []any { return []any{&o.GuildID, &o.UserID} })
	if err != nil {
		return err
	}
	for _, owner := range owners {
		if _, err := s.editIn(ctx, tx, owner, unchanged); err != nil {
			return err
		}
	}
	return nil
}
