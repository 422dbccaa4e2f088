package tournamentart

import (
	"fmt"

	"recess/games/bracket/tournaments"

	"recess/games/bracket"
)

const (
	// legibleRounds is the most rounds that a phone can show. Five rounds are 32 places.
	legibleRounds = 5
	// fewRounds is how many rounds a small picture has, unless one more would make it the whole tree.
	fewRounds = 3
)

// Part is a piece of the tree: the match numbered Root, and the rounds that lead to it.
// Rounds includes the root's own round. Only a tournament that has started has parts.
type Part struct{ Root, Rounds int }

// Whole returns the part that is the entire tree.
func Whole(t tournaments.Tournament) Part {
	return Part{Root: bracket.Final, Rounds: bracket.Rounds(t.Bracket.Size())}
}

// Sections counts the parts of 32 places into which a large tree is cut. It is 0 for a small tree.
func Sections(t tournaments.Tournament) int {
	if t.Settings.Format != bracket.Single || t.Bracket.Rounds() <= legibleRounds {
		return 0
	}
	return t.Bracket.Size() >> legibleRounds
}

// Finals is the section in which the winners of the other sections meet. In a small tree, it is the whole tree.
const Finals = 0

// Section returns the part for a section's number, which is Finals or from 1 to Sections.
func Section(t tournaments.Tournament, section int) Part {
	switch sections := Sections(t); {
	case sections == 0:
		return Whole(t)
	case section == Finals:
		return Part{Root: bracket.Final, Rounds: max(t.Bracket.Rounds()-legibleRounds, fewRounds)}
	default:
		return Part{Root: sections + section - 1, Rounds: legibleRounds}
	}
}

// SectionOf returns the section that a match belongs to.
func SectionOf(t tournaments.Tournament, m bracket.Match) int {
	if Sections(t) == 0 || m.Round > legibleRounds {
		return Finals
	}
	return m.Number>>(legibleRounds-m.Round) - Sections(t) + 1
}

// PartAround returns a small part that shows a match, and the match that its winner goes to.
func PartAround(t tournaments.Tournament, m bracket.Match) Part {
	if t.Bracket.Rounds() <= fewRounds+1 {
		return Whole(t)
	}
	return Part{Root: max(m.Number>>max(fewRounds-m.Round, 1), bracket.Final), Rounds: fewRounds}
}

// PartName says what a part is, such as "Section 3 of 16". It is empty for the whole tree.
func PartName(t tournaments.Tournament, part Part) string {
	switch section := SectionOf(t, t.Bracket.Match(part.Root)); {
	case part == Whole(t):
		return ""
	case part.Root == bracket.Final:
		return "Last rounds"
	case section == Finals:
		return "Part of the bracket"
	case part.Rounds == legibleRounds:
		return fmt.Sprintf("Section %d of %d", section, Sections(t))
	default:
		return fmt.Sprint("Part of section ", section)
	}
}
