package bot

import (
	"context"
	"sync"
)

// Up to maxInFlight interactions are served at once, and as many again are told that the bot
// is busy. Any more get no answer, which happens only if Discord is not taking answers either.
const maxInFlight = 4096

// admission says whether an interaction is served and, if not, why.
type admission int

const (
	admitted admission = iota
	refusedBusy
	refusedStopping
	dropped
)

// inFlight counts the interactions being answered, and admits none once it is draining.
type inFlight struct {
	mu               sync.Mutex
	served, refusing int
	draining         bool
	running          sync.WaitGroup
}

// enter decides whether to serve an interaction. The caller must pass the result to leave.
func (f *inFlight) enter() admission {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.draining && f.served < maxInFlight {
		f.served++
		f.running.Add(1)
		return admitted
	}
	f.refusing++
	switch {
	case f.refusing > maxInFlight:
		return dropped
	case f.draining:
		return refusedStopping
	default:
		return refusedBusy
	}
}

func (f *inFlight) leave(a admission) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if a != admitted {
		f.refusing--
		return
	}
	f.served--
	f.running.Done()
}

// runInBackground runs work that outlasts its handler or its chore. drain waits for that work too.
// Work that comes after the last handler of a drain is dropped, since nothing would wait for it.
func (f *inFlight) runInBackground(work func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.draining || f.served > 0 {
		f.running.Go(work)
	}
}

// drain stops admitting interactions, and waits for those in flight or until ctx ends.
func (f *inFlight) drain(ctx context.Context) error {
	f.mu.Lock()
	f.draining = true
	f.mu.Unlock()

	drained := make(chan struct{})
	go func() {
		f.running.Wait()
		close(drained)
	}()
	select {
	case <-drained:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
