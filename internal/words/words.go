// Package words writes numbers, lists and durations for people to read, and reads durations as people type them.
package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Commas writes 65536 as 65,536.
func Commas(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Commas(n/1000), n%1000)
}

// Count writes "1 match" or "1,023 matches".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Commas(n) + " " + many
}

// Ordinal writes "1st", "12th" or "513th".
func Ordinal(n int) string {
	ones, tens := n%10, n/10%10
	suffix := "th"
	switch {
	case tens == 1: // 11th, 12th and 13th
	case ones == 1:
		suffix = "st"
	case ones == 2:
		suffix = "nd"
	case ones == 3:
		suffix = "rd"
	}
	return Commas(n) + suffix
}

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(p string) bool { return p == "" }), separator)
}

// List joins one or more items as "1, 2 and 4".
func List(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// ShortList lists the first items, up to limit, and counts the rest: "1, 2 and 5 more".
func ShortList[T any](items []T, limit int, text func(T) string) string {
	var listed []string
	for _, item := range items[:min(len(items), limit)] {
		listed = append(listed, text(item))
	}
	if more := len(items) - len(listed); more > 0 {
		listed = append(listed, Commas(more)+" more")
	}
	return List(listed)
}

// Capitalised gives a word a capital first letter. The word must start with an ASCII character.
func Capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// Duration writes "45 s", "4 min 5 s" or "2 h 10 min".
func Duration(d time.Duration) string {
	seconds := int(d / time.Second)
	switch {
	case d < time.Minute:
		return fmt.Sprintf("%d s", seconds)
	case d < time.Hour:
		return fmt.Sprintf("%d min %d s", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d h %d min", seconds/3600, seconds/60%60)
}
