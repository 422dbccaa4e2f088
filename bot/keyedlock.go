package bot

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// keyedLock lets one caller at a time hold each key, in order of arrival. A key that nobody wants takes no memory.
type keyedLock struct {
	mu    sync.Mutex
	byKey map[string]*lockQueue
}

// lockQueue is the lock of one key.
type lockQueue struct {
	holder  *semaphore.Weighted
	callers int // the holder, and those who are waiting
}

// lock waits for a key, and fails if ctx ends first. Otherwise, call unlock to pass the key on.
func (k *keyedLock) lock(ctx context.Context, key string) (unlock func(), err error) {
	queue := k.join(key)
	if err := queue.holder.Acquire(ctx, 1); err != nil {
		k.leave(key, queue)
		return nil, err
	}
	return func() {
		queue.holder.Release(1)
		k.leave(key, queue)
	}, nil
}

func (k *keyedLock) join(key string) *lockQueue {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.byKey == nil {
		k.byKey = map[string]*lockQueue{}
	}
	if k.byKey[key] == nil {
		k.byKey[key] = &lockQueue{holder: semaphore.NewWeighted(1)}
	}
	k.byKey[key].callers++
	return k.byKey[key]
}

func (k *keyedLock) leave(key string, queue *lockQueue) {
	k.mu.Lock()
	defer k.mu.Unlock()
	queue.callers--
	if queue.callers == 0 {
		delete(k.byKey, key)
	}
}
