package rosterfile

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"recess/internal/names"
	"recess/internal/textfile"
	"recess/internal/words"
)

// noSeed is the seed of an entry that was given none.
const noSeed = 0

// builder gathers the entries of a Roster, and checks each entry as it is added.
type builder struct {
	Roster
	maxNames   int
	lineOfName map[string]int
	lineOfSeed map[int]int
	seedOfLine map[int]int
}

func newBuilder(maxNames int) *builder {
	return &builder{
		maxNames:   maxNames,
		lineOfName: map[string]int{},
		lineOfSeed: map[int]int{},
		seedOfLine: map[int]int{},
	}
}

// add refuses a name that is not valid, a name or a seed that is repeated, and one name too many.
func (b *builder) add(line int, name string, seed int) error {
	if len(b.Entries) == b.maxNames {
		return textfile.Refuse(line,
			"that makes more than %s, which is the limit", words.Count(b.maxNames, "name", "names"))
	}
	if textfile.HasLostCharacter(name) {
		return textfile.Refuse(line,
			"%s has a character that was lost when the file was saved. Type it again, and save as CSV UTF-8",
			words.Quote(name))
	}
	if _, err := names.CleanFull(name); err != nil {
		return textfile.Refuse(line, "%s won't do. %s", words.Quote(name), strings.TrimSuffix(err.Error(), "."))
	}
	key := names.Key(name)
	if earlier, found := b.lineOfName[key]; found {
		return textfile.Refuse(line,
			"%s is on line %d too. If they are two people, add something to tell them apart",
			words.Quote(name), earlier)
	}
	if seed != noSeed {
		if earlier, found := b.lineOfSeed[seed]; found {
			return textfile.Refuse(line, "seed %d is on line %d too", seed, earlier)
		}
		b.lineOfSeed[seed] = line
		b.seedOfLine[line] = seed
		b.Seeded = true
	}
	b.lineOfName[key] = line
	b.Entries = append(b.Entries, Entry{Name: name, Line: line})
	return nil
}

// finish sorts the entries by seed. Entries with no seed come last, in the order of their lines.
func (b *builder) finish() (Roster, error) {
	if len(b.Entries) == 0 {
		return Roster{}, textfile.Refuse(0, "it has no names")
	}
	rank := func(e Entry) int {
		if seed, found := b.seedOfLine[e.Line]; found {
			return seed
		}
		return math.MaxInt
	}
	slices.SortStableFunc(b.Entries, func(x, y Entry) int { return cmp.Compare(rank(x), rank(y)) })
	return b.Roster, nil
}

// tidy evens out what looks the same in a spreadsheet: kinds and runs of spaces, and the two ways to spell an accent.
func tidy(text string) string {
	const invisible = "\ufeff\u200b\x1a" // a second byte order mark, a zero-width space and DOS's end of file
	text = strings.Join(strings.Fields(text), " ")
	return norm.NFC.String(strings.Trim(text, " "+invisible))
}
