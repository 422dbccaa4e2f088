package store_test

import (
	"context"
	"log/slog"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"recess/internal/store"
	"recess/internal/store/storetest"
)

func startShard(t *testing.T, source string, id, count int) *process {
	ctx, stop := context.WithCancel(t.Context())
	p := &process{stop: stop}
	var running sync.WaitGroup
	t.Cleanup(running.Wait)
	running.Go(func() {
		shard := store.Shard{ID: id, Count: count}
		_ = store.ServeShard(ctx, source, shard, slog.New(slog.DiscardHandler), func(ctx context.Context) error {
			p.working.Store(true)
			<-ctx.Done()
			p.working.Store(false)
			return nil
		})
	})
	synctest.Wait()
	return p
}

func TestACopyWaitsForWhoeverServesSomeOfItsServers(t *testing.T) {
	for name, c := range map[string]struct{ first, second [2]int }{
		"one process":    {[2]int{0, 1}, [2]int{0, 1}},
		"the same shard": {[2]int{1, 2}, [2]int{1, 2}},
		"more shards":    {[2]int{0, 1}, [2]int{1, 2}},
		"fewer shards":   {[2]int{store.MaxShards - 1, store.MaxShards}, [2]int{0, 1}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				source := storetest.URL(t)
				first := startShard(t, source, c.first[0], c.first[1])
				second := startShard(t, source, c.second[0], c.second[1])
				wantWorkerAfter(t, 20*time.Second, first, second)
				first.stop()
				wantWorkerAfter(t, 2*time.Second, second, first)
			})
		})
	}
}

func TestOtherShardsAndOtherDatabasesAreNotWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source := storetest.URL(t)
		all := []*process{
			startShard(t, source, 0, 2),
			startShard(t, source, 1, 2),
			startShard(t, storetest.URL(t), 0, 1),
		}
		second := startShard(t, source, 1, 2)
		for _, p := range all {
			wantWorkerAfter(t, 10*time.Second, p, second)
		}
	})
}

func TestACopyThatWasReplacedWhileCutOffGoesBackToWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source := postgresURL(t)
		first := startShard(t, source, 0, 1)
		hangUpOthers(t, open(t, source))
		second := startShard(t, source, 0, 1)
		wantWorkerAfter(t, 7*time.Second, second, first)
		second.stop()
		wantWorkerAfter(t, 2*time.Second, first, second)
	})
}
