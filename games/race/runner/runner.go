package runner

import (
	"context"
	"errors"
	"math"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"recess/games/race"
	"recess/games/race/script"
)

const (
	// MaxWaiting is how many of one student's runs may wait at once.
	MaxWaiting = 2
	// TellEvery is how often a student who waits is told their place.
	TellEvery = 10 * time.Second
)

// ErrTooMany refuses a run of a student who has MaxWaiting already.
var ErrTooMany = errors.New("the student has too many runs waiting")

// Runner runs the programs of every server. It is safe for concurrent use.
type Runner struct{ queue *queue }

// New makes a Runner that takes half the cores, or the only one.
func New() *Runner { return &Runner{queue: newQueue(max(1, runtime.GOMAXPROCS(0)/2))} }

// Student is whose turn a run takes.
type Student struct {
	ID string
	// Tell is given the student's place, from 1, when they must wait, and then every TellEvery.
	// It is nil for a run in the background, which is never refused.
	Tell func(place int)
}

// Run drives a lap of each course, and stops after a lap that has a Fault. It fails with ErrTooMany or ErrDied.
func (r *Runner) Run(ctx context.Context, s Student, source string, courses ...race.Course) ([]script.Lap, error) {
	var laps []script.Lap
	l, mostWaiting := foreground, MaxWaiting
	if s.Tell == nil {
		l, mostWaiting = background, math.MaxInt
	}
	for len(laps) < len(courses) {
		t := r.queue.join(s.ID, l, mostWaiting)
		if t == nil {
			return nil, ErrTooMany
		}
		more, err := r.runInTurn(ctx, t, s, source, courses[len(laps):])
		if err != nil {
			return nil, err
		}
		laps = append(laps, more...)
		if laps[len(laps)-1].Fault != nil {
			break
		}
	}
	return laps, nil
}

func (r *Runner) runInTurn(
	ctx context.Context, t *ticket, s Student, source string, courses []race.Course,
) (laps []script.Lap, err error) {
	// Telling takes a call to Discord, for which neither the run nor those behind it should wait.
	var running errgroup.Group
	running.Go(func() (err error) {
		defer r.queue.leave(t)
		select {
		case <-t.called:
			laps, err = runSlice(ctx, source, courses)
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	})
	if s.Tell != nil {
		r.keepTelling(ctx, t, s)
	}
	err = running.Wait()
	return laps, err
}

func (r *Runner) keepTelling(ctx context.Context, t *ticket, s Student) {
	for place := r.queue.place(t); place > 0; place = r.queue.place(t) {
		s.Tell(place)
		select {
		case <-time.After(TellEvery):
		case <-t.called:
		case <-ctx.Done():
			return
		}
	}
}
