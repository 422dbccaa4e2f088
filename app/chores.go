package app

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"recess/class"
)

// atStopTimeout is how long the chores' last work may hold up a stop.
const atStopTimeout = 2 * time.Second

// choreRunner repeats each chore on a goroutine of its own, so that a slow chore holds up no other.
type choreRunner struct {
	started []class.Chore
	cancels []context.CancelFunc
	running sync.WaitGroup
}

// start repeats a chore until ctx ends or stop is called. Call it during start-up only.
func (r *choreRunner) start(ctx context.Context, chore class.Chore, log *slog.Logger) {
	ctx, cancel := context.WithCancel(ctx)
	r.started = append(r.started, chore)
	r.cancels = append(r.cancels, cancel)
	r.running.Go(func() { repeat(ctx, chore, log) })
}

func repeat(ctx context.Context, chore class.Chore, log *slog.Logger) {
	for ctx.Err() == nil {
		wait, err := chore.Do(ctx)
		if ctx.Err() != nil {
			return // a chore that a stop cuts short has not failed
		}
		if err != nil {
			log.Error("could not "+chore.Name, "error", err)
		}
		select {
		case <-time.After(wait):
		case <-chore.Wake:
		case <-ctx.Done():
		}
	}
}

// stop ends every chore, and runs its AtStop.
func (r *choreRunner) stop(log *slog.Logger) {
	for _, cancel := range r.cancels {
		cancel()
	}
	ctx, cancel := context.WithTimeout(context.Background(), atStopTimeout)
	defer cancel()
	for _, chore := range r.started {
		if chore.AtStop == nil {
			continue
		}
		if err := chore.AtStop(ctx); err != nil {
			log.Warn("could not "+chore.Name+" before stopping", "error", err)
		}
	}
	r.running.Wait()
}
