package races

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// cache keeps the values that were used last. Callers who ask for a missing one together wait for one making of it.
type cache[T any] struct {
	values *lru.Cache[string, func() (T, error)]
}

func newCache[T any](size int) (cache[T], error) {
	values, err := lru.New[string, func() (T, error)](size)
	return cache[T]{values: values}, err
}

func (c cache[T]) get(key string, create func() (T, error)) (T, error) {
	value, known := c.values.Get(key)
	if !known {
		value = sync.OnceValues(create)
		if first, raced, _ := c.values.PeekOrAdd(key, value); raced {
			value = first
		}
	}
	return value()
}
