package tournamentart

import (
	"image"

	"recess/games/bracket"
	"recess/internal/draw"
)

// band lays some rounds of a losers' bracket out side by side. That bracket is too long for a PNG, so it wraps from
// one band to the next as a line of text does. Its byes are left out, so a card may have two, one or no links in.
type band struct {
	sheet
	cardWidth int
	// columns has the column of each of the band's matches, by number.
	columns map[int]int
	// bottom is where the next card goes that has no link in.
	bottom int
	// cards are drawn last, so that their frames cover the ends of the links.
	cards []placedCard
}

type placedCard struct {
	match   bracket.Match
	area    image.Rectangle
	origins [2]string
}

func drawBand(s sheet, rounds ladder, top, cardWidth int) (bottom int) {
	b := &band{sheet: s, cardWidth: cardWidth, columns: map[int]int{}, bottom: top + headingSpace}
	for column, matches := range rounds {
		b.drawHeading(s.Bracket.RoundName(matches[0]), column, top)
		for _, m := range matches {
			b.columns[m.Number] = column
		}
	}
	for _, m := range rounds[len(rounds)-1] {
		card := b.place(m)
		if m.Number == s.Bracket.GrandFinals()[0].Number && !m.Decided() {
			b.drawPossibleReplay(card, len(rounds), top)
		}
	}
	for _, card := range b.cards {
		s.drawCard(card.match, card.area, card.origins)
	}
	return b.bottom + padding
}

func (b *band) columnX(column int) int { return margin + column*(b.cardWidth+columnGap) }

func (b *band) drawHeading(name string, column, top int) {
	b.note(name, boxAt(b.columnX(column)+thick, top, b.cardWidth-thick, headingSpace), alignLeft)
}

// place places the cards that lead to a match, and then its own midway between them, and draws their links.
func (b *band) place(m bracket.Match) (card image.Rectangle) {
	var earlier [2]image.Rectangle
	var origins [2]string
	for side := range m.Seeds {
		source, _ := b.Bracket.SourceOf(m, side)
		if _, isInBand := b.columns[source.Match]; isInBand && !source.IsLoser {
			earlier[side] = b.place(b.Bracket.Match(source.Match))
		} else {
			origins[side] = b.originInDouble(m, side, false)
		}
	}
	level := earlier[0].Union(earlier[1])
	if level.Empty() {
		level = boxAt(0, b.bottom, b.cardWidth, cardSpacing)
		b.bottom += cardSpacing
	}
	card = boxAt(b.columnX(b.columns[m.Number]), draw.Middle(level).Y-slotHeight, b.cardWidth, cardHeight)
	for side, from := range earlier {
		if !from.Empty() {
			b.drawLink(from, card, side)
		}
	}
	b.cards = append(b.cards, placedCard{match: m, area: card, origins: origins})
	return card
}

// drawPossibleReplay says, beside a grand final that has no result yet, that it may not be the last match.
func (b *band) drawPossibleReplay(final image.Rectangle, column, top int) {
	b.drawHeading("Grand final replay", column, top)
	card := boxAt(b.columnX(column), final.Min.Y, b.cardWidth, cardHeight)
	b.fill(card, draw.Shade)
	for i, line := range []string{"only if the unbeaten", "entrant loses"} {
		b.note(line, boxAt(card.Min.X, card.Min.Y+i*slotHeight, b.cardWidth, slotHeight), alignCentre)
	}
}
