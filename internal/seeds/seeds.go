// Package seeds picks the seed of a game whose player gave none.
package seeds

import "math/rand/v2"

// Pick returns a random seed that is short enough to copy from a projector.
func Pick() int64 { return rand.Int64N(1_000_000) }
