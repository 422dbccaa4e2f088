package store_test

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"recess/internal/store"
	"recess/internal/store/storetest"
)

type process struct {
	offline, working atomic.Bool
	stop             context.CancelFunc
}

func startProcess(t *testing.T, source string) *process {
	ctx, stop := context.WithCancel(t.Context())
	p := &process{stop: stop}
	var running sync.WaitGroup
	t.Cleanup(running.Wait)
	running.Go(func() {
		isReady := func() bool { return !p.offline.Load() }
		store.RunAlone(ctx, source, isReady, slog.New(slog.DiscardHandler), func(ctx context.Context) {
			p.working.Store(true)
			<-ctx.Done()
			p.working.Store(false)
		})
	})
	synctest.Wait()
	return p
}

// wantWorkerAfter lets the time d pass, and then ends the test unless worker is working and idler is not.
func wantWorkerAfter(t *testing.T, d time.Duration, worker, idler *process) {
	t.Helper()
	time.Sleep(d)
	synctest.Wait()
	if !worker.working.Load() || idler.working.Load() {
		t.Fatalf("the one that should work: %t; the other: %t", worker.working.Load(), idler.working.Load())
	}
}

func TestOneProcessAtATimeRunsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source := storetest.URL(t)
		first, second := startProcess(t, source), startProcess(t, source)
		wantWorkerAfter(t, time.Minute, first, second)
		first.offline.Store(true)
		wantWorkerAfter(t, 2*time.Second, second, first)
		first.offline.Store(false)
		wantWorkerAfter(t, time.Minute, second, first)
		second.stop()
		wantWorkerAfter(t, time.Second, first, second)
		wantWorkerAfter(t, 0, startProcess(t, storetest.URL(t)), second) // another database has a lock of its own
	})
}

func TestAProcessThatLosesItsConnectionStopsRunningAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source := postgresURL(t)
		first := startProcess(t, source)
		hangUpOthers(t, open(t, source))
		second := startProcess(t, source)
		wantWorkerAfter(t, 5*time.Second, second, first)
		second.stop()
		wantWorkerAfter(t, time.Second, first, second)
	})
}
