package tournamentart

import (
	"image"
	"slices"

	"recess/games/bracket"
)

const lastRoundsName = "Last rounds"

// layout is how one format draws some of a tournament.
type layout interface {
	draw(s sheet, partName string) (size image.Point)
	// has reports whether the layout shows a match or, in a league, has a row for one of its entrants.
	has(m bracket.Match) bool
}

// Part is as much of a tournament as one picture shows. It holds only until the tournament changes.
type Part struct {
	// Name says what the part is, such as "Section 3 of 16". It is empty for the whole tournament.
	Name string
	// Heading goes before the name of a round, over a list of the part's matches. It is empty if the round is enough.
	Heading string
	layout  layout
}

// Has reports whether a part shows a match or, in a league, has a row for one of its entrants.
func (p Part) Has(m bracket.Match) bool { return p.layout.has(m) }

// Sections are parts that show all of a tournament between them. A small tournament has just one.
// The first is where the tournament is won: the last rounds, or the top of the standings.
type Sections []Part

// SectionsOf cuts a tournament into sections.
func SectionsOf(b *bracket.Tournament) Sections {
	switch b.Settings().Format {
	case bracket.Single:
		return singleSections(b)
	case bracket.Double:
		return doubleSections(b)
	default:
		return leagueSections(b)
	}
}

// Of returns the number of the section that a knockout's match belongs to. The last rounds may repeat
// the ends of other sections, so they get only the matches that no other section has.
func (s Sections) Of(m bracket.Match) int {
	return 1 + slices.IndexFunc(s[1:], func(p Part) bool { return p.Has(m) })
}

// AroundMatch returns a small part that shows a match and where it leads. In a league, that is the rows around
// its winner, or the top of the standings once they are final.
func AroundMatch(b *bracket.Tournament, m bracket.Match) Part {
	switch format := b.Settings().Format; {
	case format == bracket.Single:
		return singleAround(b, m)
	case format == bracket.Double:
		return doubleAround(b, m)
	case b.Finished():
		return leagueAround(b, noSeed)
	}
	return leagueAround(b, m.FirstNamed())
}

// AroundEntrant returns a small part that shows where an entrant has got to.
func AroundEntrant(b *bracket.Tournament, seed int) Part {
	if b.Settings().Format.IsLeague() {
		return leagueAround(b, seed)
	}
	return AroundMatch(b, b.Latest(seed))
}

func whole(b *bracket.Tournament) Part {
	everyRound := subtree{root: bracket.Final, rounds: treeRounds(b)}
	switch b.Settings().Format {
	case bracket.Single:
		return Part{layout: single{everyRound}}
	case bracket.Double:
		return Part{layout: double{winners: everyRound, losers: b.LosersRounds(), hasFinal: true}}
	default:
		return leaguePart(b, b.Standings(), 0, b.Entrants(), noSeed)
	}
}
