package nonfile

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"recess/games/nonogram"
	"recess/internal/textfile"
)

// line is a line of the file, without its outer spaces.
type line struct {
	number int
	text   string
}

// entry is a key's value, and the lines from there to the next key.
type entry struct {
	line
	values []string // its own, and those of any repeat
	below  []line
	isLast bool
}

// Parse reads a file as people save it. It fails with a *textfile.Error.
func Parse(data []byte) (File, error) {
	lines, err := linesOf(data)
	if err != nil {
		return File{}, err
	}
	entries, err := entriesOf(lines)
	if err != nil {
		return File{}, err
	}
	f := File{lineOf: map[nonogram.Line]int{}}
	if err := f.readClues(entries); err != nil {
		return File{}, err
	}
	if goal := entries["goal"]; goal != nil && unquote(goal.text) != "" {
		if f.Goal, err = readGoal(goal, f.Clues.Size()); err != nil {
			return File{}, err
		}
	}
	f.Credits, err = readCredits(entries)
	return f, err
}

func linesOf(data []byte) ([]line, error) {
	if len(data) > MaxBytes {
		return nil, textfile.Refuse(0, "it is over the limit of %d KiB", MaxBytes>>10)
	}
	texts, isText := textfile.Guess(data)
	switch {
	case !isText:
		return nil, textfile.Refuse(0, "it is not a text file")
	case bytes.HasPrefix(data, []byte(`{\rtf`)):
		return nil, textfile.Refuse(0, "it is rich text, and must be saved as plain text")
	}
	lines := make([]line, len(texts))
	for i, text := range texts {
		lines[i] = line{i + 1, strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Cc) })}
	}
	return lines, nil
}

// entriesOf sorts the lines under the keys first, so that the keys may come in any order.
func entriesOf(lines []line) (map[string]*entry, error) {
	entries, last := map[string]*entry{}, new(entry)
	for _, l := range lines {
		key, value := keyOf(l.text)
		switch earlier := entries[key]; {
		case key == "":
			last.below = append(last.below, l)
		case earlier == nil:
			last = &entry{line: line{l.number, value}, values: []string{value}}
			entries[key] = last
		case key == "rows" || key == "columns" || !isCredit(key) && value != earlier.text:
			return nil, textfile.Refuse(l.number, "“%s” was given on line %d already, and a file can hold only one puzzle", key, earlier.number)
		default:
			earlier.values, last = append(earlier.values, value), new(entry)
		}
	}
	if len(entries) == 0 {
		return nil, textfile.Refuse(0, "it is not a .non file, which has the lines “width”, “height”, “rows” and “columns”")
	}
	last.isLast = true
	return entries, nil
}

// keyOf returns no key for a line that it does not know.
func keyOf(text string) (key, value string) {
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '_' || r == '-' })
	value = strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsSpace(r) || r == ':' || r == '=' })
	if end := strings.LastIndex(value, `"`) + 1; end > 1 && strings.HasPrefix(strings.TrimSpace(value[end:]), "#") {
		value = value[:end] // the rest is a comment
	}
	switch key = strings.ToLower(strings.TrimSuffix(text, rest)); {
	case key == "licence":
		return "license", value
	case key == "author":
		return "by", value
	case (key == "rows" || key == "columns") && numbersIn(value) == "", key == "width", key == "height", key == "goal", isCredit(key):
		return key, value
	}
	return "", ""
}

// unquote takes off one pair of quotes, which a word processor may have curled.
func unquote(text string) string {
	first, start := utf8.DecodeRuneInString(text)
	last, end := utf8.DecodeLastRuneInString(text[start:])
	if strings.ContainsRune(`"“”„`, first) && strings.ContainsRune(`"“”`, last) || first == '\'' && last == '\'' {
		return text[start : len(text)-end]
	}
	return text
}

func readSide(entries map[string]*entry, key string) (int, error) {
	e := entries[key]
	if e == nil {
		return 0, textfile.Refuse(0, "it has no “%s” line", key)
	}
	n, err := strconv.Atoi(norm.NFKC.String(numbersIn(e.text)))
	if err != nil || n < 1 || n > nonogram.MaxSide {
		return 0, textfile.Refuse(e.number, "the %s must be a number from 1 to the limit of %d, and is “%.20s”", key, nonogram.MaxSide, e.text)
	}
	return n, nil
}

// readGoal takes a goal that an editor has wrapped, as long as its quotes show where it ends.
func readGoal(e *entry, size nonogram.Size) (*nonogram.Grid, error) {
	text := e.text
	if end := slices.IndexFunc(e.below, func(l line) bool { return strings.HasSuffix(l.text, `"`) }); end >= 0 && strings.Count(text, `"`) == 1 {
		var whole strings.Builder
		for _, l := range slices.Concat([]line{e.line}, e.below[:end+1]) {
			whole.WriteString(l.text)
		}
		text = whole.String()
	}
	var cells []byte
	for _, r := range unquote(text) {
		if r == '0' {
			cells = append(cells, '0')
		} else {
			cells = append(cells, '1')
		}
	}
	if len(cells) != size.Area() {
		return nil, textfile.Refuse(e.number, "the goal has %d cells, and a grid of %v has %d", len(cells), size, size.Area())
	}
	var rows []string
	for row := range slices.Chunk(cells, size.Width) {
		rows = append(rows, string(row))
	}
	goal, err := nonogram.ReadGrid(rows...)
	return &goal, err
}
