package tournamentart

import (
	"image"
	"math/bits"
	"strings"

	"recess/games/bracket"
	"recess/internal/words"
)

const (
	// legibleRounds is the most rounds of a tree that a phone can show. Five rounds are 32 places.
	legibleRounds = 5
	// fewRounds is how many rounds a small picture has. Their cards can stand side by side.
	fewRounds = 3
)

// subtree is a piece of a knockout's tree: the match numbered root, and the rounds that lead to it.
// The count of rounds includes the root's own.
type subtree struct{ root, rounds int }

// treeRounds counts the rounds of a single knockout, or of a winners' bracket.
func treeRounds(b *bracket.Tournament) int { return bracket.Rounds(b.Size()) }

// subtreeAround returns a few rounds that show a match, and the match that its winner goes to.
func subtreeAround(m bracket.Match) subtree {
	return subtree{root: max(m.Number>>max(fewRounds-m.Round, 1), bracket.Final), rounds: fewRounds}
}

func (s subtree) has(m bracket.Match) bool {
	number := max(m.Number, bracket.Final) // the third-place match goes with the final
	depth := bits.Len(uint(number)) - bits.Len(uint(s.root))
	return depth >= 0 && depth < s.rounds && number>>depth == s.root
}

// tree lays a subtree out from left to right, with a card for each match.
type tree struct {
	sheet
	subtree
	top, width, cardWidth int
	// origin says where the entrant of an empty side will come from.
	origin func(m bracket.Match, side int, isLinked bool) string
}

// columnX finds a column's left edge. Past the first column no two cards are level, so
// where there is no room for the columns side by side, the later columns overlap.
func (t tree) columnX(column int) int {
	last := t.width - margin - t.cardWidth
	switch {
	case t.rounds == 1:
		return (t.width - t.cardWidth) / 2
	case t.width >= widthOfColumns(t.rounds, t.cardWidth) || column == 0:
		return margin + column*(last-margin)/(t.rounds-1)
	}
	second := margin + t.cardWidth + columnGap
	return second + (column-1)*(last-second)/(t.rounds-2)
}

// card returns the rectangle of a column's match, counted from the top.
func (t tree) card(column, index int) image.Rectangle {
	space := cardSpacing << column
	return boxAt(t.columnX(column), t.top+headingSpace+index*space+(space-cardHeight)/2, t.cardWidth, cardHeight)
}

// thirdPlaceCard returns the rectangle of the third-place match, at the bottom of the final's column.
func (t tree) thirdPlaceCard() image.Rectangle {
	final := t.card(t.rounds-1, 0)
	bottom := t.card(0, 1<<(t.rounds-1)-1)
	if t.columnX(t.rounds-1) < t.columnX(t.rounds-2)+t.cardWidth {
		bottom = t.card(1, 1<<(t.rounds-2)-1).Add(image.Pt(0, cardSpacing+slotHeight))
	}
	return final.Add(image.Pt(0, max(bottom.Min.Y-final.Min.Y, cardSpacing+slotHeight)))
}

func (t tree) draw() (bottom int) {
	for column := range t.rounds {
		count := 1 << (t.rounds - 1 - column)
		t.drawRoundName(column, t.Bracket.Match(t.root*count))
		for index := range count {
			m := t.Bracket.Match(t.root*count + index)
			if count > 1 {
				t.drawLink(t.card(column, index), t.card(column+1, index/2), index%2)
			}
			t.drawCard(m, t.card(column, index), [2]string{t.origin(m, 0, column > 0), t.origin(m, 1, column > 0)})
		}
	}
	bottom = t.top + headingSpace + cardSpacing<<(t.rounds-1)
	if t.root == bracket.Final && t.Bracket.HasThirdPlace() {
		card := t.thirdPlaceCard()
		t.note("Third place", boxAt(card.Min.X, card.Min.Y-slotHeight-thin, t.cardWidth, slotHeight), alignLeft)
		t.drawCard(t.Bracket.Match(bracket.ThirdPlace), card, [2]string{})
		bottom = max(bottom, card.Max.Y+padding)
	}
	return bottom
}

// drawRoundName writes a column's heading. Where columns overlap, the heading is shortened, and stands
// over the end of the column that sticks out.
func (t tree) drawRoundName(column int, m bracket.Match) {
	name := words.Capitalised(strings.TrimPrefix(t.Bracket.RoundName(m), winnersPrefix))
	box := boxAt(t.columnX(column), t.top, t.cardWidth, headingSpace)
	if column > 0 && box.Min.X < t.columnX(column-1)+t.cardWidth {
		box.Min.X = t.columnX(column-1) + t.cardWidth
		name = strings.TrimSuffix(name, "-final")
	}
	cutLeft(&box, thick)
	t.note(name, box, alignLeft)
}
