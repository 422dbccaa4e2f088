package accounts

import (
	"context"
	"errors"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheQueueBoundsWhatRunsWhatWaitsAndForHowLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, release := newHashQueue(), make(chan struct{})
		var started, turnedAway atomic.Int64
		var all sync.WaitGroup
		for i := range maxQueued + 7 {
			all.Go(func() {
				err := q.run(t.Context(), strconv.Itoa(i), func() error {
					started.Add(1)
					<-release
					return nil
				})
				if errors.Is(err, ErrBusy) {
					turnedAway.Add(1)
				}
			})
		}
		synctest.Wait()
		running := started.Load()
		halfTheCores := int64(max(runtime.GOMAXPROCS(0)/2, 1))
		if running < 1 || running > 4 || running > halfTheCores || turnedAway.Load() != 7 {
			t.Errorf("%d are running, and %d were turned away", running, turnedAway.Load())
		}
		<-time.After(maxWait + time.Second)
		if turnedAway.Load() != maxQueued+7-running {
			t.Errorf("%d were turned away in the end", turnedAway.Load())
		}
		gone, cancel := context.WithCancel(t.Context())
		cancel()
		if err := q.run(gone, "", func() error { return nil }); !errors.Is(err, context.Canceled) {
			t.Errorf("for a browser that has gone: %v", err)
		}
		close(release)
		all.Wait()
	})
}

func TestOneUserCannotFillTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newHashQueue()
		hash := func() error {
			<-time.After(time.Second)
			return nil
		}
		var flood sync.WaitGroup
		for range maxQueued {
			flood.Go(func() { _ = q.run(t.Context(), "eve", hash) })
		}
		synctest.Wait()
		start := time.Now()
		if err := q.run(t.Context(), "ada", hash); err != nil {
			t.Error(err)
		}
		if waited := time.Since(start); waited > 2*time.Second {
			t.Errorf("Ada waited for %v", waited)
		}
		flood.Wait()
		if len(q.lockedKeys) > 0 {
			t.Errorf("%d keys are still locked", len(q.lockedKeys))
		}
	})
}
