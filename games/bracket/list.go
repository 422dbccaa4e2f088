package bracket

import (
	"slices"
	"strconv"
)

// Lines lists one seed a line, with a blank line between pairs.
func Lines(seeds []int) []string {
	lines := make([]string, 0, len(seeds)*3/2)
	for pair := range slices.Chunk(seeds, 2) {
		lines = append(lines, "", strconv.Itoa(pair[0]), strconv.Itoa(pair[1]))
	}
	return lines[1:]
}
