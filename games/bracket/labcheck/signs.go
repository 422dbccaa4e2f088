package labcheck

import (
	"regexp"
	"strconv"
	"strings"

	"recess/games/bracket"
)

// These patterns match a whole output, in lower case.
var (
	crash  = regexp.MustCompile(`traceback|exception\b|\werror\b|segmentation fault|panic:`)
	prompt = regexp.MustCompile(`(?m)^[ \t]*(please|enter|input|type|choose|how many)\b[^:?\n]*[:?]`)

	sizeAfterWords  = regexp.MustCompile(`\b(?:players|teams|entrants|size|n|bracket of|how many)\b[^\d\n]{0,9}(\d+)`)
	sizeBeforeWords = regexp.MustCompile(`(\d+)(?: (?:players|teams|entrants)|-(?:player|team))\b`)
)

// countBlanks counts the empty places. A last line of None is not one: Python adds it when a program prints
// the result of a function that returns nothing.
func countBlanks(output string) (blanks int) {
	for _, w := range word.FindAllString(strings.TrimSuffix(strings.TrimSpace(output), "\nnone"), -1) {
		if blankWord.MatchString(w) {
			blanks++
		}
	}
	return blanks
}

func statedSize(output string) (largest int) {
	for _, pattern := range []*regexp.Regexp{sizeAfterWords, sizeBeforeWords} {
		for _, match := range pattern.FindAllStringSubmatch(output, -1) {
			if size, _ := strconv.Atoi(match[1]); bracket.Valid(size) { // a number too long to read is no size
				largest = max(largest, size)
			}
		}
	}
	return largest
}
