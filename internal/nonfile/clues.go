package nonfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"recess/games/nonogram"
)

// keys name the list of an axis's clues, and how many it should have.
type keys struct{ clues, count string }

func keysOf(axis nonogram.Axis) keys {
	if axis == nonogram.Row {
		return keys{"rows", "height"}
	}
	return keys{"columns", "width"}
}

func (f *File) readClues(entries map[string]*entry, axis nonogram.Axis) error {
	keys := keysOf(axis)
	count, err := readSide(entries, keys.count)
	if err != nil {
		return err
	}
	list := entries[keys.clues]
	if list == nil {
		return refuse(0, "it has no “%s” line", keys.clues)
	}
	lines, extra := clueLines(list, count)
	for i, l := range lines {
		clue, err := readClue(l)
		if err != nil {
			return err
		}
		f.Clues[axis] = append(f.Clues[axis], clue)
		f.lineOf[nonogram.Line{Axis: axis, Index: i}] = l.number
	}
	if extra != nil {
		return refuse(extra.number, "the %s is %d, and this is one clue too many under “%s” (a blank line among them is an empty clue)", keys.count, count, keys.clues)
	}

	// Editors trim the blank lines at the end of a file. Those were empty clues if no black cell is missing.
	missing := count - len(lines)
	if missing > 0 && (!list.isLast || blackIn(lines) != blackIn(entries[keysOf(1-axis).clues].lines())) {
		return refuse(list.number, "the %s is %d, but “%s” has clues for only %d", keys.count, count, keys.clues, len(written(lines)))
	}
	f.Clues[axis] = append(f.Clues[axis], slices.Repeat([]nonogram.Clue{{}}, missing)...)
	return nil
}

// clueLines picks a list's clues from the lines below its key. If enough of those hold numbers, the
// rest is decoration. Otherwise each blank line is an empty clue. extra is a clue past the last.
func clueLines(list *entry, count int) (lines []line, extra *line) {
	lines = written(list.below)
	if len(lines) < count {
		lines = slices.DeleteFunc(slices.Clone(list.below), func(l line) bool { return strings.HasPrefix(l.text, "#") })
	}
	if len(lines) <= count {
		return lines, nil
	}
	// Numbers that follow an unknown key belong to that key.
	for _, l := range list.below[lines[count-1].number-list.number:] {
		if isWritten(l) {
			return lines[:count], &l
		} else if strings.IndexFunc(l.text, unicode.IsLetter) == 0 {
			break
		}
	}
	return lines[:count], nil
}

func (e *entry) lines() []line {
	if e == nil {
		return nil
	}
	return e.below
}

func isWritten(l line) bool { return strings.IndexFunc(unquote(l.text), unicode.IsDigit) == 0 }

func written(lines []line) []line {
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !isWritten(l) })
}

func blackIn(lines []line) (cells int) {
	for _, l := range written(lines) {
		clue, _ := readClue(l) // a bad one is reported when its own list is read
		cells += clue.Black()
	}
	return cells
}

func readClue(l line) (nonogram.Clue, error) {
	clue := nonogram.Clue{}
	text, _, _ := strings.Cut(l.text, " #")
	separates := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	for word := range strings.FieldsFuncSeq(norm.NFKC.String(unquote(text)), separates) {
		suffix := strings.TrimLeft(word, "0123456789")
		run, err := strconv.Atoi(word)
		switch {
		case len(suffix) == 1 && suffix != word && unicode.IsLetter(rune(suffix[0])):
			return nil, refuse(l.number, "“%.20s” is a run with a colour, and only black-and-white puzzles can be played here", word)
		case suffix != "":
			return nil, refuse(l.number, "a clue is whole numbers with commas or spaces between them, and this one has “%.20s”", word)
		case err != nil || run > nonogram.MaxSide:
			return nil, refuse(l.number, "a run of %.20s does not fit in any line", word)
		case run > 0:
			clue = append(clue, run)
		}
	}
	return clue, nil
}
