package session

import (
	"context"
	"time"
)

// Idle sessions are deleted in batches, so that moves get their turn at the database in between.
const expiryBatch = 500

// EndIdle deletes one batch of idle sessions, and says when to call it next.
// A session refuses moves from the moment that it is idle, and is deleted within a minute.
func (s *Store) EndIdle(ctx context.Context) (wait time.Duration, err error) {
	removed, err := s.removeIdle(ctx, expiryBatch)
	if removed == expiryBatch {
		return 0, err
	}
	return min(max(s.idle, 100*time.Millisecond), time.Minute), err
}
