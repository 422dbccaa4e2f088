package rosterfile

import (
	"regexp"
	"slices"
	"strings"
)

var (
	nextNumberPattern = regexp.MustCompile(`[,;]?\s+(\d+[.)])`)
	// fullStopPattern finds the end of a sentence, but not the dot of an initial or of "Jr."
	fullStopPattern = regexp.MustCompile(`(\pL{3})[.。]$`)
	andPattern      = regexp.MustCompile(`(?:^| )(?:and|et|und|&) `)
)

// splitPlainList makes one cell of each line. A spreadsheet may have put quotes round it, and separators beside it.
func (r *reader) splitPlainList(lines []textLine) (rows []row) {
	for _, line := range lines {
		text := unquote(strings.Trim(line.text, "\t;, "))
		name := splitNameCell(text).name
		if strings.Count(name, ",") > 1 && !isNameSuffix(name[strings.LastIndex(name, ",")+1:]) {
			r.doubt("I took all of line %d as one name, though it has several commas.", line.number)
		}
		if strings.Count(text, `"`)%2 == 1 {
			r.doubt("Line %d has a quotation mark that is not closed.", line.number)
		}
		if next := newRow(line.number, []string{text}); len(next.cells) > 0 {
			rows = append(rows, next)
		}
	}
	return rows
}

// splitNamesOnOneLine splits a list whose names are all on its last line, below at most a title.
// It returns nil for any other text.
func (r *reader) splitNamesOnOneLine(lines []textLine) (rows []row) {
	lines = joinWrappedLines(lines)
	if len(lines) == 0 || len(lines) > 2 || len(lines) == 2 && strings.ContainsAny(lines[0].text, separators) {
		return nil
	}
	last := lines[len(lines)-1]
	items := splitItems(last.text)
	if !r.areSeveralNames(items, last, len(lines) == 1) {
		return nil
	}
	if len(lines) == 2 {
		rows = append(rows, newRow(lines[0].number, []string{lines[0].text}))
	}
	for _, item := range items {
		rows = append(rows, newRow(last.number, []string{item}))
	}
	return rows
}

// joinWrappedLines makes one line of names that run on over several, each but the last of which ends in a comma.
func joinWrappedLines(lines []textLine) []textLine {
	if len(lines) < 2 || !strings.Contains(lines[0].text, ", ") {
		return lines
	}
	var texts []string
	for i, line := range lines {
		if runsOn := strings.HasSuffix(strings.TrimSpace(line.text), ","); runsOn != (i < len(lines)-1) {
			return lines
		}
		texts = append(texts, line.text)
	}
	joined := strings.Join(texts, " ")
	if !most(splitItems(joined), func(item string) bool { return countWords(item) > 1 }) {
		return lines // such as "King, Ada," and then "Bo, Li"
	}
	return []textLine{{number: lines[0].number, text: joined}}
}

// splitItems splits a line at its surest separator, and at the "and" before the last item.
// A label at the start, such as "Present:", becomes an item of its own.
func splitItems(line string) (items []string) {
	line = strings.Trim(line, separators+" ")
	if strings.HasPrefix(line, "1.") || strings.HasPrefix(line, "1)") {
		line = nextNumberPattern.ReplaceAllString(line, ";$1")
	} else if !hasListMark(line) {
		line = strings.NewReplacer("、", ";", "，", ";", "；", ";").Replace(line)
	}
	line = fullStopPattern.ReplaceAllString(line, "$1")
	i := strings.IndexFunc(separators, func(s rune) bool { return strings.ContainsRune(line, s) })
	if i < 0 {
		return nil
	}
	// A mail program writes "Lovelace, Ada" <ada@example.edu>, which is not CSV.
	pattern := regexp.MustCompile(`(?:"[^"]*"|[^` + separators[i:i+1] + `])+`)
	for _, item := range pattern.FindAllString(line, maxRows) {
		if item = tidy(item); item != "" {
			items = append(items, unquote(item))
		}
	}
	if len(items) < 2 {
		return nil
	}
	lastItems := andPattern.Split(items[len(items)-1], 2)
	lastItems = slices.DeleteFunc(lastItems, func(item string) bool { return item == "" })
	items = append(items[:len(items)-1], lastItems...)
	if label, first, hasLabel := strings.Cut(items[0], ": "); hasLabel {
		items = append([]string{label + ":", first}, items[1:]...)
	}
	return items
}

// areSeveralNames tells a line of names from one name with a comma, from a row of headings, and from a table's row.
func (r *reader) areSeveralNames(items []string, line textLine, isOnlyLine bool) bool {
	isHeading := func(item string) bool { return r.vocabulary.meaningOf(item) != unknown }
	isFullName := func(item string) bool { return countWords(splitNameCell(item).name) > 1 }
	switch {
	case len(items) < 2, count(items, holdsName) < len(items), count(items, isHeading) > 1:
		return false
	case len(items) == 3 && isNameSuffix(items[2]):
		return false
	case len(items) == 2 && !strings.ContainsAny(line.text, "\t;|@、") && !hasListMark(items[1]):
		if !isOnlyLine || count(items, isFullName) < 2 {
			return false
		}
		r.doubt("I took line %d as two names. It could be one, with the family name first.", line.number)
	case !most(items, isFullName) && strings.ContainsAny(line.text, ",;|"):
		r.doubt("I took line %d as %d names. Some could be parts of one name.", line.number, len(items))
	}
	return true
}

// unquote takes off the quotation marks that a spreadsheet puts round a cell.
func unquote(text string) string {
	if !strings.HasPrefix(text, `"`) {
		return text
	}
	if cells := newRow(0, splitWithStrayQuotes(text, ',')).filledCells(); len(cells) == 1 {
		return cells[0]
	}
	return text
}
