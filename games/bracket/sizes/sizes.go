// Package sizes reads the size of a bracket as a person types it, and words the refusals for both doors.
//
// An entry has up to 40 characters: digits, groups of thousands (1,024, 1.024 or 1 024), or a power (2^6 or 2**6).
// An entry such as 64.000, where the point could mark either decimals or thousands, is refused with a question.
package sizes

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/width"

	"recess/games/bracket"
)

// MaxLength keeps a typed size short enough to travel in the id of Discord's Try again button.
const MaxLength = 40

// Clean drops invisible characters and outer spaces, and makes each gap one plain space.
func Clean(entry string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, entry)
	return strings.Join(strings.Fields(visible), " ")
}

// Parse reads an entry that Clean has cleaned. It fails with an Error.
func Parse(entry string) (int, error) {
	if isTooLong(entry) {
		return 0, Error{Entry: entry}
	}
	n, isNumber := ParseNumber(entry)
	if !isNumber || isAmbiguous(entry, n) || sizeProblem(n) != "" {
		return 0, Error{Entry: entry}
	}
	return int(n), nil
}

// isTooLong counts characters as Discord does.
func isTooLong(entry string) bool { return len(utf16.Encode([]rune(entry))) > MaxLength }

// sizeProblem says why a number is not the size of a bracket. It returns "" for a valid size.
func sizeProblem(n float64) string {
	switch {
	case n != math.Trunc(n):
		return "is not a whole number"
	case n < bracket.MinSize:
		return fmt.Sprintf("is too small: a match needs %d players", bracket.MinSize)
	case n > bracket.MaxSize:
		return "is too large for me"
	case !bracket.Valid(int(n)):
		return "is not a power of two, so some round would leave a player without an opponent"
	}
	return ""
}

// isAmbiguous reports whether an entry that was read as n, such as 64.000, is a valid size if its point marks decimals.
func isAmbiguous(entry string, n float64) bool {
	whole, found := strings.CutSuffix(width.Fold.String(entry), ".000")
	if !found {
		return false
	}
	size, err := strconv.Atoi(whole)
	if err != nil {
		return false
	}
	return bracket.Valid(size) && float64(size) != n
}
