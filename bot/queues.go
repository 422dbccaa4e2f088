package bot

import (
	"context"
	"sync"
)

// queues lets one caller at a time hold each key, in order of arrival. A key that nobody wants takes no memory.
type queues struct {
	mu    sync.Mutex
	byKey map[string]*queue
}

type queue struct {
	front   places
	callers int
}

// take waits for a key, and fails if ctx ends first. Otherwise, call done to pass the key on.
func (q *queues) take(ctx context.Context, key string) (done func(), err error) {
	line := q.join(key)
	if err := line.front.take(ctx); err != nil {
		q.leave(key, line)
		return nil, err
	}
	return func() {
		line.front.free()
		q.leave(key, line)
	}, nil
}

func (q *queues) join(key string) *queue {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.byKey == nil {
		q.byKey = map[string]*queue{}
	}
	if q.byKey[key] == nil {
		q.byKey[key] = &queue{front: make(places, 1)}
	}
	q.byKey[key].callers++
	return q.byKey[key]
}

func (q *queues) leave(key string, line *queue) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if line.callers--; line.callers == 0 {
		delete(q.byKey, key)
	}
}

// places lets in as many callers at once as it has capacity.
type places chan struct{}

func (p places) take(ctx context.Context) error {
	select {
	case p <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p places) free() { <-p }
