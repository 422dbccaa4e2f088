package drivers

import (
	"context"
	"database/sql"
	"log/slog"
	"sync"

	"recess/games/race/races"
	"recess/games/race/runner"
	"recess/internal/cache"
	"recess/internal/privacy"
	"recess/internal/sleep"
	"recess/internal/store"
)

const (
	leaguesKept = 16
	replaysKept = 8
)

// Store holds one program and one league entry for each student in a server.
type Store struct {
	db     *store.DB
	writes *store.Batcher
	shard  store.Shard
	log    *slog.Logger
	races  *races.Store
	runner *runner.Runner

	leagues *cache.Cache[*league]
	replays *cache.Cache[[]byte]

	// HasWork rings when the Worker should look at the submissions.
	HasWork sleep.Alarm
	mu      sync.Mutex
	// changes has a channel for each student who waits for a submission, by their id.
	changes map[string]chan struct{}
}

// NewStore keeps programs in a migrated database.
func NewStore(db *store.DB, shard store.Shard, log *slog.Logger, tracks *races.Store) *Store {
	return &Store{
		db: db, writes: store.NewBatcher(db), shard: shard, log: log, races: tracks, runner: runner.New(),
		leagues: cache.New(leaguesKept, cache.One[*league]),
		replays: cache.New(replaysKept, cache.One[[]byte]),
		HasWork: sleep.NewAlarm(),
		changes: map[string]chan struct{}{},
	}
}

// Tables describes the programs and the league.
func (s *Store) Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "driver_programs",
			About: "Your saved driver program, and the one that it replaced.",
			Query: `SELECT * FROM driver_programs WHERE user_id = $1`,
			Times: []string{"saved_at"},
		}, {
			Table: "driver_submissions",
			About: "The programs that you have submitted or handed in, until they have run, and one that failed.",
			Query: `SELECT * FROM driver_submissions WHERE user_id = $1`,
			Times: []string{"submitted_at"},
			JSON:  []string{"failure"},
		}, {
			Table: "driver_entries",
			About: "Your entry in the drivers' league, with its result and its lap of the public track.",
			Query: `SELECT * FROM driver_entries WHERE user_id = $1`,
			Times: []string{"submitted_at"},
			JSON:  []string{"public_lap"},
		}},
		Delete:       deleteUser,
		HasGameQuery: `SELECT 1 FROM driver_programs WHERE user_id = $2 AND guild_id = $1`,
		Servers: func(ctx context.Context, userID string) ([]string, error) {
			return store.Strings(ctx, s.db, `SELECT guild_id FROM driver_programs WHERE user_id = $1`, userID)
		},
		GameData: append(studentTables(), "driver_leagues"),
	}
}

func studentTables() []string {
	return []string{"driver_programs", "driver_submissions", "driver_entries"}
}

func deleteUser(ctx context.Context, tx *sql.Tx, userID string) error {
	for _, table := range studentTables() {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE user_id = $1`, userID); err != nil {
			return err
		}
	}
	return nil
}
