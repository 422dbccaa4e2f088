package draw

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

// levelsOf gives each rune its level in Unicode's bidirectional algorithm: odd levels run right to left, and a higher
// level is nested in a lower one. The line as a whole runs the way that its first letter does.
func levelsOf(text []rune) []bidi.Level {
	direction := directionOf(text)
	levels := make([]bidi.Level, len(text))
	runs := new(bidi.Paragraph).Segment(text, direction)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		// The library joins a number that is nested in right-to-left words to the left-to-right words after it.
		if direction == bidi.LeftToRight && run.Level == 2 {
			run.End = run.Start + numberLength(text[run.Start:run.End])
		}
		for j := run.Start; j < run.End; j++ {
			levels[j] = run.Level
		}
	}
	return levels
}

func directionOf(text []rune) bidi.Direction {
	for _, r := range text {
		switch classOf(r) {
		case classes.L:
			return bidi.LeftToRight
		case classes.R, classes.AL:
			return bidi.RightToLeft
		}
	}
	return bidi.LeftToRight
}

// numberLength returns how many runes at the start of some text are a number, such as 1,024 or 50%.
func numberLength(text []rune) (length int) {
	for i, r := range text {
		switch classOf(r) {
		case classes.EN, classes.AN, classes.ET, classes.NSM:
			length = i + 1
		case classes.CS, classes.ES:
			// A separator counts only if a digit follows it.
		default:
			return length
		}
	}
	return length
}

func classOf(r rune) classes.Class {
	properties, _ := classes.LookupRune(r)
	return properties.Class()
}

// orderFromLeft rearranges runs from the order in which they are read to the order in which they are seen.
func orderFromLeft(runs []run) {
	// A line has no level above 2, because its directional controls have been dropped.
	for level := bidi.Level(2); level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
