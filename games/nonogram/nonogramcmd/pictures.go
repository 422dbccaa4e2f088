package nonogramcmd

import (
	"context"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/nonogram/nonograms"
)

// playPicture starts a puzzle whose goal is an icon.
func (c command) playPicture(ctx context.Context, req *bot.Request) (bot.Message, error) {
	side, err := nonograms.ParsePictureSide(req.Text(sizeOption))
	if err != nil {
		return bot.Message{}, err
	}
	board, err := nonograms.PictureBoard(side, ui.ReadSeed(req))
	if err != nil {
		return bot.Message{}, err
	}
	return c.start(ctx, req, board)
}
