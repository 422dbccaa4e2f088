package accounts

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// ErrBusy means that too many passwords are waiting to be hashed.
var ErrBusy = errors.New("too many logins at once")

const (
	maxRunning = 4
	maxQueued  = 1000
	maxWait    = 25 * time.Second
)

// hashQueue lets a few password hashes run at once.
// Each hash takes a core and 19 MiB, and half the cores stay free for presses.
type hashQueue struct {
	running *semaphore.Weighted
	queued  *semaphore.Weighted // counts the hashes that run and the hashes that wait

	mu sync.Mutex
	// lockedKeys has a channel for each key with work in the queue. The channel is closed when that work ends.
	lockedKeys map[string]chan struct{}
}

func newHashQueue() *hashQueue {
	halfTheCores := max(runtime.GOMAXPROCS(0)/2, 1)
	return &hashQueue{
		running:    semaphore.NewWeighted(int64(min(halfTheCores, maxRunning))),
		queued:     semaphore.NewWeighted(maxQueued),
		lockedKeys: map[string]chan struct{}{},
	}
}

// run does work in its turn, unless ctx ends first. It fails with ErrBusy if the queue is full or too slow.
// Calls with the same key join the queue one at a time, so that nobody can fill the queue.
func (q *hashQueue) run(ctx context.Context, key string, work func() error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, maxWait, ErrBusy)
	defer cancel()

	if err := q.lockKey(ctx, key); err != nil {
		return err
	}
	defer q.unlockKey(key)

	if !q.queued.TryAcquire(1) {
		return ErrBusy
	}
	defer q.queued.Release(1)

	if err := q.running.Acquire(ctx, 1); err != nil {
		return context.Cause(ctx)
	}
	defer q.running.Release(1)
	return work()
}

// lockKey waits until no other call holds the key, and then takes the key.
func (q *hashQueue) lockKey(ctx context.Context, key string) error {
	for {
		q.mu.Lock()
		unlocked, isHeld := q.lockedKeys[key]
		if !isHeld {
			q.lockedKeys[key] = make(chan struct{})
			q.mu.Unlock()
			return nil
		}
		q.mu.Unlock()

		select {
		case <-unlocked:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func (q *hashQueue) unlockKey(key string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	close(q.lockedKeys[key])
	delete(q.lockedKeys, key)
}
