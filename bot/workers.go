package bot

import (
	"context"
	"runtime"
	"time"
)

// stuckAfter is when a job is taken to be waiting, as for a download, and no longer to need a core.
const stuckAfter = time.Second

// workers runs a few jobs at a time, in order of arrival. If a whole class's pictures were drawn
// at once, all would finish last, and the deferrals would wait their turn for a core among them.
type workers struct {
	places  chan struct{}
	waiting chan func()
}

func newWorkers() workers {
	return workers{places: make(chan struct{}, max(8, 4*runtime.GOMAXPROCS(0))), waiting: make(chan func())}
}

// do returns when job has run, or fails if ctx ends before its turn. job must not panic.
func (w workers) do(ctx context.Context, job func()) error {
	done := make(chan struct{})
	run := func() {
		defer close(done)
		job()
	}
	select {
	case w.waiting <- run:
	case w.places <- struct{}{}:
		go w.work(run)
	case <-ctx.Done():
		return ctx.Err()
	}
	<-done
	return nil
}

// work holds a place for as long as jobs are waiting, so that they share one grown stack.
func (w workers) work(job func()) {
	leave := func() { <-w.places }
	stuck := time.AfterFunc(stuckAfter, leave)
	for {
		job()
		if !stuck.Stop() {
			return
		}
		select {
		case job = <-w.waiting:
			stuck.Reset(stuckAfter)
		default:
			leave()
			return
		}
	}
}
