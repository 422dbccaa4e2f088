package rosterfile

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"recess/internal/names"
	"recess/internal/textfile"
	"recess/internal/words"
)

// list gathers entries, and refuses the first that will not do.
type list struct {
	Roster
	most       int
	lineOfName map[string]int
	lineOfSeed map[int]int
	seedOfLine map[int]int
}

func newList(most int) *list {
	return &list{most: most, lineOfName: map[string]int{}, lineOfSeed: map[int]int{}, seedOfLine: map[int]int{}}
}

// add takes a seed of 0 for none.
func (l *list) add(line int, name string, seed int) error {
	if len(l.Entries) == l.most {
		return textfile.Refuse(line, "that makes more than %s, which is the limit", words.Count(l.most, "name", "names"))
	}
	if strings.ContainsRune(name, utf8.RuneError) {
		return textfile.Refuse(line, "%s has a character that was lost when the file was saved. Type it again, and save as CSV UTF-8", quote(name))
	}
	if _, err := names.CleanFull(name); err != nil {
		return textfile.Refuse(line, "%s won't do. %s", quote(name), strings.TrimSuffix(err.Error(), "."))
	}
	key := names.Key(name)
	if earlier, twice := l.lineOfName[key]; twice {
		return textfile.Refuse(line, "%s is on line %d too. If they are two people, add something to tell them apart", quote(name), earlier)
	}
	if earlier, twice := l.lineOfSeed[seed]; twice && seed != 0 {
		return textfile.Refuse(line, "seed %d is on line %d too", seed, earlier)
	}
	l.lineOfName[key], l.lineOfSeed[seed], l.seedOfLine[line] = line, line, seed
	l.Entries, l.Seeded = append(l.Entries, Entry{Name: name, Line: line}), l.Seeded || seed != 0
	return nil
}

// finish puts those with no seed last, in the order of their lines.
func (l *list) finish() (Roster, error) {
	if len(l.Entries) == 0 {
		return Roster{}, textfile.Refuse(0, "it has no names")
	}
	rank := func(e Entry) int { return cmp.Or(l.seedOfLine[e.Line], math.MaxInt) }
	slices.SortStableFunc(l.Entries, func(a, b Entry) int { return cmp.Compare(rank(a), rank(b)) })
	return l.Roster, nil
}

// tidy evens out what looks the same in a spreadsheet: kinds and runs of spaces, and the two ways to spell an accent.
func tidy(text string) string {
	const invisible = "\ufeff\u200b\x1a" // a second byte order mark, a zero-width space and DOS's end of file
	return norm.NFC.String(strings.Trim(strings.Join(strings.Fields(text), " "), " "+invisible))
}
