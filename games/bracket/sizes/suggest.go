package sizes

import (
	"strconv"
	"strings"

	"recess/games/bracket"
	"recess/internal/words"
)

// Suggest returns the sizes that begin with what has been typed, or else the nearest sizes.
func Suggest(typed string) []int {
	n, isNumber := ParseNumber(typed)
	var all, matching []int
	for size := bracket.MinSize; size <= bracket.MaxSize; size *= 2 {
		all = append(all, size)
		matchesDigits := strings.HasPrefix(strconv.Itoa(size), typed)
		matchesGroups := strings.HasPrefix(words.Commas(size), separatorsToCommas(typed))
		matchesValue := isNumber && float64(size) == n
		if matchesDigits || matchesGroups || matchesValue {
			matching = append(matching, size)
		}
	}
	if len(matching) > 0 {
		return matching
	}
	if !isNumber {
		return all
	}
	lower, upper := bracket.Nearest(n)
	if isAmbiguous(typed, n) {
		return []int{int(n) / 1000, lower, upper}
	}
	return []int{lower, upper}
}
