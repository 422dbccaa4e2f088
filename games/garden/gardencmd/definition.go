package gardencmd

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
)

// tenthOfMetre is the smallest length that a garden can hold.
const tenthOfMetre = garden.Metre / 10

// definition describes /garden to Discord.
func definition() *discordgo.ApplicationCommand {
	item := ui.Required(ui.AutocompleteOption("item", "Its number or its name"))
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Lay out a garden to scale, with real sun and shade",
		Options: []*ui.Option{
			ui.Subcommand("new", "Start a garden",
				ui.NameOption("name"), lengthOption(garden.MinSide), widthOption(garden.MinSide),
				latitudeOption(), bot.PrivateOption()),
			ui.Subcommand("add", "Add an item or a tree from the catalogue",
				ui.Required(ui.AutocompleteOption("item", "What to add")), xOption(), yOption()),
			ui.Subcommand("custom", "Add an item of your own",
				ui.NameOption("name"), lengthOption(tenthOfMetre), widthOption(tenthOfMetre),
				metresOption("height", "Metres high, if it casts a shadow", 0, garden.MaxHeight),
				xOption(), yOption()),
			treeSubcommand(),
			ui.Subcommand("move", "Put an item's north-west corner, or a tree's trunk, somewhere else",
				item, ui.Required(xOption()), ui.Required(yOption())),
			ui.Subcommand("rename", "Give an item a new name", item, ui.NameOption("to")),
			ui.Subcommand("remove", "Take an item out", item),
			ui.Subcommand("show", "Open a garden, and show its plan",
				ui.AutocompleteOption("name", "Which garden (default: the one you opened last)"), bot.PrivateOption()),
			ui.Subcommand("list", "List your gardens", bot.PrivateOption()),
			ui.Subcommand("export", "Get the plan as a large picture, and its items for a spreadsheet"),
			ui.Subcommand("delete", "Delete a garden for good (asks first)",
				ui.Required(ui.AutocompleteOption("name", "Which garden"))),
		},
	}
}

func treeSubcommand() *ui.Option {
	growsInSun := fmt.Sprintf("Can it grow in full sun (%v hours or more)?", garden.FullSunFrom)
	growsInShade := fmt.Sprintf("Can it grow in full shade (under %v hours)?", garden.FullShadeBelow)
	return ui.Subcommand("tree", "Add a tree of your own",
		ui.NameOption("name"),
		ui.Required(metresOption("size", "Metres across its crown", tenthOfMetre, garden.MaxSide)),
		ui.Required(metresOption("height", "Metres high", tenthOfMetre, garden.MaxHeight)),
		ui.Required(ui.BoolOption("sun", growsInSun)),
		ui.Required(ui.BoolOption("shade", growsInShade)),
		xOption(), yOption())
}

func latitudeOption() *ui.Option {
	description := fmt.Sprintf("Degrees north, or negative for south (default %d)", garden.DefaultLatitude)
	return ui.NumberOption("latitude", description, -garden.MaxLatitude, garden.MaxLatitude)
}

func xOption() *ui.Option { return metresOption("x", "Metres from the west edge", 0, garden.MaxSide) }

func yOption() *ui.Option { return metresOption("y", "Metres from the north edge", 0, garden.MaxSide) }

func lengthOption(least garden.Length) *ui.Option {
	return ui.Required(metresOption("length", "Metres from west to east", least, garden.MaxSide))
}

func widthOption(least garden.Length) *ui.Option {
	return ui.Required(metresOption("width", "Metres from north to south", least, garden.MaxSide))
}

func metresOption(name, description string, least, most garden.Length) *ui.Option {
	return ui.NumberOption(name, description, least.Metres(), most.Metres())
}

// readLength reads an option in metres. The length is 0 if the option was left out.
func readLength(req *bot.Request, option string) garden.Length {
	metres, _ := req.Number(option)
	return garden.FromMetres(metres)
}

// readCoordinate reads the option x or y. It returns nil if the option was left out, for the garden to choose.
func readCoordinate(req *bot.Request, option string) *garden.Length {
	if _, given := req.Number(option); given {
		return new(readLength(req, option))
	}
	return nil
}
