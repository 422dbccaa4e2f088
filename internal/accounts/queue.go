package accounts

import (
	"context"
	"errors"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"
)

// ErrBusy means that too many passwords are waiting to be hashed.
var ErrBusy = errors.New("too many logins at once")

const (
	mostAtOnce  = 4
	mostWaiting = 1000
	longestWait = 25 * time.Second
)

// queue lets a few hashes run at once. Each takes a core and 19 MiB, and half the cores stay free for presses.
type queue struct {
	running, places *semaphore.Weighted
}

func newQueue() *queue {
	atOnce := min(max(runtime.GOMAXPROCS(0)/2, 1), mostAtOnce)
	return &queue{running: semaphore.NewWeighted(int64(atOnce)), places: semaphore.NewWeighted(mostWaiting)}
}

// run does work in its turn, unless ctx ends first.
func (q *queue) run(ctx context.Context, work func() error) error {
	if !q.places.TryAcquire(1) {
		return ErrBusy
	}
	defer q.places.Release(1)
	ctx, cancel := context.WithTimeoutCause(ctx, longestWait, ErrBusy)
	defer cancel()
	if q.running.Acquire(ctx, 1) != nil {
		return context.Cause(ctx)
	}
	defer q.running.Release(1)
	return work()
}
