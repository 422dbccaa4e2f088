package sizes

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// ParseNumber reads a decimal, with or without groups of thousands, or a power such as 2^6 or 2**6.
func ParseNumber(text string) (n float64, ok bool) {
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

// thousandsWithPoints matches 1.024, as much of Europe writes 1,024.
// No size has a fraction, so such a point more likely marks thousands than decimals.
var thousandsWithPoints = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(\.\d{3})+$`)

// parseDecimal reads digits with an optional sign, groups of thousands and fraction.
func parseDecimal(text string) (n float64, ok bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	if thousandsWithPoints.MatchString(text) {
		whole, fraction = text, ""
	}
	groups := strings.Split(separatorsToCommas(whole), ",")
	for _, group := range groups[1:] {
		if len(group) != 3 || groups[0] == "" {
			return 0, false
		}
	}
	ungrouped := strings.Join(groups, "") + "." + fraction
	if strings.Trim(ungrouped, "+-.0123456789") != "" {
		return 0, false // ParseFloat would take "inf" and "1e3"
	}
	n, err := strconv.ParseFloat(ungrouped, 64)
	if err != nil {
		return 0, false
	}
	return n, true
}

// separatorsToCommas replaces every mark that people put between groups of thousands with a comma.
func separatorsToCommas(text string) string {
	return strings.NewReplacer(" ", ",", "_", ",", "'", ",", "’", ",", ".", ",").Replace(text)
}
