package tournamentart

import (
	"image"
	"strconv"

	"recess/games/bracket/tournaments"

	"recess/games/bracket"
	"recess/internal/draw"
	"recess/internal/words"
)

// Sizes are in pixels. A picture is drawn 800 wide, which is twice the width that a chat shows.
const (
	margin      = 16
	titleSize   = 28
	textSize    = 22
	smallSize   = 19
	titleSpace  = 54
	headerSpace = titleSpace + 38
	legendSpace = 48
	slotHeight  = 30
	cardHeight  = 2 * slotHeight
	cardSpacing = cardHeight + 12
	columnGap   = 28
	thin, thick = 2, 4
	tickSpace   = 26
)

// surface is what a tree is drawn on: a PNG or an SVG.
// Text starts at a point that is halfway up a capital letter, and is cut to a width if need be.
type surface interface {
	fill(area image.Rectangle, colour draw.Colour)
	text(text string, start image.Point, size, width int, colour draw.Colour)
	tick(centre image.Point, colour draw.Colour)
	name(seed int, name string, start image.Point, size, width int, colour draw.Colour)
	match(number int) (end func())
}

// tree lays a part out from left to right, with a card for each match.
type tree struct {
	surface
	tournaments.Tournament
	part      Part
	width     int
	cardWidth int
	seedWidth int
}

func newTree(t tournaments.Tournament, part Part, width, cardWidth int) tree {
	const digitWidth = 13
	digits := len(strconv.Itoa(len(t.Entrants)))
	return tree{Tournament: t, part: part, width: width, cardWidth: cardWidth, seedWidth: 10 + digitWidth*digits}
}

// columnX finds a column's left edge. Past the first column no two cards are level, so
// where there is no room for the columns side by side, the later columns overlap.
func (t tree) columnX(column int) int {
	last := t.width - margin - t.cardWidth
	switch {
	case t.part.Rounds == 1:
		return (t.width - t.cardWidth) / 2
	case last-margin >= (t.part.Rounds-1)*(t.cardWidth+columnGap) || column == 0:
		return margin + column*(last-margin)/(t.part.Rounds-1)
	}
	second := margin + t.cardWidth + columnGap
	return second + (column-1)*(last-second)/(t.part.Rounds-2)
}

// card returns the rectangle of a column's match, counted from the top.
func (t tree) card(column, index int) image.Rectangle {
	cardSpace := cardSpacing << column
	corner := image.Pt(t.columnX(column), headerSpace+index*cardSpace+(cardSpace-cardHeight)/2)
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(t.cardWidth, cardHeight))}
}

func (t tree) hasThirdPlace() bool { return t.part.Root == bracket.Final && t.Bracket.HasThirdPlace() }

// thirdPlaceCard returns the rectangle of the third-place match, at the bottom of the final's column.
func (t tree) thirdPlaceCard() image.Rectangle {
	final := t.card(t.part.Rounds-1, 0)
	bottom := t.card(0, 1<<(t.part.Rounds-1)-1)
	if t.columnX(t.part.Rounds-1) < t.columnX(t.part.Rounds-2)+t.cardWidth {
		bottom = t.card(1, 1<<(t.part.Rounds-2)-1).Add(image.Pt(0, cardSpacing+slotHeight))
	}
	return final.Add(image.Pt(0, max(bottom.Min.Y-final.Min.Y, cardSpacing+slotHeight)))
}

func (t tree) height() int {
	bottom := headerSpace + cardSpacing<<(t.part.Rounds-1)
	if t.hasThirdPlace() {
		bottom = max(bottom, t.thirdPlaceCard().Max.Y+6)
	}
	return bottom + legendSpace
}

func (t tree) draw() {
	t.drawTitle()
	for column := range t.part.Rounds {
		count := 1 << (t.part.Rounds - 1 - column)
		t.drawRoundName(column, t.Bracket.Match(t.part.Root*count))
		for index := range count {
			m := t.Bracket.Match(t.part.Root*count + index)
			if count > 1 {
				t.drawLink(t.card(column, index), t.card(column+1, index/2), index%2)
			}
			t.drawMatch(m, t.card(column, index))
		}
	}
	if t.hasThirdPlace() {
		card := t.thirdPlaceCard()
		t.text("Third place", card.Min.Sub(image.Pt(0, slotHeight/2+2)), smallSize, t.cardWidth, draw.Muted)
		t.drawMatch(t.Bracket.Match(bracket.ThirdPlace), card)
	}
	t.drawLegend()
}

func (t tree) drawTitle() {
	title := words.Join(" · ", PartName(t.Tournament, t.part), t.Name)
	if champions := t.Bracket.Champions(); len(champions) > 0 && t.part.Root == bracket.Final {
		champion := champions[0]
		title = "Champion: #" + strconv.Itoa(champion) + " " + t.Entrant(champion).Name + " · " + t.Name
	}
	t.text(title, image.Pt(margin, titleSpace/2+4), titleSize, t.width-2*margin, draw.Ink)
}

// drawRoundName writes a column's heading. Where columns overlap, the heading is shortened, and stands
// over the end of the column that sticks out.
func (t tree) drawRoundName(column int, m bracket.Match) {
	name, x, room := t.Bracket.RoundName(m), t.columnX(column), t.cardWidth
	if column > 0 && x < t.columnX(column-1)+t.cardWidth {
		room = x - t.columnX(column-1)
		x += t.cardWidth - room
		if short, known := map[string]string{"Quarter-final": "Quarter", "Semi-final": "Semi"}[name]; known {
			name = short
		}
	}
	t.text(name, image.Pt(x+4, (titleSpace+headerSpace)/2), smallSize, room-4, draw.Muted)
}

// drawLink joins a card to the side of the next card or, where the two overlap, to its top or bottom.
func (t tree) drawLink(from, to image.Rectangle, side int) {
	start := image.Pt(from.Max.X, from.Min.Y+slotHeight)
	end := image.Pt(to.Min.X, to.Min.Y+slotHeight/2+side*slotHeight)
	turn := (start.X + end.X) / 2
	if end.X < start.X {
		turn = start.X + columnGap/2
		end = image.Pt(turn, to.Min.Y+side*cardHeight)
	}
	t.drawLine(start, image.Pt(turn, start.Y))
	t.drawLine(image.Pt(turn, start.Y), image.Pt(turn, end.Y))
	t.drawLine(image.Pt(turn, end.Y), end)
}

func (t tree) drawLine(from, to image.Point) {
	t.fill(image.Rectangle{Min: from, Max: to}.Canon().Inset(-thin/2), draw.Muted)
}

// drawMatch draws a match's card. So as not to rely on colour, an open match has a thicker frame, and a
// winner has a tick.
func (t tree) drawMatch(m bracket.Match, card image.Rectangle) {
	defer t.match(m.Number)()
	switch m.Status {
	case bracket.Open:
		t.drawBox(card, thick, draw.Marker, draw.Glow)
	case bracket.Skipped:
		t.fill(card, draw.Shade)
	default:
		t.drawBox(card, thin, draw.Rule, draw.Paper)
	}
	for side := range m.Seeds {
		top := card.Min.Y + side*slotHeight
		t.drawSlot(m, side, image.Rect(card.Min.X, top, card.Max.X, top+slotHeight))
	}
}

func (t tree) drawBox(area image.Rectangle, thickness int, frame, inside draw.Colour) {
	t.fill(area.Inset(-thickness), frame)
	t.fill(area, inside)
}

// drawSlot draws one side of a match: an entrant's seed and name, a bye, or where the entrant will come from.
func (t tree) drawSlot(m bracket.Match, side int, area image.Rectangle) {
	seed, y := m.Seeds[side], area.Min.Y+slotHeight/2
	start := image.Pt(area.Min.X+t.seedWidth+4, y)
	room, ink := area.Max.X-start.X-4, draw.Ink
	switch {
	case seed == bracket.Undecided:
		if m.Round == legibleRounds+1 && m.Number != bracket.ThirdPlace && t.part != Whole(t.Tournament) {
			from := SectionOf(t.Tournament, t.Bracket.Match(2*m.Number+side))
			t.text("from section "+strconv.Itoa(from), start, smallSize, room, draw.Muted)
		}
		return
	case seed == bracket.Bye:
		t.text("bye", start, smallSize, room, draw.Muted)
		return
	case m.Decided() && seed == m.Winner:
		t.fill(area, draw.Tint)
		t.tick(image.Pt(area.Max.X-tickSpace/2-2, y), draw.Accent)
		room -= tickSpace
	case m.Status == bracket.Forfeited, m.Status == bracket.Waiting && t.Bracket.Withdrew(seed):
		t.text(forfeitMark, image.Pt(area.Max.X-tickSpace-2, y), smallSize, tickSpace+2, draw.Marker)
		room, ink = room-tickSpace-2, draw.Muted
	case m.Status != bracket.Open && m.Status != bracket.Waiting:
		ink = draw.Muted
	}
	t.text(strconv.Itoa(seed), image.Pt(area.Min.X+6, y), textSize, t.seedWidth, draw.Accent)
	t.name(seed, t.Entrant(seed).Name, start, textSize, room, ink)
}

const forfeitMark = "FF"

func (t tree) drawLegend() {
	y := t.height() - legendSpace/2
	label := func(text string, x int) { t.text(text, image.Pt(margin+x, y), smallSize, t.width, draw.Muted) }
	t.drawBox(image.Rect(margin+thick, y-8, margin+30, y+8), thick, draw.Marker, draw.Glow)
	label("ready to play", 44)
	t.tick(image.Pt(margin+204, y), draw.Accent)
	label("won", 222)
	t.text(forfeitMark, image.Pt(margin+296, y), smallSize, t.width, draw.Marker)
	label("forfeited", 328)
	label("Numbers are seeds", 446)
}
