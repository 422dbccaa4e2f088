package pet

const (
	// Growth is the share of its present value that a read adds to intelligence.
	Growth = 0.006
	// MaxIntelligence is where reading stops helping.
	MaxIntelligence = 150
)

// AfterReads returns what an intelligence grows to after a number of reads. Each gain is a share of a
// value that holds all the earlier gains, like interest on savings.
func AfterReads(intelligence float64, reads int) float64 {
	for range reads {
		intelligence = min(intelligence*(1+Growth), MaxIntelligence)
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
