package nonogramcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/internal/names"
	"recess/internal/nonfile"
	"recess/internal/plaintext"
	"recess/internal/play/nonograms"
)

func (c command) importFile(ctx context.Context, req *bot.Request) (bot.Message, error) {
	data, err := c.discord.Download(ctx, req, fileOption, nonfile.MaxBytes)
	if err != nil {
		return bot.Message{}, err
	}
	board, err := c.boards.Import(ctx, data)
	if refused, ok := errors.AsType[*plaintext.Error](err); ok {
		lead := "I can't import that file"
		if refused.Line > 0 {
			lead += fmt.Sprintf(", because of **line %d**", refused.Line)
		}
		return bot.Message{}, bot.UserError(lead + ": " + bot.EscapeQuoted(names.Line(refused.Reason)) + ".\n-# Any puzzle that you had is untouched.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	return c.start(ctx, req, board)
}

func export(_ context.Context, _ *bot.Request, s nonograms.Session) (bot.Message, error) {
	b := s.State
	filename := fmt.Sprintf("nonogram-%dx%d", b.Black.Width, b.Black.Height)
	switch {
	case b.Seed != nil:
		filename += fmt.Sprintf("-seed-%d", *b.Seed)
	case b.Day != "":
		filename = "nonogram-daily-" + b.Day
	}
	text := "Here is your puzzle. The file has the clues alone, until you solve it."
	if b.Solved() {
		text = "Here is your puzzle. You have solved it, so the file has the goal too."
	}
	return bot.Download(text, bot.File{Name: filename + ".non", ContentType: plainText, Data: b.File().Bytes()})
}
