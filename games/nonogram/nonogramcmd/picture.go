package nonogramcmd

import (
	"image"
	"slices"

	"recess/games/nonogram"
	"recess/internal/draw"
)

// noRow stands for the picked row when no row is picked.
const noRow = -1

const (
	// usualSide is the picture's longer side, in pixels, if the cells' limits allow. A chat shows a picture about
	// 400 pixels wide. A larger picture stays sharp, but takes longer to encode.
	usualSide   = 680
	minCellSize = 22
	maxCellSize = 46
	// cellsPerBlock is the number of cells from one heavy grid line to the next.
	cellsPerBlock = 5
)

// boardPicture is a board being drawn. The clues are above the grid and to its left. The column letters are below
// and the row numbers are to the right, so that nobody takes them for a clue.
type boardPicture struct {
	*draw.Canvas
	pool     *draw.Pool
	game     nonogram.Game
	cellSize int             // in pixels
	grid     image.Rectangle // where the cells are
}

// drawBoard returns a board as a PNG.
func drawBoard(pool *draw.Pool, game nonogram.Game, pickedRow int) ([]byte, error) {
	done := pool.WaitForTurn()
	defer done()
	p := newBoardPicture(pool, game)
	picked := nonogram.Line{Axis: nonogram.Row, Index: pickedRow}
	for line, clue := range game.Puzzle.Clues.All() {
		p.shadeClue(line)
		p.drawClue(line, clue)
		p.drawLabel(line, line == picked)
	}
	p.drawMarks()
	p.drawGridLines()
	if game.Hint != nil {
		p.drawHint(game.Hint.Move)
	}
	return p.PNG()
}

// newBoardPicture chooses the size of a cell, and makes a blank canvas with room for the grid and its longest clues.
func newBoardPicture(pool *draw.Pool, game nonogram.Game) boardPicture {
	var mostRuns [2]int // by axis
	for line, clue := range game.Puzzle.Clues.All() {
		mostRuns[line.Axis] = max(mostRuns[line.Axis], len(clue))
	}
	size := game.Puzzle.Size()
	cellsAcross := max(size.Width+mostRuns[nonogram.Row], size.Height+mostRuns[nonogram.Column]) + 1
	cellSize := min(max(usualSide/cellsAcross, minCellSize), maxCellSize)
	p := boardPicture{pool: pool, game: game, cellSize: cellSize}

	cluesWidth := 0
	for _, clue := range game.Puzzle.Clues[nonogram.Row] {
		width := 0
		for _, number := range clue.Numbers() {
			width += p.numberSpacing(nonogram.Row, number)
		}
		cluesWidth = max(cluesWidth, width)
	}
	cluesHeight := mostRuns[nonogram.Column] * p.numberSpacing(nonogram.Column, "")
	margin := cellSize / 4
	corner := image.Pt(2*margin+cluesWidth, 2*margin+cluesHeight)
	p.grid = image.Rect(0, 0, size.Width*cellSize, size.Height*cellSize).Add(corner)
	p.Canvas = pool.Canvas(p.grid.Max.X+cellSize+margin, p.grid.Max.Y+cellSize+margin/2)
	return p
}

func (p boardPicture) clueFontSize() int { return p.cellSize * 7 / 10 }

// numberSpacing returns the pixels that one number of a clue takes up along its line.
func (p boardPicture) numberSpacing(axis nonogram.Axis, number string) int {
	if axis == nonogram.Row {
		return p.pool.TextWidth(number, p.clueFontSize()) + p.cellSize*4/10
	}
	return p.cellSize * 8 / 10
}

func (p boardPicture) cellArea(c nonogram.Cell) image.Rectangle {
	corner := p.grid.Min.Add(image.Pt(c.X, c.Y).Mul(p.cellSize))
	return image.Rect(0, 0, p.cellSize, p.cellSize).Add(corner)
}

// labelArea returns the square just past a line's last cell.
func (p boardPicture) labelArea(line nonogram.Line) image.Rectangle {
	return p.cellArea(line.Cell(p.game.Black.Length(line.Axis)))
}

// shadeClue shades every second clue, to lead the eye to its line. It highlights the whole line of a hint.
func (p boardPicture) shadeClue(line nonogram.Line) {
	band := p.cellArea(line.Cell(0))
	if line.Axis == nonogram.Row {
		band.Min.X, band.Max.X = p.cellSize/4, p.grid.Min.X
	} else {
		band.Min.Y, band.Max.Y = p.cellSize/4, p.grid.Min.Y
	}
	hint := p.game.Hint
	switch {
	case hint != nil && hint.Line != nil && *hint.Line == line:
		p.Fill(band.Union(p.labelArea(line)), draw.Glow)
	case line.Index%2 == 0:
		p.Fill(band, draw.Shade)
	}
}

// drawClue writes a clue's numbers from the grid outwards. A clue that the marks meet is dimmed.
func (p boardPicture) drawClue(line nonogram.Line, clue nonogram.Clue) {
	outwards := image.Pt(-1, 0)
	if line.Axis == nonogram.Column {
		outwards = image.Pt(0, -1)
	}
	colour := draw.Ink
	if p.game.MatchesClue(line) {
		colour = draw.Rule
	}
	at := draw.Middle(p.cellArea(line.Cell(0))).Add(outwards.Mul(p.cellSize/2 + p.cellSize/8))
	for _, number := range slices.Backward(clue.Numbers()) {
		spacing := p.numberSpacing(line.Axis, number)
		p.Text(number, at.Add(outwards.Mul(spacing/2)), p.clueFontSize(), colour)
		at = at.Add(outwards.Mul(spacing))
	}
}

// drawLabel writes a row's number or a column's letters, shrunk to fit.
func (p boardPicture) drawLabel(line nonogram.Line, isPicked bool) {
	area := p.labelArea(line)
	if line.Axis == nonogram.Row {
		area = area.Add(image.Pt(p.cellSize/8, 0))
	}
	colour := draw.Accent
	if isPicked {
		p.Fill(area, draw.Accent)
		colour = draw.Paper
	}
	fontSize := p.cellSize * 6 / 10
	for p.pool.TextWidth(line.Label(), fontSize) > p.cellSize*9/10 {
		fontSize--
	}
	p.Text(line.Label(), draw.Middle(area), fontSize, colour)
}

// drawMarks draws the filled and the crossed cells. A solved board has no crosses, so that its picture stands out.
func (p boardPicture) drawMarks() {
	solved := p.game.Solved()
	for c := range p.game.Black.Cells() {
		switch mark := p.game.At(c); {
		case mark == nonogram.Fill && solved:
			p.Fill(p.cellArea(c), draw.Accent)
		case mark == nonogram.Fill:
			p.Fill(p.cellArea(c).Inset(max(p.cellSize/12, 2)), draw.Ink)
		case mark == nonogram.Cross && !solved:
			p.drawCross(c, draw.Muted)
		}
	}
}

func (p boardPicture) drawCross(c nonogram.Cell, colour draw.Colour) {
	centre := draw.Middle(p.cellArea(c)).Sub(image.Pt(0, p.cellSize/16))
	p.Text("×", centre, p.cellSize, colour)
}

// drawHint frames the cells of a hint. In each cell that is still clear, it also shows the mark that belongs there.
func (p boardPicture) drawHint(move nonogram.Move) {
	for _, c := range move.Cells() {
		p.Frame(p.cellArea(c).Inset(1), 3, draw.Marker)
		if p.game.At(c) != nonogram.Clear {
			continue
		}
		if slices.Contains(move.Cross, c) {
			p.drawCross(c, draw.Marker)
		} else {
			p.Fill(p.cellArea(c).Inset(p.cellSize/3), draw.Marker)
		}
	}
}

// drawGridLines draws a thin line between all cells, and then heavy lines over some of them.
func (p boardPicture) drawGridLines() {
	thin := max(p.cellSize/24, 1)
	heavy := thin + 2
	p.drawLinesEvery(p.cellSize, thin, draw.Rule)
	p.drawLinesEvery(cellsPerBlock*p.cellSize, heavy, draw.Muted)
	p.Frame(p.grid, heavy, draw.Muted)
}

func (p boardPicture) drawLinesEvery(spacing, thickness int, colour draw.Colour) {
	for x := p.grid.Min.X; x < p.grid.Max.X; x += spacing {
		p.Line(image.Pt(x, p.grid.Min.Y), image.Pt(x, p.grid.Max.Y), thickness, colour)
	}
	for y := p.grid.Min.Y; y < p.grid.Max.Y; y += spacing {
		p.Line(image.Pt(p.grid.Min.X, y), image.Pt(p.grid.Max.X, y), thickness, colour)
	}
}
