package background

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestRepeatWaitsAsLongAsTheChoreSaysAndEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		ctx, cancel := context.WithTimeout(t.Context(), 4*time.Hour)
		defer cancel()
		var ran []time.Duration
		Repeat(ctx, func() time.Duration {
			ran = append(ran, time.Since(start))
			return time.Duration(len(ran)) * time.Hour
		})
		if want := []time.Duration{0, time.Hour, 3 * time.Hour}; !slices.Equal(ran, want) || time.Since(start) != 4*time.Hour {
			t.Errorf("ran at %v and ended at %v, want %v and 4h", ran, time.Since(start), want)
		}
	})
}
