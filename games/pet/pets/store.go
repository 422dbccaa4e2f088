package pets

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"recess/games/pet"
	"recess/internal/sleep"
	"recess/internal/store"
)

// Options are the settings PET_TICK and PET_STARVE_TICKS, this process's shard, and a hook for metrics.
type Options struct {
	Tick        time.Duration
	StarveTicks pet.Tick
	Shard       store.Shard
	// Ticked, if set, is told how long each tick took, with the work on every pet that was due.
	Ticked func(took time.Duration)
}

// Store keeps all the pets. It is safe for concurrent use.
type Store struct {
	db      *store.DB
	options Options
	queued  sleep.Alarm // tells the alertSender to look at pet_alerts again
}

// Open returns a Store on a migrated database.
func Open(ctx context.Context, db *store.DB, options Options) (*Store, error) {
	if options.Tick <= 0 || options.StarveTicks <= 0 {
		return nil, errors.New("a pet's tick and its ticks of starving must be above zero")
	}
	s := &Store{db: db, options: options, queued: sleep.NewAlarm()}
	if err := store.InTx(ctx, db, func(tx *sql.Tx) error { return s.applyStarveTicks(ctx, tx) }); err != nil {
		return nil, fmt.Errorf("start the pets' clock: %w", err)
	}
	return s, nil
}

// Run ages the pets and sends their alerts, whenever online is true, until ctx ends. It leaves out the
// servers whose shard is down, and the servers that the bot is not in.
// Of the processes that share a database, only one at a time should call Run.
func (s *Store) Run(
	ctx context.Context, notifier Notifier, joined JoinedServers, online func() bool, log *slog.Logger,
) {
	// The first check comes before any tick, since a server may have removed the bot while the bot was down.
	removals := &removalWatch{Store: s, joined: joined, log: log}
	removals.check(ctx)

	var loops sync.WaitGroup
	loops.Go(func() { removals.run(ctx) })
	loops.Go(func() { s.runClock(ctx, online, removals.beforeTick, log) })
	loops.Go(func() { s.runAlertSender(ctx, notifier, online, log) })
	loops.Wait()
}

// applyStarveTicks saves PET_STARVE_TICKS. If the setting was lowered, the next tick looks at every pet.
func (s *Store) applyStarveTicks(ctx context.Context, tx *sql.Tx) error {
	var tick, starveTicks pet.Tick
	err := tx.QueryRowContext(ctx, `SELECT tick, starve_ticks FROM pet_clock`).Scan(&tick, &starveTicks)
	if err != nil {
		return err
	}
	if s.options.StarveTicks < starveTicks { // some pets may now die before they are due
		if _, err := tx.ExecContext(ctx, `UPDATE pets SET due = $1 WHERE due > $1`, tick+1); err != nil {
			return err
		}
	}
	_, err = tx.ExecContext(ctx, `UPDATE pet_clock SET starve_ticks = $1`, s.options.StarveTicks)
	return err
}
