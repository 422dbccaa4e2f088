package quiz

import (
	"math/rand/v2"
	"slices"
)

// Between draws a number from low to high, both included.
func Between(rng *rand.Rand, low, high int) int { return low + rng.IntN(high-low+1) }

// Pick draws one of some items.
func Pick[T any](rng *rand.Rand, items ...T) T { return items[rng.IntN(len(items))] }

// Sample draws up to count different items, in a random order.
func Sample[T any](rng *rand.Rand, items []T, count int) []T {
	shuffled := slices.Clone(items)
	rng.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
	return shuffled[:min(count, len(shuffled))]
}

// Reversed returns a copy of some items, with the last first.
func Reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}
