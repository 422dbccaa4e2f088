package bracketcmd

import (
	"fmt"
	"math"
	"regexp"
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

// maxEntry keeps an entry short enough to travel in the id of the Try again button.
const maxEntry = 40

// tidy drops invisible characters and outer spaces, and makes each gap one plain space.
func tidy(entry string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, entry)), " ")
}

func clip(entry string) string {
	length := 0
	for i, r := range entry {
		if length += spec.Length(string(r)); length > maxEntry {
			return entry[:i]
		}
	}
	return entry
}

// parseSize reads a tidy entry. Its error is a reason for the user, with valid sizes to try.
func parseSize(entry string) (int, error) {
	examples := fmt.Sprintf("Type a power of two from %d to %s in digits, such as 8 or 16.", bracket.MinSize, words.Commas(bracket.MaxSize))
	quoted := ui.Quote(entry)
	if entry == "" {
		return 0, bot.UserError("The size is missing. " + examples)
	}
	if spec.Length(entry) > maxEntry {
		return 0, bot.UserError(fmt.Sprintf("That is longer than %d characters. %s", maxEntry, examples))
	}
	n, isNumber := parseNumber(entry)

	var reason string
	switch {
	case !isNumber:
		return 0, bot.UserError("I can't read " + quoted + " as a number. " + examples)
	case n != math.Trunc(n):
		reason = "is not a whole number"
	case hasTwoReadings(entry, n):
		lower, upper := bracket.Nearest(n)
		return 0, bot.UserError(fmt.Sprintf("Does %s mean %d or %s? Its point could mark decimals or thousands. Type **%d** for the first. The nearest valid sizes to the second are **%s** and **%s**.",
			quoted, int(n)/1000, words.Commas(int(n)), int(n)/1000, words.Commas(lower), words.Commas(upper)))
	case n < bracket.MinSize:
		reason = fmt.Sprintf("is too small: a match needs %d players", bracket.MinSize)
	case n > bracket.MaxSize:
		reason = "is too large for me"
	case !bracket.Valid(int(n)):
		reason = "is not a power of two, so some round would leave a player without an opponent"
	default:
		return int(n), nil
	}
	lower, upper := bracket.Nearest(n)
	return 0, bot.UserError(fmt.Sprintf("%s %s. The nearest valid sizes are **%s** and **%s**.", quoted, reason, words.Commas(lower), words.Commas(upper)))
}

// hasTwoReadings tells an entry such as 64.000, which was read as n, but is a valid size if its point marks decimals.
func hasTwoReadings(entry string, n float64) bool {
	whole, found := strings.CutSuffix(width.Fold.String(entry), ".000")
	size, err := strconv.Atoi(whole)
	return found && err == nil && bracket.Valid(size) && float64(size) != n
}

// withCommas writes every mark that people put between groups of thousands as a comma.
func withCommas(text string) string {
	return strings.NewReplacer(" ", ",", "_", ",", "'", ",", "’", ",", ".", ",").Replace(text)
}

// parseNumber reads a decimal, with or without groups of thousands, or a power such as 2^6 or 2**6.
func parseNumber(text string) (float64, bool) {
	text = strings.NewReplacer("**", "^", "−", "-").Replace(width.Fold.String(text))
	baseText, exponentText, isPower := strings.Cut(text, "^")
	base, ok := parseDecimal(strings.TrimSpace(baseText))
	if !ok || !isPower {
		return base, ok
	}
	exponent, ok := parseDecimal(strings.TrimSpace(exponentText))
	power := math.Copysign(math.Pow(math.Abs(base), exponent), base) // -2^6 is -(2^6)
	return power, ok
}

// pointedThousands matches 1.024 as much of Europe writes it. No size has a fraction, so that is the likelier reading.
var pointedThousands = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(\.\d{3})+$`)

func parseDecimal(text string) (float64, bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	if pointedThousands.MatchString(text) {
		whole, fraction = text, ""
	}
	groups := strings.Split(withCommas(whole), ",")
	for _, group := range groups[1:] {
		if len(group) != 3 || groups[0] == "" {
			return 0, false
		}
	}
	plain := strings.Join(groups, "") + "." + fraction
	if strings.Trim(plain, "+-.0123456789") != "" {
		return 0, false // ParseFloat would take "inf" and "1e3"
	}
	n, err := strconv.ParseFloat(plain, 64)
	return n, err == nil
}
