package garden

import "iter"

// gridSteps is the most steps that a grid takes along a side.
const gridSteps = 200

// gridStep is 0.1 m in a garden of up to 20 m, and 1 m in the largest.
func (g Garden) gridStep() Length { return (max(g.Length, g.Width) + gridSteps - 1) / gridSteps }

// grid is evenly spaced points, numbered row by row from the north-west.
type grid struct {
	origin        Point
	step          Length
	perTenth      float64 // 1 / step, since multiplying is quicker
	columns, rows int
}

// newGrid returns a grid that fills an area, and has a point exactly at through, which must lie in the area.
func newGrid(area Rect, through Point, step Length) grid {
	origin := area.Min.plus(Point{(through.X - area.Min.X) % step, (through.Y - area.Min.Y) % step})
	return grid{
		origin: origin, step: step, perTenth: 1 / float64(step),
		columns: int((area.Max.X-origin.X)/step) + 1, rows: int((area.Max.Y-origin.Y)/step) + 1,
	}
}

func (g Garden) bounds() Rect { return Rect{Max: Point{g.Length, g.Width}} }

func (g Garden) wholeGrid() grid { return newGrid(g.bounds(), Point{}, g.gridStep()) }

func (g grid) size() int { return g.columns * g.rows }

// markedPoints yields the points that are true in a mask, in order.
func (g grid) markedPoints(mask []bool) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for row := range g.rows {
			for column, isMarked := range mask[row*g.columns:][:g.columns] {
				if isMarked && !yield(g.origin.plus(Point{Length(column) * g.step, Length(row) * g.step})) {
					return
				}
			}
		}
	}
}

// columnsBetween returns the first column that lies between west and east, and the column after the last.
func (g *grid) columnsBetween(west, east float64) (first, end int) {
	originX := float64(g.origin.X)
	return countPointsUpTo((west-originX)*g.perTenth, g.columns), countPointsUpTo((east-originX)*g.perTenth, g.columns)
}

// rowsBetween returns the first row that lies between north and south, and the row after the last.
func (g *grid) rowsBetween(north, south float64) (first, end int) {
	originY := float64(g.origin.Y)
	return countPointsUpTo((north-originY)*g.perTenth, g.rows), countPointsUpTo((south-originY)*g.perTenth, g.rows)
}

// countPointsUpTo counts the points of a row or a column that lie within some steps of its start.
// Callers add or subtract epsilon, so steps is never exactly a whole number.
func countPointsUpTo(steps float64, count int) int { return int(clamp(steps+1, 0, float64(count))) }

// fill sets a mask at the points in an area, and on its edge.
func (g grid) fill(mask []bool, area Rect, value bool) {
	first, end := g.columnsBetween(float64(area.Min.X)-epsilon, float64(area.Max.X)+epsilon)
	firstRow, endRow := g.rowsBetween(float64(area.Min.Y)-epsilon, float64(area.Max.Y)+epsilon)
	for row := firstRow; row < endRow; row++ {
		for column := first; column < end; column++ {
			mask[row*g.columns+column] = value
		}
	}
}
