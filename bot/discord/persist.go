package discord

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"recess/bot"
)

// However connections come and go, these keep the attempts under 1,000 a day,
// at which Discord resets the bot's token.
const (
	firstWait   = 500 * time.Millisecond
	longestWait = 2 * time.Minute
	stableAfter = 15 * time.Minute // an attempt that lasted this long starts the waits afresh
)

// Persist calls attempt again after each temporary *bot.APIError, waiting longer
// each time and logging the problem. It returns any other result, or nil once ctx ends.
func Persist(ctx context.Context, log *slog.Logger, problem string, attempt func() error) error {
	for wait := firstWait; ctx.Err() == nil; wait = min(wait*2, longestWait) {
		began := time.Now()
		err := attempt()
		if ctx.Err() != nil {
			break
		}
		failure, ok := errors.AsType[*bot.APIError](err)
		if !ok || !failure.Temporary() {
			return err
		}
		if time.Since(began) >= stableAfter {
			wait = firstWait
		}
		pause := max(wait, failure.RetryAfter)
		log.Warn(problem+"; will try again", "in", pause, "error", err)
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
	return nil //nolint:nilerr // an attempt that was cut short by ctx did not fail
}
