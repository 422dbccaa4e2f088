package labcheck

import (
	"regexp"
	"slices"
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
// the result of a function that returns nothing. Nor is the none in a remark, such as "Errors: none".
func countBlanks(output string) (blanks int) {
	isOfAMatch := func(w string) bool {
		return blankWord.MatchString(w) || versusWord.MatchString(w) || seedWord.MatchString(w)
	}
	for text := range strings.Lines(strings.TrimSuffix(strings.TrimSpace(output), "\nnone")) {
		words := word.FindAllString(text, -1)
		hasOtherWords := slices.ContainsFunc(words, func(w string) bool { return !isOfAMatch(w) })
		if hasOtherWords && !number.MatchString(text) && !slices.ContainsFunc(words, versusWord.MatchString) {
			continue
		}
		for _, w := range words {
			if blankWord.MatchString(w) {
				blanks++
			}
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
