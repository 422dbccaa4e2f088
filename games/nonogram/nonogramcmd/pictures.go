package nonogramcmd

import (
	"context"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/nonogram/nonograms"
	"recess/games/nonogram/photo"
)

const errSeedWithImage = bot.UserError("Give a `seed` or an `image`, but not both. " +
	"A seed picks one of my own pictures, and an image always gives the same puzzle at each size.")

// playPicture starts a puzzle whose goal is an icon, or the attached image.
func (c command) playPicture(ctx context.Context, req *bot.Request) (bot.Message, error) {
	side, err := nonograms.ParsePictureSide(req.Text(sizeOption))
	if err != nil {
		return bot.Message{}, err
	}
	if req.Text(imageOption) != "" {
		return c.playImage(req, side)
	}
	board, err := nonograms.PictureBoard(side, ui.ReadSeed(req))
	if err != nil {
		return bot.Message{}, err
	}
	return c.start(ctx, req, board)
}

// playImage is no Heavy route, because the tracer has a queue of its own, which also bounds the downloads.
func (c command) playImage(req *bot.Request, side int) (bot.Message, error) {
	if _, hasSeed := req.Number(seedOption); hasSeed {
		return bot.Message{}, errSeedWithImage
	}
	ctx, done := req.AllowLongWaitBeforeSaving()
	defer done()
	board, err := c.boards.Images.Board(ctx, req.UserID, side, func() ([]byte, error) {
		return c.discord.Download(ctx, req, imageOption, photo.MaxBytes)
	})
	if err != nil {
		return bot.Message{}, ui.FileRefusal(err, "I can't make a puzzle from that image", untouchedNote)
	}
	return c.start(ctx, req, board)
}
