package pet

const (
	// Growth is the share of its present value that a read adds to intelligence.
	Growth = 0.006
	// MaxIntelligence is where reading stops helping.
	MaxIntelligence = 150
)

// AfterReads grows an intelligence.
// Each read starts from the result of
// the last, like interest on savings.
func AfterReads(start float64, reads int) float64 {
	intelligence := start
	for range reads {
		// Keep it all, and add a share.
		intelligence *= 1 + Growth
		if intelligence > MaxIntelligence {
			intelligence = MaxIntelligence
		}
	}
	return intelligence
}

// ReadsLeft counts the reads that take an intelligence above 0 to MaxIntelligence.
func ReadsLeft(intelligence float64) int {
	reads := 0
	for intelligence < MaxIntelligence {
		intelligence = AfterReads(intelligence, 1)
		reads++
	}
	return reads
}
