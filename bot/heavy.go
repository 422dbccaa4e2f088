package bot

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"
)

// newHeavySlots limits how much heavy work runs at once. More slots than cores would slow every
// other press. With fewer than two slots, one member could hold up everyone's heavy work.
func newHeavySlots() *semaphore.Weighted {
	return semaphore.NewWeighted(int64(max(2, runtime.GOMAXPROCS(0))))
}

// WaitForHeavyTurn waits until a member's other heavy work is done and a core is free, as a Heavy route does.
// It is for the website. It fails only if ctx ends first. Otherwise, call done after the work.
func (b *Bot) WaitForHeavyTurn(ctx context.Context, userID string) (done func(), err error) {
	unlock, err := b.memberLocks.lock(ctx, userID)
	if err != nil {
		return nil, err
	}
	if err := b.heavySlots.Acquire(ctx, 1); err != nil {
		unlock()
		return nil, err
	}
	return func() {
		b.heavySlots.Release(1)
		unlock()
	}, nil
}

// releaseHeavySlot lets other heavy work run while the handler of a Heavy route waits for Discord.
func (r *Request) releaseHeavySlot() (reacquire func()) {
	if r.heavySlots == nil {
		return func() {}
	}
	r.heavySlots.Release(1)
	return func() {
		_ = r.heavySlots.Acquire(context.Background(), 1) // it fails only when its context ends
	}
}
