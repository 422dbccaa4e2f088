package privacy

import (
	"context"
	"slices"
)

// Playing notes that one of a user's moves is under way in this process, until done is called.
// Delete waits for it, since the move could otherwise store their id just after the deletion.
func (d *Data) Playing(userID string) (done func()) {
	over := make(chan struct{})
	d.mu.Lock()
	defer d.mu.Unlock()
	d.moves[userID] = append(d.moves[userID], over)
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		close(over)
		d.moves[userID] = slices.DeleteFunc(d.moves[userID], func(move chan struct{}) bool { return move == over })
		if len(d.moves[userID]) == 0 {
			delete(d.moves, userID)
		}
	}
}

// waitForMoves waits for those of a user that are under way now. One that begins later is new play.
func (d *Data) waitForMoves(ctx context.Context, userID string) error {
	d.mu.Lock()
	moves := slices.Clone(d.moves[userID])
	d.mu.Unlock()
	for _, over := range moves {
		select {
		case <-over:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
