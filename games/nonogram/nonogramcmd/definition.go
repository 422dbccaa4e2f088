package nonogramcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/define"
)

const (
	sizeOption  = "size"
	textOption  = "text"
	cellsOption = "cells"
	markOption  = "mark"
	fileOption  = "file"

	// These are the choices of the mark option, and the fields of the modal.
	markFill  = "fill"
	markCross = "cross"
	markClear = "clear"
)

func definition() *discordgo.ApplicationCommand {
	size := define.Text(sizeOption, "Width × height, from 5 to 30, such as 10 or 5x20 (default 5×5)")
	size.MaxLength = 40
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Find a hidden picture from the numbers beside its rows and columns",
		Options: []*define.Option{
			define.Subcommand("play", "Start a new puzzle",
				size, define.Seed("Replay an earlier puzzle of that size"), bot.PrivateOption()),
			define.Subcommand("daily", "Play today's 10×10 in private, and see who has solved it"),
			define.Subcommand("move", "Fill, cross or clear some cells",
				define.Required(define.Text(cellsOption, "Cells, lines and rectangles, such as A1 B2-B5 C3:E4")),
				define.OneOf(markOption, "fill (default), cross as a note that they are white, or clear", markFill, markCross, markClear),
				bot.PrivateOption()),
			define.Subcommand("hint", "Get one step, and the reason for it", bot.PrivateOption()),
			define.Subcommand("undo", "Take back your last move", bot.PrivateOption()),
			define.Subcommand("show", "Show your puzzle again", define.Switch(textOption, "Give the clues and the grid as text"), bot.PrivateOption()),
			define.Subcommand("explain", "See how a program solves your puzzle"),
			define.Subcommand("import", "Play a puzzle from a .non file",
				define.Required(define.File(fileOption, "A black-and-white .non file of up to 100×100")), bot.PrivateOption()),
			define.Subcommand("export", "Download your puzzle as a .non file"),
			define.Subcommand("quit", "End your puzzle"),
		},
	}
}
