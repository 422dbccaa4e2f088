package nonogramcmd

import (
	"image"
	"slices"

	"recess/games/nonogram"
	"recess/internal/draw"
)

// noRow is for a board with no row picked.
const noRow = -1

const (
	// A chat shows a picture about 400 pixels wide. One that is larger stays sharp, and takes longer to encode.
	usualSide = 680
	minCell   = 22
	maxCell   = 46
	heavyLine = 5 // cells from one heavy line to the next
)

// sheet lays a board out. The clues are above and to the left. The letters are below and
// the row numbers to the right, so that nobody takes them for a clue.
type sheet struct {
	*draw.Canvas
	studio *draw.Studio
	game   nonogram.Game
	cell   int
	grid   image.Rectangle
}

func drawBoard(studio *draw.Studio, game nonogram.Game, pickedRow int) ([]byte, error) {
	s := newSheet(studio, game)
	for line, clue := range game.Puzzle.Clues.All() {
		s.clue(line, clue)
		s.label(line, line == nonogram.Line{Axis: nonogram.Row, Index: pickedRow})
	}
	s.marks()
	s.rules()
	if game.Hint != nil {
		s.hint(game.Hint.Move)
	}
	return s.PNG()
}

func newSheet(studio *draw.Studio, game nonogram.Game) sheet {
	var runs [2]int // the most in a row, and in a column
	for line, clue := range game.Puzzle.Clues.All() {
		runs[line.Axis] = max(runs[line.Axis], len(clue))
	}
	size := game.Puzzle.Size()
	cells := max(size.Width+runs[nonogram.Row], size.Height+runs[nonogram.Column]) + 1
	s := sheet{studio: studio, game: game, cell: min(max(usualSide/cells, minCell), maxCell)}

	widest := 0
	for _, clue := range game.Puzzle.Clues[nonogram.Row] {
		width := 0
		for _, number := range clue.Numbers() {
			width += s.step(nonogram.Row, number)
		}
		widest = max(widest, width)
	}
	margin := s.cell / 4
	corner := image.Pt(2*margin+widest, 2*margin+runs[nonogram.Column]*s.step(nonogram.Column, ""))
	s.grid = image.Rectangle{Min: corner, Max: corner.Add(image.Pt(size.Width, size.Height).Mul(s.cell))}
	s.Canvas = studio.Canvas(s.grid.Max.X+s.cell+margin, s.grid.Max.Y+s.cell+margin/2)
	return s
}

func (s sheet) clueSize() int { return s.cell * 7 / 10 }

// step is the room that a number takes along its line.
func (s sheet) step(axis nonogram.Axis, number string) int {
	if axis == nonogram.Row {
		return s.studio.Width(number, s.clueSize()) + s.cell*4/10
	}
	return s.cell * 8 / 10
}

func (s sheet) area(c nonogram.Cell) image.Rectangle {
	return image.Rect(0, 0, s.cell, s.cell).Add(s.grid.Min).Add(image.Pt(c.X, c.Y).Mul(s.cell))
}

// clue shades every other clue, to lead the eye to its line, and lights the whole line of a hint.
func (s sheet) clue(line nonogram.Line, clue nonogram.Clue) {
	band, outwards := s.area(line.Cell(0)), image.Pt(-1, 0)
	if line.Axis == nonogram.Row {
		band.Min.X, band.Max.X = s.cell/4, s.grid.Min.X
	} else {
		band.Min.Y, band.Max.Y, outwards = s.cell/4, s.grid.Min.Y, image.Pt(0, -1)
	}
	if hint := s.game.Hint; hint != nil && hint.Line != nil && *hint.Line == line {
		s.Fill(band.Union(s.area(line.Cell(s.game.Black.Length(line.Axis)))), draw.Glow)
	} else if line.Index%2 == 0 {
		s.Fill(band, draw.Shade)
	}

	colour := draw.Ink
	if s.game.Meets(line) {
		colour = draw.Rule
	}
	at := draw.Middle(s.area(line.Cell(0))).Add(outwards.Mul(s.cell/2 + s.cell/8))
	for _, number := range slices.Backward(clue.Numbers()) {
		step := s.step(line.Axis, number)
		s.Text(number, at.Add(outwards.Mul(step/2)), s.clueSize(), colour)
		at = at.Add(outwards.Mul(step))
	}
}

func (s sheet) label(line nonogram.Line, picked bool) {
	area, colour, size := s.area(line.Cell(s.game.Black.Length(line.Axis))), draw.Accent, s.cell*6/10
	if line.Axis == nonogram.Row {
		area = area.Add(image.Pt(s.cell/8, 0))
	}
	if picked {
		s.Fill(area, draw.Accent)
		colour = draw.Paper
	}
	for s.studio.Width(line.Label(), size) > s.cell*9/10 {
		size--
	}
	s.Text(line.Label(), draw.Middle(area), size, colour)
}

// marks leaves the crosses off a solved board, so that its picture stands clear.
func (s sheet) marks() {
	solved := s.game.Solved()
	for c := range s.game.Black.Cells() {
		switch mark := s.game.At(c); {
		case mark == nonogram.Fill && solved:
			s.Fill(s.area(c), draw.Accent)
		case mark == nonogram.Fill:
			s.Fill(s.area(c).Inset(max(s.cell/12, 2)), draw.Ink)
		case mark == nonogram.Cross && !solved:
			s.cross(c, draw.Muted)
		}
	}
}

func (s sheet) cross(c nonogram.Cell, colour draw.Colour) {
	s.Text("×", draw.Middle(s.area(c)).Sub(image.Pt(0, s.cell/16)), s.cell, colour)
}

// hint frames its cells, and shows in those still empty what belongs there.
func (s sheet) hint(move nonogram.Move) {
	for _, c := range move.Cells() {
		s.Frame(s.area(c).Inset(1), 3, draw.Marker)
		switch {
		case s.game.At(c) != nonogram.Clear:
		case slices.Contains(move.Cross, c):
			s.cross(c, draw.Marker)
		default:
			s.Fill(s.area(c).Inset(s.cell/3), draw.Marker)
		}
	}
}

func (s sheet) rules() {
	thin := max(s.cell/24, 1)
	for _, heavy := range []bool{false, true} { // the heavy lines go on top
		thickness, colour := thin, draw.Rule
		if heavy {
			thickness, colour = thin+2, draw.Muted
		}
		for x := s.grid.Min.X; x < s.grid.Max.X; x += s.cell {
			if heavy == ((x-s.grid.Min.X)/s.cell%heavyLine == 0) {
				s.Line(image.Pt(x, s.grid.Min.Y), image.Pt(x, s.grid.Max.Y), thickness, colour)
			}
		}
		for y := s.grid.Min.Y; y < s.grid.Max.Y; y += s.cell {
			if heavy == ((y-s.grid.Min.Y)/s.cell%heavyLine == 0) {
				s.Line(image.Pt(s.grid.Min.X, y), image.Pt(s.grid.Max.X, y), thickness, colour)
			}
		}
	}
	s.Frame(s.grid, thin+2, draw.Muted)
}
