package discord

import (
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot"
)

func TestTheWaitDoublesUpToALimitAndRespectsRetryAfter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const second = time.Second
		want := []time.Duration{
			0, second / 2, second, 2 * second, time.Minute, 8 * second,
			16 * second, 32 * second, 64 * second, longestWait, longestWait,
		}
		var waits []time.Duration
		lastAttempt := time.Now()
		err := RetryWithBackoff(t.Context(), slog.New(slog.DiscardHandler), "down", func() error {
			waits = append(waits, time.Since(lastAttempt))
			lastAttempt = time.Now()
			switch len(waits) {
			case 4:
				return &bot.APIError{Status: 429, RetryAfter: time.Minute}
			case len(want):
				return nil
			}
			return &bot.APIError{Status: 500}
		})
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(waits, want) {
			t.Errorf("waited %v, want %v", waits, want)
		}
	})
}
