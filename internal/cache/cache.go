// Package cache keeps values that are slow to make, within a budget.
package cache

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache drops the values that were used longest ago. It is safe for concurrent use.
type Cache[T any] struct {
	cost func(T) int

	mu      sync.Mutex
	entries *simplelru.LRU[string, *entry[T]]
	stats   Stats
}

type entry[T any] struct {
	get  func() (T, error)
	cost int // 0 until it has been made
}

// Stats describes a cache at one moment.
type Stats struct {
	Hits, Misses, Entries int
	// Used and Budget are in the units of its costs.
	Used, Budget int
}

// New makes a cache whose values cost no more than budget in all. A cost must be at least 1.
func New[T any](budget int, cost func(T) int) *Cache[T] {
	c := &Cache[T]{cost: cost, stats: Stats{Budget: budget}}
	// It fails only for a size below 1.
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ string, e *entry[T]) { c.stats.Used -= e.cost })
	return c
}

// One is the cost for a cache that counts its values.
func One[T any](T) int { return 1 }

// Get returns the value for a key, and makes it if it is missing. Callers who ask
// for a missing one together wait for one making of it. A failure is not kept.
func (c *Cache[T]) Get(key string, create func() (T, error)) (T, error) {
	c.mu.Lock()
	e, known := c.entries.Get(key)
	if known {
		c.stats.Hits++
	} else {
		c.stats.Misses++
		e = new(entry[T])
		e.get = sync.OnceValues(func() (value T, err error) {
			cost := 0
			defer func() { c.settle(key, e, cost) }() // after a panic too
			if value, err = create(); err == nil {
				cost = c.cost(value)
			}
			return value, err
		})
		c.entries.Add(key, e)
	}
	c.mu.Unlock()
	return e.get()
}

// settle charges for an entry once its making is over, and makes room for it. A cost of 0 means that it failed.
func (c *Cache[T]) settle(key string, e *entry[T], cost int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if current, _ := c.entries.Peek(key); current != e {
		return
	}
	if cost == 0 || cost > c.stats.Budget {
		c.entries.Remove(key)
		return
	}
	e.cost = cost
	for c.stats.Used += cost; c.stats.Used > c.stats.Budget; {
		c.entries.RemoveOldest()
	}
}

// Stats counts from the making of the cache.
func (c *Cache[T]) Stats() Stats {
	c.mu.Lock()
	defer c.mu.Unlock()
	stats := c.stats
	stats.Entries = c.entries.Len()
	return stats
}
