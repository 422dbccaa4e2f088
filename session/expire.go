package session

import (
	"context"
	"log/slog"
	"time"
)

// Idle sessions are deleted in batches, so that moves get their turn at the database in between.
const expiryBatch = 500

// Expire deletes idle sessions until ctx ends. A session refuses moves from the
// moment that it is idle, and is deleted within a minute.
func (s *Store) Expire(ctx context.Context, log *slog.Logger) {
	ticker := time.NewTicker(min(max(s.idle, 100*time.Millisecond), time.Minute))
	defer ticker.Stop()
	for {
		removed, err := s.removeIdle(ctx, expiryBatch)
		if err != nil && ctx.Err() == nil {
			log.Error("could not end idle games", "error", err)
		}
		if removed == expiryBatch {
			continue
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}
