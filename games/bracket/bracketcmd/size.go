package bracketcmd

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/internal/words"
)

// maxEntryLength keeps a typed size short enough to travel in the id of the Try again button.
const maxEntryLength = 40

// cleanEntry drops invisible characters and outer spaces, and makes each gap one plain space.
func cleanEntry(entry string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, entry)
	return strings.Join(strings.Fields(visible), " ")
}

// truncateEntry cuts an entry to maxEntryLength, as Discord counts characters.
func truncateEntry(entry string) string {
	length := 0
	for i, r := range entry {
		length += spec.Length(string(r))
		if length > maxEntryLength {
			return entry[:i]
		}
	}
	return entry
}

// parseSize reads an entry that cleanEntry has cleaned. Its error is a reason for the user, with valid sizes to try.
func parseSize(entry string) (int, error) {
	advice := fmt.Sprintf("Type a power of two from %d to %s in digits, such as 8 or 16.",
		bracket.MinSize, words.Commas(bracket.MaxSize))
	if entry == "" {
		return 0, bot.UserError("The size is missing. " + advice)
	}
	if spec.Length(entry) > maxEntryLength {
		return 0, bot.UserError(fmt.Sprintf("That is longer than %d characters. %s", maxEntryLength, advice))
	}
	n, isNumber := parseNumber(entry)
	if !isNumber {
		return 0, bot.UserError("I can't read " + ui.Quote(entry) + " as a number. " + advice)
	}
	if isAmbiguous(entry, n) {
		return 0, ambiguousSizeError(entry, n)
	}
	if problem := sizeProblem(n); problem != "" {
		text := fmt.Sprintf("%s %s. The nearest valid sizes are %s.", ui.Quote(entry), problem, nearestSizesText(n))
		return 0, bot.UserError(text)
	}
	return int(n), nil
}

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

func ambiguousSizeError(entry string, n float64) error {
	asDecimal := int(n) / 1000
	return bot.UserError(fmt.Sprintf("Does %s mean %d or %s? Its point could mark decimals or thousands. "+
		"Type **%d** for the first. The nearest valid sizes to the second are %s.",
		ui.Quote(entry), asDecimal, words.Commas(int(n)), asDecimal, nearestSizesText(n)))
}

func nearestSizesText(n float64) string {
	lower, upper := bracket.Nearest(n)
	return fmt.Sprintf("**%s** and **%s**", words.Commas(lower), words.Commas(upper))
}
