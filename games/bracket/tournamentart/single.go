package tournamentart

import (
	"fmt"
	"image"

	"recess/games/bracket"
)

// single is the layout of a piece of a single knockout.
type single struct{ subtree }

// singleSections has the last rounds, and then a section for each 32 places. Old menus know them by these numbers.
func singleSections(b *bracket.Tournament) Sections {
	if b.Rounds() <= legibleRounds {
		return Sections{whole(b)}
	}
	sections := Sections{singleLastRounds(max(b.Rounds()-legibleRounds, fewRounds))}
	count := b.Size() >> legibleRounds
	for i := range count {
		sections = append(sections, Part{
			Name:    fmt.Sprintf("Section %d of %d", i+1, count),
			Heading: fmt.Sprint("Section ", i+1),
			layout:  single{subtree{root: count + i, rounds: legibleRounds}},
		})
	}
	return sections
}

func singleLastRounds(rounds int) Part {
	return Part{Name: lastRoundsName, layout: single{subtree{root: bracket.Final, rounds: rounds}}}
}

func singleAround(b *bracket.Tournament, m bracket.Match) Part {
	if b.Rounds() <= fewRounds+1 {
		return whole(b)
	}
	around := subtreeAround(m)
	part := Part{Name: "Part of the bracket", layout: single{around}}
	if around.root == bracket.Final {
		part.Name = lastRoundsName
	} else if section := singleSections(b).Of(b.Match(around.root)); section != 0 {
		part.Name = fmt.Sprint("Part of section ", section)
	}
	return part
}

func (l single) draw(s sheet, partName string) (size image.Point) {
	var champions []int
	if l.root == bracket.Final {
		champions = s.Bracket.Champions()
	}
	s.drawTitle(partName, champions)

	t := tree{sheet: s, subtree: l.subtree, top: titleSpace, width: pictureWidth + s.extraWidth}
	t.cardWidth = s.cardWidth(narrowCard)
	if l.rounds < fewRounds {
		t.cardWidth = s.cardWidth(wideCard)
	}
	if s.inFull {
		t.width = max(t.width, widthOfColumns(l.rounds, t.cardWidth))
	}
	t.origin = func(m bracket.Match, side int, _ bool) string {
		if m.Round != legibleRounds+1 || s.inFull {
			return ""
		}
		firstRoot := s.Bracket.Size() >> legibleRounds
		return fmt.Sprint("from section ", 2*m.Number+side-firstRoot+1)
	}
	return image.Pt(t.width, s.drawKnockoutLegend(t.draw()))
}
