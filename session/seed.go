package session

import "math/rand/v2"

// RandomSeed returns a random seed that is short enough to copy from a projector.
func RandomSeed() int64 { return rand.Int64N(1_000_000) }
