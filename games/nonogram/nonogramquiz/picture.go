package nonogramquiz

import (
	"math/rand/v2"
	"slices"
	"strings"

	"recess/games/nonogram"
)

// picture is a small grid, as rows of 1 for black and 0 for white.
type picture []string

// randomPicture makes some of the cells of a grid black.
func randomPicture(rng *rand.Rand, size nonogram.Size, black int) picture {
	cells := []byte(strings.Repeat("1", black) + strings.Repeat("0", size.Area()-black))
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	var p picture
	for row := range slices.Chunk(cells, size.Width) {
		p = append(p, string(row))
	}
	return p
}

// grid hands the picture to the game's rules.
func (p picture) grid() nonogram.Grid {
	grid, _ := nonogram.ReadGrid(p...) // a picture is always a small rectangle
	return grid
}

// flipped returns a copy in which some cells have the other colour.
func (p picture) flipped(cells ...nonogram.Cell) picture {
	p = slices.Clone(p)
	for _, c := range cells {
		row := []byte(p[c.Y])
		row[c.X] = '0' + '1' - row[c.X]
		p[c.Y] = string(row)
	}
	return p
}

// transposed returns the picture with its columns as rows.
func (p picture) transposed() picture {
	columns := make(picture, len(p[0]))
	for _, row := range p {
		for x, cell := range row {
			columns[x] += string(cell)
		}
	}
	return columns
}

// drawing shows black as # and white as a dot.
func (p picture) drawing() (lines []string) {
	symbols := strings.NewReplacer("1", "#", "0", ".")
	for _, row := range p {
		lines = append(lines, symbols.Replace(separated(row, " ")))
	}
	return lines
}

// labelledDrawing is the drawing with the game's letters for the columns and numbers for the rows.
func (p picture) labelledDrawing() []string {
	heading := []string{" "}
	for x := range len(p[0]) {
		heading = append(heading, nonogram.Line{Axis: nonogram.Column, Index: x}.Label())
	}
	lines := []string{strings.Join(heading, " ")}
	for y, row := range p.drawing() {
		lines = append(lines, nonogram.Line{Axis: nonogram.Row, Index: y}.Label()+" "+row)
	}
	return lines
}

// literal writes the picture as a 2-D array in pseudocode, a row to a line.
func (p picture) literal(name string) (lines []string) {
	opening := name + " = ["
	for y, row := range p {
		closing := ","
		if y == len(p)-1 {
			closing = "]"
		}
		lines = append(lines, opening+"["+separated(row, ",")+"]"+closing)
		opening = strings.Repeat(" ", len(opening))
	}
	return lines
}

// separated puts a separator between the cells of a row.
func separated(row, separator string) string { return strings.Join(strings.Split(row, ""), separator) }

// clueOf counts the runs in one row, by the game's rules.
func clueOf(row string) nonogram.Clue { return picture{row}.grid().Clues()[nonogram.Row][0] }
