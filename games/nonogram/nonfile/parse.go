package nonfile

import (
	"strings"
	"unicode"

	"recess/games/nonogram"
	"recess/internal/textfile"
)

// entry is one key of the file, with the lines from there to the next key.
type entry struct {
	line            // the key's line, whose text is the value after the key
	values []string // the key's value, and the values of any repeats of the key
	below  []line
	isLast bool // no key follows
}

// Parse reads a file as people save it. It fails with a *textfile.Error.
func Parse(data []byte) (File, error) {
	lines, err := readLines(data)
	if err != nil {
		return File{}, err
	}
	entries, err := groupByKey(lines)
	if err != nil {
		return File{}, err
	}
	f := File{clueLineNumbers: map[nonogram.Line]int{}}
	if err := f.readClues(entries); err != nil {
		return File{}, err
	}
	f.Goal, err = readGoal(entries["goal"], f.Clues.Size())
	if err != nil {
		return File{}, err
	}
	f.Credits, err = readCredits(entries)
	if err != nil {
		return File{}, err
	}
	return f, nil
}

// groupByKey puts each line under the key above it.
func groupByKey(lines []line) (map[string]*entry, error) {
	entries := map[string]*entry{}
	current := new(entry) // lines that belong to no key go into an entry that is thrown away
	for _, l := range lines {
		key, value := splitKey(l.text)
		earlier := entries[key]
		switch {
		case key == "":
			current.below = append(current.below, l)
		case earlier == nil:
			current = &entry{line: line{l.number, value}, values: []string{value}}
			entries[key] = current
		case isCredit(key), !isClueList(key) && value == earlier.text:
			earlier.values = append(earlier.values, value)
			current = new(entry)
		default:
			return nil, textfile.Refuse(l.number,
				"“%s” was given on line %d already, and a file can hold only one puzzle", key, earlier.number)
		}
	}
	if len(entries) == 0 {
		return nil, textfile.Refuse(0,
			"it is not a .non file, which has the lines “width”, “height”, “rows” and “columns”")
	}
	current.isLast = true
	return entries, nil
}

// splitKey splits a line into its key and value. Both are empty if the line starts with no known key.
func splitKey(text string) (key, value string) {
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '_' || r == '-' })
	key = strings.ToLower(strings.TrimSuffix(text, rest))
	value = strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsSpace(r) || r == ':' || r == '=' })

	afterQuotes := strings.LastIndex(value, `"`) + 1
	if afterQuotes > 1 && strings.HasPrefix(strings.TrimSpace(value[afterQuotes:]), "#") {
		value = value[:afterQuotes] // the rest is a comment
	}

	switch {
	case key == "licence":
		return "license", value
	case key == "author":
		return "by", value
	case key == "width", key == "height", key == "goal", isCredit(key):
		return key, value
	case isClueList(key) && stripCommentAndQuotes(value) == "": // "Rows and columns are below" is prose
		return key, value
	}
	return "", ""
}

func isClueList(key string) bool { return key == "rows" || key == "columns" }
