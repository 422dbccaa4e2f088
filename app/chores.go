package app

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"recess/class"
)

const (
	// atStopTimeout is how long a chore's AtStop may hold up a stop.
	atStopTimeout = 2 * time.Second
	// waitAfterPanic stands in for the wait that a chore did not get to return.
	waitAfterPanic = time.Minute
)

// choreRunner repeats each chore on a goroutine of its own, so that a slow chore holds up no other.
type choreRunner struct {
	log      *slog.Logger
	stopping chan struct{} // closed by stop
	cancels  []context.CancelFunc
	running  sync.WaitGroup
	stopOnce sync.Once
}

func newChoreRunner(log *slog.Logger) *choreRunner {
	return &choreRunner{log: log, stopping: make(chan struct{})}
}

// start repeats a chore until ctx ends or stop is called. Call it during start-up only.
func (r *choreRunner) start(ctx context.Context, chore class.Chore) {
	ctx, cancel := context.WithCancel(ctx)
	r.cancels = append(r.cancels, cancel)
	r.running.Go(func() {
		r.repeat(ctx, chore)
		if chore.AtStop != nil {
			<-r.stopping // a signal ends ctx while moves are still in flight, and AtStop must follow them
			r.runAtStop(context.WithoutCancel(ctx), chore)
		}
	})
}

// stop ends every chore, and waits for each chore's AtStop. A second call does nothing more.
func (r *choreRunner) stop() {
	r.stopOnce.Do(func() {
		for _, cancel := range r.cancels {
			cancel()
		}
		close(r.stopping)
	})
	r.running.Wait()
}

func (r *choreRunner) repeat(ctx context.Context, chore class.Chore) {
	for ctx.Err() == nil {
		wait := r.doOnce(ctx, chore)
		if wait <= 0 {
			continue // a select on a timer that is already due can crash Go's race detector under testing/synctest
		}
		select {
		case <-time.After(wait):
		case <-chore.Wake:
		case <-ctx.Done():
		}
	}
}

// doOnce does a chore, logs any failure, and returns how long to wait before the next time.
func (r *choreRunner) doOnce(ctx context.Context, chore class.Chore) (wait time.Duration) {
	defer r.logPanic(chore)
	wait = waitAfterPanic // this result stands if Do panics
	nextWait, err := chore.Do(ctx)
	if ctx.Err() != nil {
		return 0 // a chore that a stop cuts short has not failed
	}
	if err != nil {
		r.log.Error("could not "+chore.Name, "error", err)
	}
	return nextWait
}

func (r *choreRunner) runAtStop(ctx context.Context, chore class.Chore) {
	defer r.logPanic(chore)
	ctx, cancel := context.WithTimeout(ctx, atStopTimeout)
	defer cancel()
	if err := chore.AtStop(ctx); err != nil {
		r.log.Warn("could not "+chore.Name+" before stopping", "error", err)
	}
}

// logPanic, when deferred, keeps one feature's broken chore from ending every game.
func (r *choreRunner) logPanic(chore class.Chore) {
	if value := recover(); value != nil {
		r.log.Error("could not "+chore.Name, "error", fmt.Sprint("panic: ", value), "stack", string(debug.Stack()))
	}
}
