// Package sleep has the two ways in which work in the background waits: for a time, or until it is woken.
package sleep

import (
	"context"
	"time"
)

// For waits for a time. If ctx ends first, it returns ctx's error.
func For(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Alarm wakes the one goroutine that receives from it. Rings that come while that goroutine is busy count as one.
type Alarm chan struct{}

// NewAlarm makes an Alarm that has not rung.
func NewAlarm() Alarm { return make(Alarm, 1) }

// Ring never waits.
func (a Alarm) Ring() {
	select {
	case a <- struct{}{}:
	default:
	}
}
