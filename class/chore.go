package class

import (
	"context"
	"time"
)

// Chore is work that a feature repeats in the background, for as long as Recess runs.
type Chore struct {
	// Name goes after "could not" in the log when the chore fails, as in "could not end idle games".
	Name string
	// Do does the chore once, and says how long to wait before the next time. The wait counts after a failure too.
	// A panic is logged as a failure, and the chore goes on a minute later.
	Do func(context.Context) (wait time.Duration, err error)
	// Wake, if set, ends a wait early.
	Wake <-chan struct{}
	// AtStop, if set, runs once when Recess stops, after the last move has finished and Do has returned.
	AtStop func(context.Context) error
	// NeedsDiscord holds the chore back until the bot has logged in and registered its commands.
	NeedsDiscord bool
}

// Every makes a chore that runs at the start, and then after each interval.
func Every(interval time.Duration, name string, do func(context.Context) error) Chore {
	return Chore{Name: name, Do: func(ctx context.Context) (time.Duration, error) { return interval, do(ctx) }}
}

// Hourly makes a chore that runs at the start, and then once an hour.
func Hourly(name string, do func(context.Context) error) Chore { return Every(time.Hour, name, do) }
