package rosterfile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// piece is a cell of a table that is lined up with spaces, with its place on the screen.
type piece struct {
	text       string
	start, end int
}

// splitAtGaps splits a line wherever it has two spaces in a row.
func splitAtGaps(line string) (pieces []piece) {
	position := 0
	for len(pieces) < maxColumns {
		rest := strings.TrimLeft(line, " ")
		if rest == "" {
			break
		}
		position += len(line) - len(rest)
		text, _, _ := strings.Cut(rest, "  ")
		line = rest[len(text):]
		// Programs pad by characters or by the width on the screen. The two differ only for wide scripts.
		width := (utf8.RuneCountInString(text) + uniseg.StringWidth(text)) / 2
		pieces = append(pieces, piece{text: text, start: position, end: position + width})
		position += width
	}
	return pieces
}

// isAligned reports whether most lines have gaps, which a stray double space in one name does not make.
func isAligned(lines []textLine) bool {
	hasGap := func(line textLine) bool { return len(splitAtGaps(removeListMarks(line.text))) > 1 }
	first := slices.IndexFunc(top(lines), hasGap)
	if first < 0 || len(lines)-first < 2 {
		return false
	}
	return most(top(lines[first:]), hasGap) && count(top(lines), hasGap) > 1
}

// splitAligned splits a table that is lined up with spaces. A row with an empty cell has too few pieces,
// so each of its pieces goes to the column that it stands under.
func splitAligned(lines []textLine) (rows []row) {
	var columns []piece
	for _, line := range top(lines) {
		if pieces := splitAtGaps(line.text); len(pieces) > len(columns) {
			columns = pieces
		}
	}
	for _, line := range lines {
		pieces := splitAtGaps(line.text)
		cells := make([]string, max(len(columns), len(pieces)))
		next := 0
		for i, p := range pieces {
			lastPossible := len(cells) - (len(pieces) - i)
			for next < lastPossible && distance(p, columns[next+1]) < distance(p, columns[next]) {
				next++
			}
			cells[next] = p.text
			next++
		}
		if r := newRow(line.number, cells); len(r.cells) > 0 {
			rows = append(rows, r)
		}
	}
	return rows
}

// distance is how far a piece is from lining up with a column, on the left or on the right.
func distance(a, b piece) int {
	return min(max(a.start-b.start, b.start-a.start), max(a.end-b.end, b.end-a.end))
}
