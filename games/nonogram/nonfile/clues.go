package nonfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"recess/games/nonogram"
	"recess/internal/textfile"
)

// axisKeys name the list of an axis's clues, and how many it should have.
type axisKeys struct{ clues, count string }

func keysOf(axis nonogram.Axis) axisKeys {
	if axis == nonogram.Row {
		return axisKeys{"rows", "height"}
	}
	return axisKeys{"columns", "width"}
}

// readClues reads both lists. Blank lines at the end of one may be empty clues, or only the
// gap before the next key. They were a gap, and a clue is missing, if black cells are missing.
func (f *File) readClues(entries map[string]*entry) error {
	var ifMissing [2]error
	for axis := range f.Clues {
		keys := keysOf(nonogram.Axis(axis))
		count, err := readSide(entries, keys.count)
		if err != nil {
			return err
		}
		list := entries[keys.clues]
		if list == nil {
			return textfile.Refuse(0, "it has no “%s” line", keys.clues)
		}
		lines := clueLines(list, count)
		for i, l := range lines {
			clue, err := readClue(l)
			if err != nil {
				return err
			}
			f.Clues[axis] = append(f.Clues[axis], clue)
			f.lineOf[nonogram.Line{Axis: nonogram.Axis(axis), Index: i}] = l.number
		}

		given := len(lines)
		for given > 0 && lines[given-1].text == "" {
			given--
		}
		if given < count {
			ifMissing[axis] = textfile.Refuse(list.number, "the %s is %d, but the clues under “%s” stop after %d", keys.count, count, keys.clues, given)
		}
		if len(lines) < count {
			return ifMissing[axis]
		}
		if extra, found := clueAfter(list, lines[count-1]); found {
			return textfile.Refuse(extra.number, "the %s is %d, and this is one clue too many under “%s” (a blank line among them is an empty clue)", keys.count, count, keys.clues)
		}
	}
	switch byRows, byColumns := f.Clues.Black(nonogram.Row), f.Clues.Black(nonogram.Column); {
	case byRows < byColumns:
		return ifMissing[nonogram.Row]
	case byColumns < byRows:
		return ifMissing[nonogram.Column]
	}
	return nil
}

// clueLines picks up to count clues from the lines below a key. If enough of those
// hold numbers, the rest are decoration. Otherwise each blank line is an empty clue.
func clueLines(list *entry, count int) []line {
	lines := slices.DeleteFunc(slices.Clone(list.below), func(l line) bool { return !l.hasNumbers() })
	if len(lines) < count {
		lines = slices.DeleteFunc(slices.Clone(list.below), func(l line) bool { return strings.HasPrefix(l.text, "#") })
	}
	for list.isLast && len(lines) < count { // editors trim the blank lines at the end of a file
		lines = append(lines, line{})
	}
	return lines[:min(count, len(lines))]
}

// clueAfter looks no further than an unknown key, since numbers below that belong to it.
func clueAfter(list *entry, last line) (line, bool) {
	for _, l := range list.below {
		switch {
		case l.number <= last.number || last.number == 0:
		case l.hasNumbers():
			return l, true
		case strings.IndexFunc(l.text, unicode.IsLetter) == 0:
			return line{}, false
		}
	}
	return line{}, false
}

func (l line) hasNumbers() bool { return strings.IndexFunc(unquote(l.text), unicode.IsDigit) == 0 }

func readClue(l line) (nonogram.Clue, error) {
	clue := nonogram.Clue{}
	separates := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	for word := range strings.FieldsFuncSeq(norm.NFKC.String(numbersIn(l.text)), separates) {
		suffix := strings.TrimLeft(word, "0123456789")
		run, err := strconv.Atoi(word)
		switch {
		case len(suffix) == 1 && suffix != word && unicode.IsLetter(rune(suffix[0])):
			return nil, textfile.Refuse(l.number, "“%.20s” has a letter, which makes it a run with a colour, and only black-and-white puzzles can be played here", word)
		case suffix != "":
			return nil, textfile.Refuse(l.number, "a clue is whole numbers with commas or spaces between them, and this one has “%.20s”", word)
		case err != nil || run > nonogram.MaxSide:
			return nil, textfile.Refuse(l.number, "a run of %.20s does not fit in any line", word)
		case run > 0:
			clue = append(clue, run)
		}
	}
	return clue, nil
}

// numbersIn drops any comment and quotes from a value that should be numbers.
func numbersIn(text string) string {
	text, _, _ = strings.Cut(text, "#")
	return unquote(strings.TrimSpace(text))
}
