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

// newGrid fills an area, and has a point at through, which must lie in it.
func newGrid(area Rect, through Point, step Length) grid {
	origin := area.Min.plus(Point{(through.X - area.Min.X) % step, (through.Y - area.Min.Y) % step})
	return grid{
		origin: origin, step: step, perTenth: 1 / float64(step),
		columns: int((area.Max.X-origin.X)/step) + 1, rows: int((area.Max.Y-origin.Y)/step) + 1,
	}
}

func (g Garden) ground() Rect { return Rect{Max: Point{g.Length, g.Width}} }

func (g Garden) wholeGrid() grid { return newGrid(g.ground(), Point{}, g.gridStep()) }

func (g grid) size() int { return g.columns * g.rows }

// marked yields the points that are true in a mask, in order.
func (g grid) marked(mask []bool) iter.Seq[Point] {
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

// columnsBetween gives the first column from west to east, and the one after the last.
func (g *grid) columnsBetween(west, east float64) (first, end int) {
	return upTo((west-float64(g.origin.X))*g.perTenth, g.columns), upTo((east-float64(g.origin.X))*g.perTenth, g.columns)
}

func (g *grid) rowsBetween(north, south float64) (first, end int) {
	return upTo((north-float64(g.origin.Y))*g.perTenth, g.rows), upTo((south-float64(g.origin.Y))*g.perTenth, g.rows)
}

// upTo counts the points up to some number of steps, which is never quite a whole one.
func upTo(steps float64, count int) int { return int(clamp(steps+1, 0, float64(count))) }

// fill sets a mask at the points in an area, and on its edge.
func (g grid) fill(mask []bool, area Rect, value bool) {
	first, end := g.columnsBetween(float64(area.Min.X)-hair, float64(area.Max.X)+hair)
	for row, endRow := g.rowsBetween(float64(area.Min.Y)-hair, float64(area.Max.Y)+hair); row < endRow; row++ {
		for column := first; column < end; column++ {
			mask[row*g.columns+column] = value
		}
	}
}
