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
	mostAtOnce  = 4
	mostWaiting = 1000
	longestWait = 25 * time.Second
)

// queue lets a few hashes run at once. Each takes a core and 19 MiB, and half the cores stay free for presses.
type queue struct {
	running, places *semaphore.Weighted

	mu sync.Mutex
	// busy has a channel for each line with work in the queue, which is closed when that work ends.
	busy map[string]chan struct{}
}

func newQueue() *queue {
	atOnce := min(max(runtime.GOMAXPROCS(0)/2, 1), mostAtOnce)
	return &queue{running: semaphore.NewWeighted(int64(atOnce)), places: semaphore.NewWeighted(mostWaiting), busy: map[string]chan struct{}{}}
}

// run does work in its turn, unless ctx ends first. A line has one place in the queue, so that nobody can fill it.
func (q *queue) run(ctx context.Context, line string, work func() error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, longestWait, ErrBusy)
	defer cancel()
	for ahead := q.enter(line); ahead != nil; ahead = q.enter(line) {
		select {
		case <-ahead:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	defer q.leave(line)
	if !q.places.TryAcquire(1) {
		return ErrBusy
	}
	defer q.places.Release(1)
	if q.running.Acquire(ctx, 1) != nil {
		return context.Cause(ctx)
	}
	defer q.running.Release(1)
	return work()
}

// enter takes a line's place and returns nil, or else returns what to wait for.
func (q *queue) enter(line string) (ahead <-chan struct{}) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if ahead = q.busy[line]; ahead == nil {
		q.busy[line] = make(chan struct{})
	}
	return ahead
}

func (q *queue) leave(line string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	close(q.busy[line])
	delete(q.busy, line)
}
