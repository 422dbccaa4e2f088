package rosterfile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"recess/internal/textfile"
)

// separators are in the order of how sure a sign of a table each is.
const separators = "\t|;,"

// maxLineBytes has room for a whole class on one line. It keeps one line from taking the memory of a million cells.
const maxLineBytes = 512 << 10

// splitText works out how some text is laid out, and splits it into rows.
func (r *reader) splitText(text string) ([]row, error) {
	text, hint := cutSeparatorHint(textfile.WithLineFeeds(text))
	lines, err := splitIntoLines(text)
	if err != nil {
		return nil, err
	}
	candidates := string(hint)
	if hint == 0 {
		if rows := r.splitNamesOnOneLine(lines); rows != nil {
			return rows, nil
		}
		candidates = separators
	}
	if separator := r.findSeparator(text, candidates); separator != 0 {
		rows, err := splitAt(text, separator, maxRows+1)
		if separator == '|' {
			removeMarkdown(rows)
		}
		return rows, err
	}
	if len(lines) > maxRows {
		return nil, refuseTooManyRows()
	}
	if isAligned(lines) {
		return splitAligned(lines), nil
	}
	return r.splitPlainList(lines), nil
}

// cutSeparatorHint blanks the first line if it is the "sep=;" that some programs write for Excel.
func cutSeparatorHint(text string) (rest string, separator rune) {
	first, _, _ := strings.Cut(text, "\n")
	hint, isHint := strings.CutPrefix(strings.ToLower(strings.TrimPrefix(first, `"`)), "sep=")
	if !isHint {
		return text, 0
	}
	separator, _ = utf8.DecodeRuneInString(hint)
	if separator == utf8.RuneError || separator == '"' {
		separator = 0
	}
	return text[len(first):], separator
}

// textLine is a line with something in it.
type textLine struct {
	number int
	text   string
}

// splitIntoLines returns the lines that hold something. It stops once there are too many, which a table may survive,
// since its cells can run over several lines.
func splitIntoLines(text string) (lines []textLine, err error) {
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if len(line) > maxLineBytes {
			return nil, textfile.Refuse(number, "that line is over the limit of %d KiB", maxLineBytes>>10)
		}
		if len(lines) <= maxRows && strings.Trim(line, separators+` "`) != "" && !isDecoration(line) {
			lines = append(lines, textLine{number: number, text: line})
		}
	}
	return lines, nil
}

// findSeparator returns the separator that makes a table of some text, or 0 if none does.
// Known headings are the best sign. Without any, most rows must have several cells.
func (r *reader) findSeparator(text, candidates string) rune {
	var byHeadings, byShape rune
	mostKnown := 0
	for _, separator := range candidates {
		rows, _ := splitAt(text, separator, topRows) // the rows before any fault are enough to judge by
		isFramed := separator == '|' && most(rows, func(r row) bool { return r.cell(1) == "" })
		isList := isListOfCommaNames(rows) || isListWithSomeIdentifiers(rows) ||
			separator == '\t' && most(rows, isMarkAndItem)
		isTable := isFramed || most(withoutTitles(rows), row.hasSeveralCells) && !isList
		if byShape == 0 && isTable {
			byShape = separator
		}
		for _, row := range rows {
			known := r.vocabulary.countKnownHeadings(row)
			if known > mostKnown && row.hasSeveralCells() && (known > 1 || isTable) {
				byHeadings, mostKnown = separator, known
			}
		}
	}
	if byHeadings != 0 {
		return byHeadings
	}
	return byShape
}

// isListWithSomeIdentifiers reports whether the only second cells are the IDs and emails after some of the names.
func isListWithSomeIdentifiers(rows []row) bool {
	hasMoreThanIdentifiers := func(r row) bool {
		rest := r.filledCells()[1:]
		return count(rest, isIdentifier) < len(rest)
	}
	return !slices.ContainsFunc(rows, hasMoreThanIdentifiers) && count(rows, row.hasSeveralCells) < len(rows)
}

// isMarkAndItem reports whether a row is from a word processor's list, which has a tab after each mark.
func isMarkAndItem(r row) bool {
	isBareNumber := strings.Trim(r.cell(1), "0123456789") == ""
	return len(r.cells) == 2 && !isBareNumber && removeListMarks(r.cell(1)+" "+r.cell(2)) == r.cell(2)
}

// withoutTitles leaves out the single cells above a table of two rows or more.
func withoutTitles(rows []row) []row {
	first := slices.IndexFunc(rows, row.hasSeveralCells)
	if first < 0 || len(rows)-first < 2 {
		return rows
	}
	return rows[first:]
}

// isListOfCommaNames reports whether the commas in some rows are those of names such as Lovelace, Ada.
func isListOfCommaNames(rows []row) bool {
	split := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !r.hasSeveralCells() })
	isCommaName := func(r row) bool {
		rest := r.cells[1:]
		if isNameSuffix(rest[len(rest)-1]) && len(rest) > 1 {
			rest = rest[:len(rest)-1]
		}
		return len(rest) == 1 && strings.Contains(r.raw, ", ") && holdsName(r.cells[0]) && holdsName(rest[0])
	}
	// In "Ada Lovelace, Physics", the name is whole before the comma.
	startsWithWholeName := func(r row) bool { return countWords(removeListMarks(r.cells[0])) > 1 }
	isTwoColumns := len(split) > 1 && count(split, startsWithWholeName) == len(split) &&
		!most(split, func(r row) bool { return countWords(r.cells[1]) > 1 && isUnique(split, r, 2) })
	return most(split, isCommaName) && !isTwoColumns
}

// isUnique reports whether no other row has the same cell in a column.
func isUnique(rows []row, r row, column ColumnNumber) bool {
	return count(rows, func(other row) bool { return other.cell(column) == r.cell(column) }) == 1
}

// removeMarkdown takes the bold and code marks off the cells of a Markdown table.
func removeMarkdown(rows []row) {
	for _, r := range rows {
		for i, cell := range r.cells {
			for _, mark := range []string{"**", "`"} {
				if len(cell) > 2*len(mark) && strings.HasPrefix(cell, mark) && strings.HasSuffix(cell, mark) {
					r.cells[i] = cell[len(mark) : len(cell)-len(mark)]
				}
			}
		}
	}
}
