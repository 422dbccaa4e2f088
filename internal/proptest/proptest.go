// Package proptest runs property tests from a fixed seed, so that a run can be repeated.
package proptest

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check runs rapid.Check with a fixed seed. The flags -rapid.seed and -rapid.checks try other cases, or more.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		if err := seed.Value.Set("2026"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
