package tournamentart

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"recess/games/bracket"
	"recess/internal/draw"
)

const (
	// legibleDoubleRounds is the most rounds that a winners' bracket can have and share a picture with the losers'.
	legibleDoubleRounds = 4
	// legibleLosersRounds is how many rounds a section of the losers' bracket has. They take in 32 places' losers.
	legibleLosersRounds = 8
	// fewLosersRounds is how many rounds of the losers' bracket go with the last fewRounds of the winners'.
	fewLosersRounds = 4

	winnersPrefix = "Winners' "
)

// double is the layout of some of a double knockout. Either bracket may be left out.
type double struct {
	winners subtree
	losers  ladder
	// hasFinal is set if the grand final follows the losers' bracket.
	hasFinal bool
}

// doubleSections has the last rounds, then the sections of the winners' bracket, and then those of the losers'.
// Each bracket is cut into tiers of rounds, as far up as the last rounds.
func doubleSections(b *bracket.Tournament) Sections {
	rounds, losers := treeRounds(b), ladder(b.LosersRounds())
	if rounds <= legibleDoubleRounds {
		return Sections{whole(b)}
	}
	sections := Sections{doubleLastRounds(losers)}
	for first := 0; first < rounds-fewRounds; first += legibleRounds {
		end := min(first+legibleRounds, rounds)
		count := b.Size() >> end
		for i := range count {
			part := doubleSection("Winners'", first > 0, i, count)
			part.layout = double{winners: subtree{root: count + i, rounds: end - first}}
			sections = append(sections, part)
		}
	}
	for first := 0; first < len(losers)-fewLosersRounds; first += legibleLosersRounds {
		end := min(first+legibleLosersRounds, len(losers))
		count := len(losers[end-1])
		for i := range count {
			part := doubleSection("Losers'", first > 0, i, count)
			part.layout = double{losers: losers[first:end].leadingTo(i), hasFinal: end == len(losers)}
			sections = append(sections, part)
		}
	}
	return sections
}

// doubleSection names one of the count of sections in a tier.
func doubleSection(side string, isLaterTier bool, index, count int) Part {
	switch {
	case isLaterTier && count == 1:
		return Part{Name: side + " later rounds"}
	case isLaterTier:
		return Part{Name: fmt.Sprintf("%s later rounds (%d of %d)", side, index+1, count)}
	case count == 1:
		return Part{Name: side + " bracket"}
	}
	return Part{
		Name:    fmt.Sprintf("%s section %d of %d", side, index+1, count),
		Heading: fmt.Sprint("Section ", index+1),
	}
}

func doubleLastRounds(losers ladder) Part {
	return Part{Name: lastRoundsName, layout: double{
		winners:  subtree{root: bracket.Final, rounds: fewRounds},
		losers:   losers[len(losers)-fewLosersRounds:],
		hasFinal: true,
	}}
}

func doubleAround(b *bracket.Tournament, m bracket.Match) Part {
	if treeRounds(b) <= fewRounds {
		return whole(b)
	}
	losers := ladder(b.LosersRounds())
	switch lastRounds := doubleLastRounds(losers); {
	case lastRounds.Has(m):
		return lastRounds
	case !losers.has(m):
		return Part{Name: "Part of the winners' bracket", layout: double{winners: subtreeAround(m)}}
	}
	return Part{Name: "Part of the losers' bracket", layout: double{losers: losers.around(b, m)}}
}

func (l double) has(m bracket.Match) bool {
	// The grand final is numbered on from the losers' final.
	isFinal := l.hasFinal && (len(l.losers) == 0 || m.Number > l.losers[len(l.losers)-1][0].Number)
	return isFinal || l.winners.has(m) || l.losers.has(m)
}

func (l double) draw(s sheet, partName string) (size image.Point) {
	var champions []int
	if l.hasFinal {
		champions = s.Bracket.Champions()
	}
	s.drawTitle(partName, champions)

	cardWidth, rounds := s.cardWidth(narrowCard), l.losers.withoutByes()
	width, columns := pictureWidth+s.extraWidth, fewRounds
	if s.inFull {
		columns = len(rounds) + finalColumns
		width = max(width, widthOfColumns(max(columns, l.winners.rounds), cardWidth))
	}
	top, hasBoth := titleSpace, l.winners.rounds > 0 && l.hasFinal
	if hasBoth {
		top = s.drawBanner("Winners' bracket", top, width)
	}
	if l.winners.rounds > 0 {
		treeWidth := min(width, widthOfColumns(l.winners.rounds, cardWidth))
		top = tree{s, l.winners, top, treeWidth, cardWidth, s.originInDouble}.draw()
	}
	if hasBoth {
		top = s.drawBanner("Losers' bracket and grand final", top+2*padding, width)
	}
	for _, rounds := range l.bands(s.Bracket, rounds, columns) {
		top = drawBand(s, rounds, top, cardWidth)
	}
	return image.Pt(width, s.drawKnockoutLegend(top))
}

// finalColumns is the room for the grand final and its replay.
const finalColumns = 2

// bands wraps the losers' rounds and the grand final into lines of some columns. The final stays with its replay.
func (l double) bands(b *bracket.Tournament, rounds ladder, columns int) []ladder {
	bands := slices.Collect(slices.Chunk(rounds, columns))
	if !l.hasFinal {
		return bands
	}
	finals := ladder(slices.Collect(slices.Chunk(b.GrandFinals(), 1)))
	if last := len(bands) - 1; last >= 0 && len(bands[last])+finalColumns <= columns {
		return append(bands[:last], slices.Concat(bands[last], finals))
	}
	return append(bands, finals)
}

// drawBanner names one of the two brackets.
func (s sheet) drawBanner(name string, top, width int) (bottom int) {
	box := boxAt(margin-thin, top, width-2*(margin-thin), 34)
	s.fill(box, draw.Ink)
	cutLeft(&box, padding+thin)
	s.write(label{text: name, box: box, size: textSize, colour: draw.Paper})
	return box.Max.Y
}

// originInDouble says where the entrant of an empty side will come from, unless a link shows that.
func (s sheet) originInDouble(m bracket.Match, side int, isLinked bool) string {
	source, found := s.Bracket.SourceOf(m, side)
	if isLinked || !found || m.Seeds[side] != bracket.Undecided {
		return ""
	}
	from := s.Bracket.Match(source.Match)
	switch round := s.Bracket.RoundName(from); {
	case from.IsPaired() && source.IsLoser:
		return fmt.Sprintf("loser of %d v %d", from.Seeds[0], from.Seeds[1])
	case from.IsPaired():
		return fmt.Sprintf("winner of %d v %d", from.Seeds[0], from.Seeds[1])
	case source.IsLoser && from.Number != bracket.Final:
		return "loser of " + strings.TrimPrefix(round, winnersPrefix)
	case source.IsLoser:
		return "loser of " + strings.ToLower(round)
	default:
		return "from " + strings.ToLower(round)
	}
}
