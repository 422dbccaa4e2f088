// Package cache keeps values that are slow to make, within a budget.
package cache

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache keeps values by key. To stay within its budget, it drops the values that were used longest ago.
// It is safe for concurrent use.
type Cache[T any] struct {
	cost func(T) int

	mu      sync.Mutex
	entries *simplelru.LRU[string, *entry[T]]
	stats   Stats
}

type entry[T any] struct {
	get  func() (T, error)
	cost int // 0 until the value has been made
}

// Stats describes a cache at one moment.
type Stats struct {
	Hits, Misses, Entries int
	// Used and Budget are in the units of the cache's cost function.
	Used, Budget int
}

// New makes a cache whose values cost no more than budget in all. A cost must be at least 1.
func New[T any](budget int, cost func(T) int) *Cache[T] {
	c := &Cache[T]{cost: cost, stats: Stats{Budget: budget}}
	// NewLRU fails only for a size below 1.
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ string, e *entry[T]) { c.stats.Used -= e.cost })
	return c
}

// One is the cost function of a cache whose budget is a number of values.
func One[T any](T) int { return 1 }

// Get returns the value for a key, and calls create if the value is missing. Callers who ask for
// the same missing value together share one call of create. A failure is not cached.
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
			defer func() { c.recordCost(key, e, cost) }() // after a panic too
			value, err = create()
			if err == nil {
				cost = c.cost(value)
			}
			return value, err
		})
		c.entries.Add(key, e)
	}
	c.mu.Unlock()
	return e.get()
}

// recordCost counts a new value against the budget, and makes room for it. A cost of 0 means that create failed.
func (c *Cache[T]) recordCost(key string, e *entry[T], cost int) {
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
	c.stats.Used += cost
	for c.stats.Used > c.stats.Budget {
		c.entries.RemoveOldest()
	}
}

// Stats returns the cache's present size, and its hits and misses since it was made.
func (c *Cache[T]) Stats() Stats {
	c.mu.Lock()
	defer c.mu.Unlock()
	stats := c.stats
	stats.Entries = c.entries.Len()
	return stats
}
