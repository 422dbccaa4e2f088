package bot

import (
	"context"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

// maxSlotTime is how long a handler keeps its slot. A slower handler is probably waiting, and needs no core.
const maxSlotTime = time.Second

// newHandlerSlots limits how many ordinary handlers run at once. If a whole class's handlers ran at once,
// every reply would be late, and the deferrals would wait among them for a core and miss Discord's deadline.
// There are many more slots than cores, because a handler keeps its slot while it waits to share a commit.
func newHandlerSlots() *semaphore.Weighted {
	return semaphore.NewWeighted(int64(max(64, 4*runtime.GOMAXPROCS(0))))
}

// runInSlot waits for a slot, in order of arrival, and runs work. It fails only if ctx ends during the wait.
func runInSlot(ctx context.Context, slots *semaphore.Weighted, req *Request, work func()) error {
	if err := slots.Acquire(ctx, 1); err != nil {
		return err
	}
	release := sync.OnceFunc(func() { slots.Release(1) })
	defer release()
	req.held = append(req.held, release)
	timer := time.AfterFunc(maxSlotTime, release)
	defer timer.Stop()
	work()
	return nil
}
