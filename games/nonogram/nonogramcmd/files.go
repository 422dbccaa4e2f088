package nonogramcmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/nonogram/nonfile"
	"recess/games/nonogram/nonograms"
	"recess/internal/textfile"
)

// untouchedNote follows the refusal of a file.
const untouchedNote = "-# Any puzzle that you had is untouched."

// importFile starts a puzzle from an attached .non file.
func (c command) importFile(ctx context.Context, req *bot.Request) (bot.Message, error) {
	data, err := c.discord.Download(ctx, req, fileOption, nonfile.MaxBytes)
	if err != nil {
		return bot.Message{}, err
	}
	board, err := c.boards.Import(ctx, data)
	if err != nil {
		return bot.Message{}, ui.FileRefusal(err, "I can't import that file", untouchedNote)
	}
	return c.start(ctx, req, board)
}

// export attaches the player's puzzle as a .non file.
func export(_ context.Context, _ *bot.Request, s nonograms.Session) (bot.Message, error) {
	b := s.State
	filename := fmt.Sprintf("nonogram-%dx%d", b.Black.Width, b.Black.Height)
	switch {
	case b.Seed != nil && b.IsPicture():
		filename += fmt.Sprintf("-picture-%d", *b.Seed)
	case b.Seed != nil:
		filename += fmt.Sprintf("-seed-%d", *b.Seed)
	case b.Day != "":
		filename = "nonogram-daily-" + b.Day
	}
	text := "Here is your puzzle. The file has the clues alone, until you solve it."
	if b.Solved() {
		text = "Here is your puzzle. You have solved it, so the file has the goal too."
	}
	file := bot.File{Name: filename + ".non", ContentType: textfile.ContentType, Data: b.File().Bytes()}
	return bot.Download(text, file)
}
