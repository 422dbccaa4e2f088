package nonogramcmd

import (
	"errors"
	"sync"

	"recess/games/nonogram"
	"recess/internal/draw"
)

// errStillDrawing means that the player's previous picture of a large board is not finished yet.
var errStillDrawing = errors.New("another picture of this board is being drawn")

// painter draws boards, and stops one player's large board from holding up everyone else.
//
// An imported board can take ten times as long to draw as the largest generated board. Marking its routes Heavy
// would not do, because small boards use the same routes.
type painter struct {
	pool *draw.Pool
	// drawingFor holds the ids of the players whose large board is being drawn.
	drawingFor sync.Map
	// drawingLarge lets one large board at a time into the drawing pool, so that no picture queues behind many.
	drawingLarge sync.Mutex
}

// draw returns a board as a PNG, or fails with errStillDrawing.
func (p *painter) draw(userID string, game nonogram.Game, pickedRow int) ([]byte, error) {
	if game.Puzzle.Size().Area() <= nonogram.MaxGenerated*nonogram.MaxGenerated {
		return drawBoard(p.pool, game, pickedRow)
	}
	// Refuse rather than wait, so that quick presses on a large board cannot pile up.
	if _, busy := p.drawingFor.LoadOrStore(userID, true); busy {
		return nil, errStillDrawing
	}
	defer p.drawingFor.Delete(userID)
	p.drawingLarge.Lock()
	defer p.drawingLarge.Unlock()
	return drawBoard(p.pool, game, pickedRow)
}
