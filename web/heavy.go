package web

import (
	"context"
	"errors"
	"net/http"
	"time"
)

// RunHeavy runs work that can keep a core busy, once the visitor's other heavy work is done at either door.
// work must not write the answer, or a slow browser would hold the core.
func RunHeavy[T any](v *Visit, work func() (T, error)) (result T, err error) {
	done, err := v.site.Limits.WaitForHeavyTurn(v.Context(), v.UserID)
	if errors.Is(err, context.DeadlineExceeded) {
		const tooBusy = "Recess is too busy for that just now. Please try again in a moment."
		return result, refusalError{status: http.StatusServiceUnavailable, text: tooBusy, retryAfter: time.Second}
	}
	if err != nil {
		return result, err
	}
	defer done()
	return work()
}
