package nonogramcmd

import (
	"errors"
	"sync"

	"recess/games/nonogram"
	"recess/internal/draw"
)

// errStillDrawing refuses a picture of a large board while the same player's last one is being drawn.
var errStillDrawing = errors.New("another picture of this board is being drawn")

// painter draws boards. An imported one can take ten times as long as the largest that is generated. A move on
// it comes by the same route as any other, so it cannot be marked Heavy, and it is kept from holding others up here.
type painter struct {
	studio *draw.Studio
	// drawingFor holds the ids of the players whose large board is being drawn.
	drawingFor sync.Map
}

func (p *painter) draw(userID string, game nonogram.Game, pickedRow int) ([]byte, error) {
	if game.Puzzle.Size().Area() <= nonogram.MaxGenerated*nonogram.MaxGenerated {
		return drawBoard(p.studio, game, pickedRow)
	}
	// Waiting here would keep one of the few workers that every press needs.
	if _, busy := p.drawingFor.LoadOrStore(userID, true); busy {
		return nil, errStillDrawing
	}
	defer p.drawingFor.Delete(userID)
	return drawBoard(p.studio, game, pickedRow)
}
