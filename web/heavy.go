package web

import (
	"context"
	"errors"
	"net/http"
	"time"
)

// inHeavyTurn runs work that can keep a core busy, once the visitor's other such work is done at either door.
// work must not write the answer, or a slow browser would hold the core.
func inHeavyTurn[T any](s *site, v *visit, work func() (T, error)) (result T, err error) {
	done, err := s.HeavyTurn(v.ctx(), v.UserID)
	if errors.Is(err, context.DeadlineExceeded) {
		return result, refusalError{status: http.StatusServiceUnavailable, text: "Recess is too busy for that just now. Please try again in a moment.", retryAfter: time.Second}
	}
	if err != nil {
		return result, err
	}
	defer done()
	return work()
}
