// Package background runs the chores that go on for as long as Recess does.
package background

import (
	"context"
	"time"
)

// Repeat does a chore at once, and again after each wait that it returns, until ctx ends.
func Repeat(ctx context.Context, chore func() (wait time.Duration)) {
	for ctx.Err() == nil {
		select {
		case <-time.After(chore()):
		case <-ctx.Done():
		}
	}
}
