package gardens

import (
	"strconv"
	"strings"
)

// ParseNumber reads a typed number. It may have its unit after it, a decimal comma, or a true minus sign.
func ParseNumber(typed, unit string) (float64, error) {
	text := strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(typed), unit))
	return strconv.ParseFloat(strings.NewReplacer(",", ".", "−", "-").Replace(text), 64)
}
