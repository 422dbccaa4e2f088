package nonogram

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"recess/internal/words"
)

// TypoError is a word that could not be read, and why.
type TypoError struct {
	Word   string // as it was typed, after normalize
	Reason string
}

func (e *TypoError) Error() string { return fmt.Sprintf("%q %s", e.Word, e.Reason) }

// normalize undoes what phones and word processors do to text. It turns wide
// characters into ordinary ones and dashes into hyphens, and drops invisible characters.
func normalize(typed string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Pd, r) || r == '−':
			return '-'
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, norm.NFKC.String(typed))
}

// ParseSize reads a width and a height, such as "10", "10x10", "5×20" or "5 by 20". It checks no limit.
func ParseSize(typed string) (Size, bool) {
	times := strings.NewReplacer("by", "x", "×", "x", "✕", "x", "✖", "x", "*", "x", "х", "x") // the last is Cyrillic
	width, height, both := strings.Cut(times.Replace(strings.ToLower(normalize(typed))), "x")
	if !both {
		height = width
	}
	w, widthOK := parseNumber(strings.TrimSpace(width))
	h, heightOK := parseNumber(strings.TrimSpace(height))
	return Size{w, h}, widthOK && heightOK
}

// parseNumber reads a whole number. A number that is too large for any board counts as a million.
func parseNumber(text string) (int, bool) {
	const huge = 1_000_000
	if text == "" || strings.Trim(text, "0123456789") != "" {
		return 0, false
	}
	n, _ := strconv.Atoi(text) // on overflow, Atoi returns the largest int
	return min(n, huge), true
}

// Cells is a list of cells, which reads and writes as people type it.
type Cells []Cell

// ParseCells reads cells, and lines or rectangles between two corners: "A1 b2-B5, C3:E3".
// It returns each cell once, row by row. It fails with a *TypoError for the first bad word.
func ParseCells(typed string, size Size) (Cells, error) {
	chosen := newGrid(size)
	for tokens := tokenize(typed); len(tokens) > 0; tokens = tokens[1:] {
		from, err := parseCell(tokens[0], size)
		if err != nil {
			return nil, err
		}
		to := from
		if len(tokens) > 1 && isRange(tokens[1]) {
			if len(tokens) == 2 {
				return nil, &TypoError{tokens[0] + tokens[1], "has no second corner"}
			}
			if to, err = parseCell(tokens[2], size); err != nil {
				return nil, err
			}
			tokens = tokens[2:]
		}
		for y := min(from.Y, to.Y); y <= max(from.Y, to.Y); y++ {
			chosen.rows[y] = chosen.rows[y].or(span(min(from.X, to.X), max(from.X, to.X)+1))
		}
	}
	var cells Cells
	for y, row := range chosen.rows {
		cells = append(cells, Line{Row, y}.cells(row)...)
	}
	return cells, nil
}

// tokenize splits typed text into cells and range signs, and drops the punctuation between them.
func tokenize(typed string) (tokens []string) {
	spaced := strings.NewReplacer("-", " - ", ":", " : ", "...", " .. ", "..", " .. ").Replace(normalize(typed))
	separates := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;、&`\"“”", r) }
	for word := range strings.FieldsFuncSeq(spaced, separates) {
		if !isRange(word) {
			word = strings.TrimSuffix(word, ".")
		}
		if word != "" && !strings.EqualFold(word, "and") {
			tokens = append(tokens, word)
		}
	}
	return tokens
}

// isRange reports whether a word is one of the signs that join two corners.
func isRange(word string) bool {
	return word == "-" || word == ":" || word == ".." || strings.EqualFold(word, "to")
}

// parseCell reads one cell, such as B2 or aa10.
func parseCell(word string, size Size) (Cell, error) {
	if isRange(word) {
		return Cell{}, &TypoError{word, "needs one cell on each side, as in B2-B5"}
	}
	letters := strings.TrimRight(word, "0123456789")
	row, ok := parseNumber(word[len(letters):])
	column := 0
	for _, letter := range []byte(letters) {
		letter |= 'a' - 'A' // lower case
		ok = ok && letter >= 'a' && letter <= 'z'
		column = min(column*26+int(letter-'a')+1, MaxSide+1)
	}
	c := Cell{column - 1, row - 1}
	switch {
	case !ok || letters == "":
		const reason = "is not a cell: write the column's letter and then the row's number, as in B2"
		return Cell{}, &TypoError{word, reason}
	case !size.Holds(c):
		last := Cell{size.Width - 1, size.Height - 1}
		return Cell{}, &TypoError{word, fmt.Sprintf("is off the board, which runs from A1 to %v", last)}
	}
	return c, nil
}

// String joins neighbouring cells into ranges, as in "A1 B2-B5". ParseCells reads the result back.
func (cells Cells) String() string { return strings.Join(cells.formatRanges("-", 2), " ") }

// prose lists the cells for use in a sentence: "A1 and B2 to B5".
func (cells Cells) prose() string { return words.List(cells.formatRanges(" to ", 3)) }

// formatRanges writes each cell's name. Where at least shortest cells are
// in a line, it writes only the first and the last, with through between them.
func (cells Cells) formatRanges(through string, shortest int) (parts []string) {
	for len(cells) > 0 {
		first, n := cells[0], 1
		for n < len(cells) && cells[n] == (Cell{first.X + n, first.Y}) {
			n++
		}
		if n == 1 {
			for n < len(cells) && cells[n] == (Cell{first.X, first.Y + n}) {
				n++
			}
		}
		part := first.String()
		if n >= shortest {
			part += through + cells[n-1].String()
		} else {
			n = 1
		}
		parts, cells = append(parts, part), cells[n:]
	}
	return parts
}
