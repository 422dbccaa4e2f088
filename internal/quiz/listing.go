package quiz

import (
	"fmt"
	"strconv"
	"strings"
)

// Listing formats a template as by fmt.Sprintf, and splits it into lines. The template may start with a line break.
func Listing(template string, args ...any) []string {
	return strings.Split(strings.TrimPrefix(fmt.Sprintf(template, args...), "\n"), "\n")
}

// Numbers writes some numbers with a separator between them.
func Numbers(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, separator)
}
