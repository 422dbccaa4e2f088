package pets

import (
	"context"
	"fmt"
	"slices"
	"time"

	"recess/internal/store"
)

// ReportShard notes that this process's shard is connected, if it is, and says when to call it next.
// Where there are several shards, every process calls it, so that the process which calls Run knows whose pets may age.
func (s *Store) ReportShard(ctx context.Context, isOnline bool) (wait time.Duration, err error) {
	if !isOnline {
		return offlinePoll, nil
	}
	// The time is the pets' own, so machines whose clocks differ still agree on it.
	_, err = s.db.ExecContext(ctx, `
		INSERT INTO pet_shards (shard_id, shard_count, tick, elapsed)
		VALUES ($1, $2, (SELECT tick FROM pet_clock), (SELECT elapsed FROM pet_clock))
		ON CONFLICT (shard_id, shard_count) DO UPDATE SET tick = excluded.tick, elapsed = excluded.elapsed`,
		s.options.Shard.ID, s.options.Shard.Count)
	if err != nil {
		return retryDelay, err
	}
	return s.saveInterval(), nil
}

// connectedShards lists this process's shard, and the other shards that have reported lately.
func (s *Store) connectedShards(ctx context.Context) ([]store.Shard, error) {
	own := s.options.Shard
	if own.IsOnlyOne() {
		return []store.Shard{own}, nil
	}
	// One late report is forgiven, but never the silence of a whole tick.
	longestSilence := min(3*maxSaveInterval, s.options.Tick/4*3)
	rows, err := s.db.QueryContext(ctx, `
		SELECT shard_id, shard_count FROM pet_shards s, pet_clock c
		WHERE (shard_id <> $1 OR shard_count <> $2) AND s.tick >= c.tick - 1
			AND c.elapsed - s.elapsed + CASE WHEN s.tick < c.tick THEN CAST($3 AS BIGINT) ELSE 0 END < $4
		ORDER BY shard_count, shard_id`, own.ID, own.Count, s.options.Tick, longestSilence)
	if err != nil {
		return nil, err
	}
	others, err := store.Collect(rows, func(shard *store.Shard) []any { return []any{&shard.ID, &shard.Count} })
	return append(others, own), err
}

// shardWatch stops the pets of a server that no connected shard serves, and restarts them when a shard does.
type shardWatch struct {
	*Store
	connected []store.Shard // as of the last check
}

// check stops and restarts servers as shards go and come.
// It reads the servers only when the shards have changed, so that more servers do not make a tick slower.
func (w *shardWatch) check(ctx context.Context) error {
	connected, err := w.connectedShards(ctx)
	if err != nil {
		return fmt.Errorf("list the connected shards: %w", err)
	}
	if slices.Equal(connected, w.connected) {
		return nil
	}
	w.connected = nil // if this fails half way, the next check starts again
	servers, err := w.serverStops(ctx, shardDown)
	if err != nil {
		return err
	}
	isServed := func(guildID string) bool {
		return slices.ContainsFunc(connected, func(shard store.Shard) bool { return shard.Serves(guildID) })
	}
	if err := w.updateStops(ctx, shardDown, servers, isServed); err != nil {
		return err
	}
	w.connected = connected
	return nil
}
