package privacy

import (
	"context"
	"slices"
)

// BeginMove notes that one of a user's moves is under way in this process, until done is called.
// Delete waits for the move, which could otherwise store the user's id just after the deletion.
func (d *Data) BeginMove(userID string) (done func()) {
	finished := make(chan struct{})
	d.mu.Lock()
	defer d.mu.Unlock()
	d.moves[userID] = append(d.moves[userID], finished)
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		close(finished)
		isThisMove := func(move chan struct{}) bool { return move == finished }
		d.moves[userID] = slices.DeleteFunc(d.moves[userID], isThisMove)
		if len(d.moves[userID]) == 0 {
			delete(d.moves, userID)
		}
	}
}

// waitForMoves waits for a user's moves that are under way now. A move that begins later counts as new play.
func (d *Data) waitForMoves(ctx context.Context, userID string) error {
	d.mu.Lock()
	moves := slices.Clone(d.moves[userID])
	d.mu.Unlock()
	for _, finished := range moves {
		select {
		case <-finished:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
