//go:build race || (!linux && !windows)

package runner

// capMemory leaves the limit to the watchdog. macOS has no cap to set, and the race detector needs far more memory.
func capMemory(uint64) error { return nil }
