package tournaments

import (
	"fmt"
	"math/bits"

	"recess/games/bracket"
)

const (
	// Five rounds, which is 32 places, are as many as a phone can show.
	legibleRounds = 5
	// A small picture has this many, unless one more would make it the whole tree.
	fewRounds = 3
)

// Part is a match, and some rounds of the tree that lead to it, its own included.
type Part struct{ Root, Rounds int }

// Whole is the entire tree. Like the rest of this file, it is for a tournament that has started.
func (t Tournament) Whole() Part { return Part{Root: bracket.Final, Rounds: t.Bracket.Rounds()} }

// Sections counts the parts of 32 places into which a large tree is cut. It is 0 for one that needs no cutting.
func (t Tournament) Sections() int {
	if t.Bracket.Rounds() <= legibleRounds {
		return 0
	}
	return t.Bracket.Size() >> legibleRounds
}

// Finals is the section in which the winners of the others meet, or else the whole tree.
const Finals = 0

// Section returns one from 1 to Sections, or Finals.
func (t Tournament) Section(section int) Part {
	switch sections := t.Sections(); {
	case sections == 0:
		return t.Whole()
	case section == Finals:
		return Part{Root: bracket.Final, Rounds: max(t.Bracket.Rounds()-legibleRounds, fewRounds)}
	default:
		return Part{Root: sections + section - 1, Rounds: legibleRounds}
	}
}

// SectionOf returns the section that a match belongs to.
func (t Tournament) SectionOf(m bracket.Match) int {
	if t.Sections() == 0 || m.Round > legibleRounds {
		return Finals
	}
	return m.Number>>(legibleRounds-m.Round) - t.Sections() + 1
}

// Around is a small part with a match, and where its winner goes.
func (t Tournament) Around(m bracket.Match) Part {
	if t.Bracket.Rounds() <= fewRounds+1 {
		return t.Whole()
	}
	return Part{Root: max(m.Number>>max(fewRounds-m.Round, 1), bracket.Final), Rounds: fewRounds}
}

// PartName says what a part is, such as "Section 3 of 16". It is empty for the whole tree.
func (t Tournament) PartName(part Part) string {
	switch section := t.SectionOf(t.Bracket.Match(part.Root)); {
	case part == t.Whole():
		return ""
	case part.Root == bracket.Final:
		return "Last rounds"
	case section == Finals:
		return "Part of the bracket"
	case part.Rounds == legibleRounds:
		return fmt.Sprintf("Section %d of %d", section, t.Sections())
	default:
		return fmt.Sprint("Part of section ", section)
	}
}

// RoundName is "Round 2", "Quarter-final", "Semi-final", "Third place" or "Final".
func (t Tournament) RoundName(m bracket.Match) string {
	named := []string{"Third place", "Final", "Semi-final", "Quarter-final"}
	if depth := bits.Len(uint(m.Number)); depth < len(named) {
		return named[depth]
	}
	return fmt.Sprint("Round ", m.Round)
}
