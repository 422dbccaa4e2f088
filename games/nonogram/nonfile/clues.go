package nonfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"recess/games/nonogram"
	"recess/internal/textfile"
	"recess/internal/words"
)

// axisKeys are the key that lists an axis's clues, and the key that says how many clues there are.
type axisKeys struct{ clues, count string }

func keysOf(axis nonogram.Axis) axisKeys {
	if axis == nonogram.Row {
		return axisKeys{"rows", "height"}
	}
	return axisKeys{"columns", "width"}
}

// readClues reads the clues of the rows and of the columns.
//
// Blank lines at the end of a list may be empty clues, or only the gap before the next key. If
// that list has fewer black cells than the other list, they were a gap, and a clue is missing.
func (f *File) readClues(entries map[string]*entry) error {
	var tooFewClues [2]error // for each list that ends in blank lines
	for _, axis := range []nonogram.Axis{nonogram.Row, nonogram.Column} {
		keys := keysOf(axis)
		count, err := readSide(entries, keys.count)
		if err != nil {
			return err
		}
		list := entries[keys.clues]
		if list == nil {
			return textfile.Refuse(0, "it has no “%s” line", keys.clues)
		}
		lines := pickClueLines(list, count)
		if err := f.addClues(axis, lines); err != nil {
			return err
		}

		if given := countToLastClue(lines); given < count {
			tooFewClues[axis] = textfile.Refuse(list.number,
				"the %s is %d, but the clues under “%s” stop after %d", keys.count, count, keys.clues, given)
		}
		if len(lines) < count {
			return tooFewClues[axis]
		}
		if extra, found := findClueAfter(list, lines[count-1]); found {
			return textfile.Refuse(extra.number,
				"the %s is %d, and this is one clue too many under “%s” (a blank line among them is an empty clue)",
				keys.count, count, keys.clues)
		}
	}

	blackInRows := f.Clues.Black(nonogram.Row)
	blackInColumns := f.Clues.Black(nonogram.Column)
	switch {
	case blackInRows < blackInColumns:
		return tooFewClues[nonogram.Row]
	case blackInColumns < blackInRows:
		return tooFewClues[nonogram.Column]
	}
	return nil
}

// readSide reads the width or the height.
func readSide(entries map[string]*entry, key string) (int, error) {
	e := entries[key]
	if e == nil {
		return 0, textfile.Refuse(0, "it has no “%s” line", key)
	}
	refusal := textfile.Refuse(e.number,
		"the %s must be a number from 1 to the limit of %d, and is %s", key, nonogram.MaxSide, words.Quote(e.text))
	n, err := strconv.Atoi(norm.NFKC.String(stripCommentAndQuotes(e.text)))
	if err != nil {
		return 0, refusal
	}
	if n < 1 || n > nonogram.MaxSide {
		return 0, refusal
	}
	return n, nil
}

// pickClueLines picks up to count clues from the lines below a key. If enough of the lines
// hold numbers, the rest are decoration. Otherwise each blank line is an empty clue.
func pickClueLines(list *entry, count int) []line {
	lines := slices.DeleteFunc(slices.Clone(list.below), func(l line) bool { return !l.startsWithNumber() })
	if len(lines) < count {
		lines = slices.DeleteFunc(slices.Clone(list.below), func(l line) bool { return strings.HasPrefix(l.text, "#") })
	}
	for list.isLast && len(lines) < count { // editors trim the blank lines at the end of a file
		lines = append(lines, line{})
	}
	return lines[:min(count, len(lines))]
}

// countToLastClue counts the lines, without any blank lines at the end.
func countToLastClue(lines []line) int {
	n := len(lines)
	for n > 0 && lines[n-1].text == "" {
		n--
	}
	return n
}

// findClueAfter looks for a clue below the last line that a list needs.
// It stops at an unknown key, since the numbers below such a key belong to that key.
func findClueAfter(list *entry, last line) (line, bool) {
	if last.number == 0 { // the file ended before the list did
		return line{}, false
	}
	for _, l := range list.below {
		if l.number <= last.number {
			continue
		}
		if l.startsWithNumber() {
			return l, true
		}
		if strings.IndexFunc(l.text, unicode.IsLetter) == 0 {
			break
		}
	}
	return line{}, false
}

func (f *File) addClues(axis nonogram.Axis, lines []line) error {
	for i, l := range lines {
		clue, err := readClue(l)
		if err != nil {
			return err
		}
		f.Clues[axis] = append(f.Clues[axis], clue)
		f.clueLineNumbers[nonogram.Line{Axis: axis, Index: i}] = l.number
	}
	return nil
}

func readClue(l line) (nonogram.Clue, error) {
	clue := nonogram.Clue{}
	text := norm.NFKC.String(stripCommentAndQuotes(l.text))
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		run, err := readRun(word, l.number)
		if err != nil {
			return nil, err
		}
		if run > 0 {
			clue = append(clue, run)
		}
	}
	return clue, nil
}

// readRun reads one number of a clue.
func readRun(word string, lineNumber int) (int, error) {
	const (
		hasColour = "%s has a letter, which makes it a run with a colour, " +
			"and only black-and-white puzzles can be played here"
		notNumber = "a clue is whole numbers with commas or spaces between them, and this one has %s"
		tooLong   = "a run of %.20s does not fit in any line"
	)
	afterDigits := strings.TrimLeft(word, "0123456789")
	if len(afterDigits) == 1 && afterDigits != word && unicode.IsLetter(rune(afterDigits[0])) {
		return 0, textfile.Refuse(lineNumber, hasColour, words.Quote(word))
	}
	if afterDigits != "" {
		return 0, textfile.Refuse(lineNumber, notNumber, words.Quote(word))
	}
	run, err := strconv.Atoi(word)
	if err != nil {
		return 0, textfile.Refuse(lineNumber, tooLong, word)
	}
	if run > nonogram.MaxSide {
		return 0, textfile.Refuse(lineNumber, tooLong, word)
	}
	return run, nil
}
