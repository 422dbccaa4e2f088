package nonogramcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
)

const (
	sizeOption  = "size"
	textOption  = "text"
	cellsOption = "cells"
	markOption  = "mark"
	fileOption  = "file"
	imageOption = "image"
	seedOption  = "seed"

	maxSizeLength = 40

	// These are the choices of the mark option, and the fields of the modal.
	markFill  = "fill"
	markCross = "cross"
	markClear = "clear"
)

// definition describes /nonogram to Discord.
func definition() *discordgo.ApplicationCommand {
	size := ui.TextOption(sizeOption, "Width × height, from 5 to 30, such as 10 or 5x20 (default 5×5)")
	size.MaxLength = maxSizeLength
	pictureSize := ui.TextOption(sizeOption, "The side of the square, from 10 to 30 (default 15)")
	pictureSize.MaxLength = maxSizeLength
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Find a hidden picture from the numbers beside its rows and columns",
		Options: []*ui.Option{
			ui.Subcommand("play", "Start a puzzle of random blobs",
				size, ui.SeedOption("Replay an earlier puzzle of that size"), bot.PrivateOption()),
			ui.Subcommand("picture", "Start a puzzle that hides a thing to recognise, or your own image",
				pictureSize, ui.SeedOption("Replay an earlier picture of that size"),
				ui.FileOption(imageOption, "Your own PNG or JPEG, up to 8 MiB. Bold, simple shapes work best"),
				bot.PrivateOption()),
			ui.Subcommand("draw", "Draw a puzzle on the website, and share it for others to solve"),
			ui.Subcommand("daily", "Play today's picture in private, and see who has solved it"),
			ui.Subcommand("move", "Fill, cross or clear some cells",
				ui.Required(ui.TextOption(cellsOption, "Cells, lines and rectangles, such as A1 B2-B5 C3:E4")),
				ui.ChoiceOption(markOption, "fill (default), cross as a note that they are white, or clear",
					markFill, markCross, markClear),
				bot.PrivateOption()),
			ui.Subcommand("hint", "Get one step, and the reason for it", bot.PrivateOption()),
			ui.Subcommand("undo", "Take back your last move", bot.PrivateOption()),
			ui.Subcommand("show", "Show your puzzle again",
				ui.BoolOption(textOption, "Give the clues and the grid as text"),
				bot.PrivateOption()),
			ui.Subcommand("explain", "See how a program solves your puzzle, and how it was made"),
			ui.Subcommand("import", "Play a puzzle from a .non file",
				ui.Required(ui.FileOption(fileOption, "A black-and-white .non file of up to 100×100")),
				bot.PrivateOption()),
			ui.Subcommand("export", "Download your puzzle as a .non file"),
			ui.Subcommand("quit", "End your puzzle"),
		},
	}
}
