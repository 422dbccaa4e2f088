package discord

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"recess/bot"
	"recess/internal/sleep"
)

const (
	firstWait   = 500 * time.Millisecond
	longestWait = 2 * time.Minute
)

// RetryWithBackoff calls attempt again after each temporary *bot.APIError, waiting longer
// each time and logging the problem. It returns any other result, or nil once ctx ends.
func RetryWithBackoff(ctx context.Context, log *slog.Logger, problem string, attempt func() error) error {
	for wait := firstWait; ctx.Err() == nil; wait = min(wait*2, longestWait) {
		err := attempt()
		if ctx.Err() != nil {
			break
		}
		failure, ok := errors.AsType[*bot.APIError](err)
		if !ok || !failure.Temporary() {
			return err
		}
		pause := max(wait, failure.RetryAfter)
		log.Warn(problem+"; will try again", "in", pause, "error", err)
		_ = sleep.For(ctx, pause)
	}
	return nil //nolint:nilerr // an attempt that was cut short by ctx did not fail
}
