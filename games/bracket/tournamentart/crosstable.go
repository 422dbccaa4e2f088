package tournamentart

import (
	"image"
	"slices"
	"strconv"

	"recess/games/bracket"
	"recess/internal/draw"
)

const (
	// mostColumns is how many opponents a PNG has side by side. More are wrapped into a second block.
	mostColumns = 16
	// gridWidth is the room for a PNG's cells, though each has at least narrowCell and at most wideCell.
	gridWidth            = 400
	narrowCell, wideCell = 26, 76

	// cellForfeitMark is shorter than forfeitMark, which would run on from one narrow cell to the next.
	cellForfeitMark = "F"
)

// crossTable is the layout of some rows of a round robin. It has a column for each opponent, in the same order.
type crossTable struct{ standings }

func (l crossTable) draw(s sheet, partName string) (size image.Point) {
	l.drawTitle(s, partName)
	blocks := (len(l.all) + mostColumns - 1) / mostColumns
	columns := (len(l.all) + blocks - 1) / blocks
	cellWidth, width := min(max(gridWidth/columns, narrowCell), wideCell), pictureWidth
	if s.inFull {
		columns, cellWidth = len(l.all), max(s.fullScoreWidth()+padding, rowHeight)
		width = max(width, 2*margin+l.fullWidth(s)+columns*cellWidth)
	}
	top := titleSpace
	for opponents := range slices.Chunk(l.all, columns) {
		left := width - 2*margin - columns*cellWidth
		top = l.drawBlock(s, opponents, top, left, cellWidth)
	}
	return image.Pt(width, s.drawLegend(top,
		[]key{{meaning: "A cell has the row's points, or score, against the seed at the top"}},
		leagueKeys(cellForfeitMark), s.tieBreakKeys()))
}

// drawBlock draws the rows against some opponents. The standings take up a width on the left.
func (l crossTable) drawBlock(s sheet, opponents []bracket.Standing, top, left, cellWidth int) (bottom int) {
	width := 2*margin + left + len(opponents)*cellWidth
	line := boxAt(margin, top, width-2*margin, headingSpace)
	l.drawHeadings(s, cutLeft(&line, left))
	for i := range len(opponents) + 1 {
		x := line.Min.X + i*cellWidth
		s.fill(image.Rect(x, top+padding, x+1, line.Max.Y+len(l.rows)*(rowHeight+1)+1), draw.Rule)
	}
	for _, opponent := range opponents {
		box := cutLeft(&line, cellWidth)
		cutLeft(&box, 1)
		seed := strconv.Itoa(opponent.Seed)
		s.write(label{text: seed, box: box, size: smallSize, colour: draw.Accent, align: alignCentre})
	}

	top = line.Max.Y
	for _, row := range l.rows {
		s.drawRule(top, width)
		line = boxAt(margin, top+1, width-2*margin, rowHeight)
		l.drawRow(s, row, cutLeft(&line, left))
		matches := s.Bracket.MatchesOf(row.Seed)
		for _, opponent := range opponents {
			cell := cutLeft(&line, cellWidth)
			cutLeft(&cell, 1)
			if opponent.Seed == row.Seed {
				s.fill(cell, draw.Rule)
				continue
			}
			meeting := slices.IndexFunc(matches, func(m bracket.Match) bool { return m.Has(opponent.Seed) })
			s.drawCell(matches[meeting], row.Seed, cell)
		}
		top = line.Max.Y
	}
	s.drawRule(top, width)
	return top + padding
}

// drawCell shows how an entrant did in a match: the score if it fits, or else their points.
func (s sheet) drawCell(m bracket.Match, seed int, cell image.Rectangle) {
	result := label{text: m.PointsOf(seed).String(), box: cell, size: textSize, colour: draw.Ink, align: alignCentre}
	switch {
	case m.Status == bracket.Open:
		s.drawOpenBox(cell.Inset(thick))
		return
	case m.Status == bracket.Waiting:
		return
	case m.Winner == seed:
		s.fill(cell, draw.Tint)
	case m.Status == bracket.Forfeited:
		s.drawMark(cellForfeitMark, cell)
		return
	case m.Status == bracket.Played:
		result.colour = draw.Muted
	}
	if score := m.ScoreAsSeenBy(seed); score != "" && s.textWidth(score, smallSize) <= cell.Dx()-thin {
		result.text, result.size = score, smallSize
	}
	s.write(result)
}
