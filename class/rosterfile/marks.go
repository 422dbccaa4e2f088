package rosterfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The marks that start the items of a list. Numbers and dashes need a space after them.
const (
	numberMarks = `\(?(?:\d{1,4}|[a-zA-Z])\)|#\d{1,4}[.:]?|\d{1,4}\s?[.:–-]|[a-z]\.|[ivx]+[.)]`
	dashMarks   = `[-*+–—>o]|\[[ xX]?\]`
	// bulletMarks include the private-use characters, which are Word's bullets.
	bulletMarks = `[•·・◦▪‣●○■□☐☑✓✔✅➢➤➡→▶⭐🔹🔸👉\p{Co}]\x{fe0f}?|\d{1,4}[、．]`
)

var (
	markPattern = regexp.MustCompile(`^\s*(?:(?:` + numberMarks + `|` + dashMarks + `)\s+|(?:` + bulletMarks + `)\s*)+`)
	// tightMarkPattern is a mark with no space after it, or a bare number.
	tightMarkPattern = regexp.MustCompile(`^(?:\d{1,4}[.)]|\d{1,4} |[-*@])(\pL)`)
)

// removeListMarks takes the number, bullet or tick box off the start of a list's item.
func removeListMarks(item string) string {
	return tightMarkPattern.ReplaceAllString(markPattern.ReplaceAllString(item, ""), "$1")
}

func hasListMark(item string) bool { return removeListMarks(item) != item }

// isMarkedList reports whether at least half of some items have marks, since a name may start with a dash or a number.
// Numbers with no dot or bracket must start at 1, and go on.
func isMarkedList(items []string) bool {
	marked := slices.DeleteFunc(slices.Clone(items), func(item string) bool { return !hasListMark(item) })
	if len(marked) == 0 || 2*len(marked) < len(items) {
		return false
	}
	firstWord, _, _ := strings.Cut(marked[0], " ")
	number, err := strconv.Atoi(firstWord)
	return err != nil || number == 1 && len(marked) > 1
}
