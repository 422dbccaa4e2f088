package gardencmd

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/define"
	"recess/games/garden"
)

const required, optional = true, false

func definition() *discordgo.ApplicationCommand {
	latitude := number("latitude", fmt.Sprintf("Degrees north, or negative for south (default %d)", garden.DefaultLatitude), optional, -garden.MaxLatitude, garden.MaxLatitude)
	item := define.Required(define.Suggested("item", "Its number or its name"))
	x := func(needed bool) *define.Option {
		return metres("x", "Metres from the west edge", needed, 0, garden.MaxSide)
	}
	y := func(needed bool) *define.Option {
		return metres("y", "Metres from the north edge", needed, 0, garden.MaxSide)
	}
	sides := func(least garden.Length) (length, width *define.Option) {
		return metres("length", "Metres from west to east", required, least, garden.MaxSide), metres("width", "Metres from north to south", required, least, garden.MaxSide)
	}
	gardenLength, gardenWidth := sides(garden.MinSide)
	itemLength, itemWidth := sides(1)
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Lay out a garden to scale, with real sun and shade",
		Options: []*define.Option{
			define.Subcommand("new", "Start a garden", define.NewName("name"), gardenLength, gardenWidth, latitude, bot.PrivateOption()),
			define.Subcommand("add", "Add an item or a tree from the catalogue", define.Required(define.Suggested("item", "What to add")), x(optional), y(optional)),
			define.Subcommand("custom", "Add an item of your own", define.NewName("name"), itemLength, itemWidth,
				metres("height", "Metres high, if it casts a shadow", optional, 0, garden.MaxHeight), x(optional), y(optional)),
			define.Subcommand("tree", "Add a tree of your own", define.NewName("name"),
				metres("size", "Metres across its crown", required, 1, garden.MaxSide), metres("height", "Metres high", required, 1, garden.MaxHeight),
				define.Required(define.Switch("sun", fmt.Sprintf("Can it grow in full sun (%v hours or more)?", garden.FullSunFrom))),
				define.Required(define.Switch("shade", fmt.Sprintf("Can it grow in full shade (under %v hours)?", garden.FullShadeBelow))), x(optional), y(optional)),
			define.Subcommand("move", "Put an item's north-west corner, or a tree's trunk, somewhere else", item, x(required), y(required)),
			define.Subcommand("rename", "Give an item a new name", item, define.NewName("to")),
			define.Subcommand("remove", "Take an item out", item),
			define.Subcommand("show", "Open a garden, and show its plan", define.Suggested("name", "Which garden (default: the one you opened last)"), bot.PrivateOption()),
			define.Subcommand("list", "List your gardens", bot.PrivateOption()),
			define.Subcommand("export", "Get the plan as a large picture, and its items for a spreadsheet"),
			define.Subcommand("delete", "Delete a garden for good (asks first)", define.Required(define.Suggested("name", "Which garden"))),
		},
	}
}

func metres(name, description string, needed bool, least, most garden.Length) *define.Option {
	return number(name, description, needed, least.Metres(), most.Metres())
}

func number(name, description string, needed bool, least, most float64) *define.Option {
	return &define.Option{Type: discordgo.ApplicationCommandOptionNumber, Name: name, Description: description, Required: needed, MinValue: &least, MaxValue: most}
}
