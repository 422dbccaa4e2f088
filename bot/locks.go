package bot

import (
	"context"
	"sync"
)

// messageLocks queues the presses on each message, so that its redraws go out in
// the order that they were saved. A message with no press under way takes no memory.
type messageLocks struct {
	mu   sync.Mutex
	last map[string]chan struct{} // closed when the newest press on the message is done
}

// lock waits for the earlier presses on a message. It is safe to call unlock twice.
func (l *messageLocks) lock(messageID string) (unlock func()) {
	done := make(chan struct{})
	l.mu.Lock()
	if l.last == nil {
		l.last = map[string]chan struct{}{}
	}
	earlier := l.last[messageID]
	l.last[messageID] = done
	l.mu.Unlock()

	if earlier != nil {
		<-earlier
	}
	return sync.OnceFunc(func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.last[messageID] == done {
			delete(l.last, messageID)
		}
		close(done)
	})
}

// inFlight counts the interactions being answered, and admits none once it is draining.
type inFlight struct {
	mu       sync.Mutex
	draining bool
	running  sync.WaitGroup
}

func (f *inFlight) enter() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.draining {
		f.running.Add(1)
	}
	return !f.draining
}

func (f *inFlight) leave() { f.running.Done() }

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
