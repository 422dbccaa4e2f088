package bot

import "sync"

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
