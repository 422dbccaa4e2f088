package gardencmd

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
)

const required, optional = true, false

func definition() *discordgo.ApplicationCommand {
	latitude := number("latitude", fmt.Sprintf("Degrees north, or negative for south (default %d)", garden.DefaultLatitude), optional, -garden.MaxLatitude, garden.MaxLatitude)
	item := ui.Required(ui.AutocompleteOption("item", "Its number or its name"))
	x := func(needed bool) *ui.Option {
		return metres("x", "Metres from the west edge", needed, 0, garden.MaxSide)
	}
	y := func(needed bool) *ui.Option {
		return metres("y", "Metres from the north edge", needed, 0, garden.MaxSide)
	}
	sides := func(least garden.Length) (length, width *ui.Option) {
		return metres("length", "Metres from west to east", required, least, garden.MaxSide), metres("width", "Metres from north to south", required, least, garden.MaxSide)
	}
	gardenLength, gardenWidth := sides(garden.MinSide)
	itemLength, itemWidth := sides(1)
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Lay out a garden to scale, with real sun and shade",
		Options: []*ui.Option{
			ui.Subcommand("new", "Start a garden", ui.NameOption("name"), gardenLength, gardenWidth, latitude, bot.PrivateOption()),
			ui.Subcommand("add", "Add an item or a tree from the catalogue", ui.Required(ui.AutocompleteOption("item", "What to add")), x(optional), y(optional)),
			ui.Subcommand("custom", "Add an item of your own", ui.NameOption("name"), itemLength, itemWidth,
				metres("height", "Metres high, if it casts a shadow", optional, 0, garden.MaxHeight), x(optional), y(optional)),
			ui.Subcommand("tree", "Add a tree of your own", ui.NameOption("name"),
				metres("size", "Metres across its crown", required, 1, garden.MaxSide), metres("height", "Metres high", required, 1, garden.MaxHeight),
				ui.Required(ui.BoolOption("sun", fmt.Sprintf("Can it grow in full sun (%v hours or more)?", garden.FullSunFrom))),
				ui.Required(ui.BoolOption("shade", fmt.Sprintf("Can it grow in full shade (under %v hours)?", garden.FullShadeBelow))), x(optional), y(optional)),
			ui.Subcommand("move", "Put an item's north-west corner, or a tree's trunk, somewhere else", item, x(required), y(required)),
			ui.Subcommand("rename", "Give an item a new name", item, ui.NameOption("to")),
			ui.Subcommand("remove", "Take an item out", item),
			ui.Subcommand("show", "Open a garden, and show its plan", ui.AutocompleteOption("name", "Which garden (default: the one you opened last)"), bot.PrivateOption()),
			ui.Subcommand("list", "List your gardens", bot.PrivateOption()),
			ui.Subcommand("export", "Get the plan as a large picture, and its items for a spreadsheet"),
			ui.Subcommand("delete", "Delete a garden for good (asks first)", ui.Required(ui.AutocompleteOption("name", "Which garden"))),
		},
	}
}

func metres(name, description string, needed bool, least, most garden.Length) *ui.Option {
	return number(name, description, needed, least.Metres(), most.Metres())
}

func number(name, description string, needed bool, least, most float64) *ui.Option {
	return &ui.Option{Type: discordgo.ApplicationCommandOptionNumber, Name: name, Description: description, Required: needed, MinValue: &least, MaxValue: most}
}
