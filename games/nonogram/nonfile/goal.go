package nonfile

import (
	"slices"
	"strings"

	"recess/games/nonogram"
	"recess/internal/textfile"
)

// readGoal reads the solved picture, in which every character but 0 is a black cell. It returns nil if there is none.
func readGoal(e *entry, size nonogram.Size) (*nonogram.Grid, error) {
	if e == nil || unquote(e.text) == "" {
		return nil, nil
	}
	var cells []byte
	for _, r := range unquote(joinWrappedLines(e)) {
		if r == '0' {
			cells = append(cells, '0')
		} else {
			cells = append(cells, '1')
		}
	}
	if len(cells) != size.Area() {
		return nil, textfile.Refuse(e.number,
			"the goal has %d cells, and a grid of %v has %d", len(cells), size, size.Area())
	}
	var rows []string
	for row := range slices.Chunk(cells, size.Width) {
		rows = append(rows, string(row))
	}
	goal, err := nonogram.ReadGrid(rows...)
	return &goal, err
}

// joinWrappedLines returns the whole of a value that an editor has wrapped, if its quotes show where it ends.
func joinWrappedLines(e *entry) string {
	last := slices.IndexFunc(e.below, func(l line) bool { return strings.HasSuffix(l.text, `"`) })
	if last < 0 || strings.Count(e.text, `"`) != 1 {
		return e.text
	}
	parts := []string{e.text}
	for _, l := range e.below[:last+1] {
		parts = append(parts, l.text)
	}
	return strings.Join(parts, "")
}
