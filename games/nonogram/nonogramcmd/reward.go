package nonogramcmd

import (
	"image"

	"recess/games/nonogram"
	"recess/internal/draw"
)

// rewardSide is the most pixels across a solved picture. The eye joins small cells into a shape sooner than large ones.
const rewardSide = 240

// drawReward returns a PNG of a solved picture by itself, with no clues, labels or grid lines.
func drawReward(pool *draw.Pool, goal nonogram.Grid) ([]byte, error) {
	const margin = rewardSide / 10
	done := pool.WaitForTurn()
	defer done()
	cellSize := rewardSide / max(goal.Width, goal.Height)
	canvas := pool.Canvas(goal.Width*cellSize+2*margin, goal.Height*cellSize+2*margin)
	for c := range goal.Cells() {
		if goal.Has(c) {
			corner := image.Pt(margin+c.X*cellSize, margin+c.Y*cellSize)
			canvas.Fill(image.Rect(0, 0, cellSize, cellSize).Add(corner), draw.Accent)
		}
	}
	return canvas.PNG()
}
