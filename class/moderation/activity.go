package moderation

import (
	"context"
	"database/sql"
	"fmt"
	"maps"
	"sync"
	"time"

	"recess/internal/privacy"
	"recess/internal/sleep"
	"recess/internal/store"
)

const (
	week      = 7 * 24 * time.Hour
	gatherFor = time.Second
)

// player is a user in a server.
type player struct{ guildID, userID string }

// game is a kind of game in a server.
type game struct{ guildID, name string }

// ActivityCounter counts each server's players and games of the last seven days. It is safe for concurrent use.
type ActivityCounter struct {
	db      *store.DB
	unsaved sleep.Alarm
	// hasGame is a query that says whether a user ($2) has any game in a server ($1).
	hasGame string

	mu      sync.Mutex
	players map[player]time.Time // when each player last started a game, or zero if they only made moves
	games   map[game]int
	// saved holds the players who were written during savedMinute, so that most presses need no write.
	// It lasts only for that minute, because another process may delete their rows.
	saved       map[player]bool
	savedMinute time.Time
}

// NewActivityCounter returns an ActivityCounter on a migrated database. The features say who has a game.
func NewActivityCounter(db *store.DB, features []privacy.Tables) *ActivityCounter {
	return &ActivityCounter{
		db: db, unsaved: sleep.NewAlarm(), hasGame: buildHasGameQuery(features),
		players: map[player]time.Time{}, games: map[game]int{}, saved: map[player]bool{},
	}
}

// RecordMove notes that a user made a move in a server. The user counts only if they turn out to have a game there.
func (t *ActivityCounter) RecordMove(guildID, userID string) {
	t.update(func() {
		p := player{guildID, userID}
		if _, noted := t.players[p]; !noted {
			t.players[p] = time.Time{}
		}
	})
}

// RecordStart counts a new game, and its player.
func (t *ActivityCounter) RecordStart(guildID, userID, name string) {
	t.update(func() {
		t.games[game{guildID, name}]++
		t.players[player{guildID, userID}] = time.Now()
	})
}

func (t *ActivityCounter) update(change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change()
	t.unsaved.Ring()
}

// SaveNextBatch waits for something to count, lets more gather for a second, and then saves it all.
func (t *ActivityCounter) SaveNextBatch(ctx context.Context) error {
	select {
	case <-t.unsaved:
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := sleep.For(ctx, gatherFor); err != nil {
		return err
	}
	return t.Flush(ctx)
}

// Flush saves the counts that are in memory now.
func (t *ActivityCounter) Flush(ctx context.Context) error {
	err := store.InTx(ctx, t.db, func(tx *sql.Tx) error { return t.save(ctx, tx) })
	if err != nil {
		t.clearSavedCache()
	}
	return err
}

// ForgetOldCounts deletes the counts from over a week ago.
func (t *ActivityCounter) ForgetOldCounts(ctx context.Context) error {
	return store.InTx(ctx, t.db, func(tx *sql.Tx) error { return deleteOldCounts(ctx, tx) })
}

// Save moves the counts from memory into the caller's transaction, which may go on to delete some of them.
func (t *ActivityCounter) Save(ctx context.Context, tx *sql.Tx) error {
	defer t.clearSavedCache()
	return t.save(ctx, tx)
}

func (t *ActivityCounter) clearSavedCache() {
	t.mu.Lock()
	defer t.mu.Unlock()
	clear(t.saved)
}

// takeUnsaved empties the counts in memory, and returns the ones that are new to the database.
func (t *ActivityCounter) takeUnsaved(minute time.Time) (players map[player]time.Time, games map[game]int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	players, games = t.players, t.games
	t.players, t.games = map[player]time.Time{}, map[game]int{}
	if !minute.Equal(t.savedMinute) {
		t.saved, t.savedMinute = map[player]bool{}, minute
	}
	maps.DeleteFunc(players, func(p player, lastStart time.Time) bool {
		return t.saved[p] && lastStart.IsZero()
	})
	return players, games
}

func (t *ActivityCounter) save(ctx context.Context, tx *sql.Tx) error {
	minute := time.Now().Truncate(time.Minute)
	hour := hourOf(minute)
	players, games := t.takeUnsaved(minute)
	if err := t.savePlayers(ctx, tx, players, hour); err != nil {
		return err
	}
	for g, started := range games {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO recent_games (guild_id, hour, game, started) VALUES ($1, $2, $3, $4)
			ON CONFLICT (guild_id, hour, game) DO UPDATE SET started = recent_games.started + $4`,
			g.guildID, hour, g.name, started)
		if err != nil {
			return err
		}
	}
	return nil
}

func hourOf(t time.Time) int64 { return t.Truncate(time.Hour).UnixMilli() }

func startOfWeek() int64 { return hourOf(time.Now().Add(-week)) }

func deleteOldCounts(ctx context.Context, tx *sql.Tx) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM recent_players WHERE hour < $1`, startOfWeek()); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM recent_games WHERE hour < $1`, startOfWeek())
	return err
}

// Week is a server's activity in the last seven days, to within an hour.
type Week struct {
	Players int
	// Games has the most played game first.
	Games []Count
}

// Count is how many games of one kind were started.
type Count struct {
	Game    string
	Started int
}

// Week returns a server's activity, including what was still in memory.
// It counts on the read-only pool, and so delays no move.
func (t *ActivityCounter) Week(ctx context.Context, guildID string) (w Week, err error) {
	if err := store.InTx(ctx, t.db, func(tx *sql.Tx) error { return t.Save(ctx, tx) }); err != nil {
		return Week{}, fmt.Errorf("save the counts: %w", err)
	}
	err = t.db.Reports.QueryRowContext(ctx,
		`SELECT count(*) FROM recent_players WHERE guild_id = $1 AND hour >= $2`, guildID, startOfWeek(),
	).Scan(&w.Players)
	if err != nil {
		return Week{}, fmt.Errorf("count players: %w", err)
	}
	rows, err := t.db.Reports.QueryContext(ctx, `
		SELECT game, sum(started) FROM recent_games WHERE guild_id = $1 AND hour >= $2
		GROUP BY game ORDER BY sum(started) DESC, game`, guildID, startOfWeek())
	if err != nil {
		return Week{}, fmt.Errorf("count games: %w", err)
	}
	w.Games, err = store.Collect(rows, func(c *Count) []any { return []any{&c.Game, &c.Started} })
	return w, err
}
