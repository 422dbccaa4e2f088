package tournamentart

import (
	"image"

	"recess/games/bracket"
	"recess/internal/draw"
)

const (
	slotHeight  = 30
	cardHeight  = 2 * slotHeight
	cardSpacing = cardHeight + 12
	columnGap   = 28
	tickSpace   = 28
	// narrowCard is the width at which three cards stand side by side in a PNG, and wideCard is that for two.
	narrowCard, wideCard = 236, 360
)

// cardWidth returns the width of a knockout's cards, given the width that a PNG has room for.
func (s sheet) cardWidth(inPicture int) int {
	if !s.inFull {
		return inPicture + s.extraWidth/fewRounds
	}
	scoreWidth := 0
	for _, m := range s.Bracket.Matches() {
		scoreWidth = max(scoreWidth, s.textWidth(m.ScoreOf(m.Winner), smallSize))
	}
	return max(s.fullEntrantWidth()+scoreWidth+tickSpace+2*padding, narrowCard)
}

// widthOfColumns is the width of a picture in which some columns of cards stand side by side.
func widthOfColumns(columns, cardWidth int) int {
	return columns*(cardWidth+columnGap) - columnGap + 2*margin
}

// drawCard draws a knockout's match. A side that has no entrant yet shows its origin, which may be empty.
func (s sheet) drawCard(m bracket.Match, card image.Rectangle, origins [2]string) {
	defer s.beginMatch(m.Number)()
	switch m.Status {
	case bracket.Open:
		s.drawOpenBox(card)
	case bracket.Skipped:
		s.fill(card, draw.Shade)
	default:
		s.drawBox(card, thin, draw.Rule, draw.Paper)
	}
	for side, seed := range m.Seeds {
		slot := boxAt(card.Min.X, card.Min.Y+side*slotHeight, card.Dx(), slotHeight)
		if m.Decided() && seed == m.Winner {
			s.fill(slot, draw.Tint)
		}
		cutLeft(&slot, padding)
		switch {
		case seed == bracket.Bye:
			cutLeft(&slot, s.countWidth())
			s.note("bye", slot, alignLeft)
		case seed != bracket.Undecided:
			s.drawSlot(m, seed, slot)
		case origins[side] != "":
			s.note(origins[side], slot, alignLeft)
		}
	}
}

// drawSlot draws one entrant of a match, with their score, and a tick if they won.
func (s sheet) drawSlot(m bracket.Match, seed int, slot image.Rectangle) {
	ink := draw.Ink
	switch {
	case m.Decided() && seed == m.Winner:
		s.tick(draw.Middle(cutRight(&slot, tickSpace)))
	case m.Status == bracket.Forfeited, m.Status == bracket.Waiting && s.Bracket.Withdrew(seed):
		s.drawMark(forfeitMark, cutRight(&slot, tickSpace))
		ink = draw.Muted
	case m.Score != "":
		cutRight(&slot, tickSpace) // so that the two scores are in line
		ink = draw.Muted
	default:
		cutRight(&slot, thick)
		if m.Status != bracket.Open && m.Status != bracket.Waiting {
			ink = draw.Muted
		}
	}
	if score := m.ScoreOf(seed); score != "" {
		box := cutRight(&slot, s.textWidth(score, smallSize)+padding)
		s.write(label{text: score, box: box, size: smallSize, colour: ink, align: alignRight})
	}
	s.drawEntrant(seed, slot, ink)
}

// drawLink joins a card to the side of the next card or, where the two overlap, to its top or bottom.
func (s sheet) drawLink(from, to image.Rectangle, side int) {
	start := image.Pt(from.Max.X, from.Min.Y+slotHeight)
	end := image.Pt(to.Min.X, to.Min.Y+slotHeight/2+side*slotHeight)
	turn := (start.X + end.X) / 2
	if end.X < start.X {
		turn = start.X + columnGap/2
		end = image.Pt(turn, to.Min.Y+side*cardHeight)
	}
	s.link(start, image.Pt(turn, start.Y), image.Pt(turn, end.Y), end)
}

func (s sheet) drawKnockoutLegend(top int) (height int) {
	return s.drawLegend(top, []key{
		{openMark, "ready to play"}, {tickMark, "won"}, {forfeitMark, "forfeited"},
		{meaning: "Seeds come before names"},
	})
}
