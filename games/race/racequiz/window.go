package racequiz

import (
	"fmt"
	"strconv"
	"strings"

	"recess/games/race"
)

// window lists, row by row, the part of the track that holds the squares round the car and those that it can reach.
func (s scene) window() (rows [][]race.Point) {
	from, to := s.At, s.landing(race.Coast)
	for y := min(from.Y, to.Y) - 1; y <= max(from.Y, to.Y)+1; y++ {
		var row []race.Point
		for x := min(from.X, to.X) - 1; x <= max(from.X, to.X)+1; x++ {
			row = append(row, race.Point{X: x, Y: y})
		}
		rows = append(rows, row)
	}
	return rows
}

// square is what the map shows at a point.
func (s scene) square(p race.Point) string {
	switch {
	case p == s.At:
		return "C"
	case s.track.At(p) == race.Wall:
		return "##"
	}
	return strconv.Itoa(s.track.Steps(race.State{At: p}))
}

// stepsMap draws the window. At the highest speed it has 8 columns, which fit a phone with three digits each.
func (s scene) stepsMap() (lines []string) {
	for _, row := range s.window() {
		var squares []string
		for _, p := range row {
			squares = append(squares, fmt.Sprintf("%3s", s.square(p)))
		}
		lines = append(lines, strings.Join(squares, " "))
	}
	return lines
}

// landingPad draws the nine squares that the car can reach, with brackets round one arrow's square.
func (s scene) landingPad(chosen race.Arrow) []string {
	lines := make([]string, 3)
	for arrow := range race.Arrows {
		square := s.square(s.landing(arrow)) + " "
		if arrow == chosen {
			square = "[" + s.square(s.landing(arrow)) + "]"
		}
		lines[arrow/3] += fmt.Sprintf("%5s", square)
	}
	return lines
}
