package rosterfile

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"recess/internal/names"
	"recess/internal/textfile"
	"recess/internal/words"
)

// seeds gathers a contest's Seed column.
type seeds struct{ lineOfSeed, seedOfLine map[int]int }

func newSeeds() seeds { return seeds{lineOfSeed: map[int]int{}, seedOfLine: map[int]int{}} }

// add notes a line's seed, unless its cell is empty. It refuses a seed that is not valid, or is repeated.
func (s seeds) add(line int, cell string) error {
	if cell == "" {
		return nil
	}
	seed, ok := parseSeed(cell)
	if !ok {
		return textfile.Refuse(line, "the seed %s is not a whole number from 1 up, in plain digits", words.Quote(cell))
	}
	if earlier, found := s.lineOfSeed[seed]; found {
		return textfile.Refuse(line, "seed %d is on line %d too", seed, earlier)
	}
	s.lineOfSeed[seed], s.seedOfLine[line] = line, seed
	return nil
}

// sort orders entries by their seeds, and reports whether any has one. Entries with no seed come last.
func (s seeds) sort(entries []Entry) bool {
	rank := func(e Entry) int { return cmp.Or(s.seedOfLine[e.Line], math.MaxInt) }
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(rank(a), rank(b)) })
	return len(s.seedOfLine) > 0
}

// parseSeed accepts 3 as #3, 3.0 or 3,00. It refuses 1,000, which could be one or a thousand.
func parseSeed(cell string) (seed int, ok bool) {
	number := strings.TrimPrefix(names.Key(cell), "#")
	whole, fraction, _ := strings.Cut(strings.Replace(number, ",", ".", 1), ".")
	seed, err := strconv.Atoi(whole)
	if err != nil {
		return 0, false
	}
	return seed, seed >= 1 && slices.Contains([]string{"", "0", "00"}, fraction)
}
