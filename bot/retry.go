package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"recess/internal/sleep"
)

const (
	callTimeout  = 10 * time.Second // for each attempt
	maxAttempts  = 4
	firstBackoff = 100 * time.Millisecond
)

// apiCall is one attempt at a call to Discord.
type apiCall func(context.Context) error

// retryIdempotent retries a call that does no harm twice, and for which Discord sets no deadline.
func retryIdempotent(ctx context.Context, call apiCall) error {
	return retry(ctx, time.Now().Add(laterCallsRetryTime), (*APIError).Temporary, call)
}

// retry makes up to maxAttempts attempts at a call.
func retry(ctx context.Context, deadline time.Time, canRetry func(*APIError) bool, call apiCall) error {
	return retryUpTo(ctx, maxAttempts, deadline, canRetry, call)
}

// retryUpTo repeats a call while canRetry accepts its failure, and the next attempt can start by the deadline.
// The wait doubles each time, or is as long as Discord asks.
func retryUpTo(
	ctx context.Context, attempts int, deadline time.Time, canRetry func(*APIError) bool, call apiCall,
) error {
	backoff := firstBackoff
	for attempt := 1; ; attempt++ {
		callCtx, cancel := context.WithTimeout(ctx, callTimeout)
		err := call(callCtx)
		cancel()
		failure, ok := errors.AsType[*APIError](err)
		if !ok || !canRetry(failure) || attempt == attempts {
			return err
		}
		wait := max(backoff, failure.RetryAfter)
		if time.Now().Add(wait).After(deadline) {
			return err
		}
		if sleep.For(ctx, wait) != nil {
			return err
		}
		backoff *= 2
	}
}

// hasErrorCode reports whether err is an *APIError with one of the given codes.
func hasErrorCode(err error, codes ...int) bool {
	failure, ok := errors.AsType[*APIError](err)
	return ok && slices.Contains(codes, failure.Code)
}
