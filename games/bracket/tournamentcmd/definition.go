package tournamentcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
)

const (
	nameOption    = "name"
	rosterOption  = "roster"
	thirdOption   = "third-place"
	winnerOption  = "winner"
	entrantOption = "entrant"
	seedOption    = "seed"
)

func definition() *discordgo.ApplicationCommand {
	which := ui.AutocompleteOption(nameOption, "Which tournament, by its name or part of it")
	entrant := ui.Required(ui.AutocompleteOption(entrantOption, "Their name, or their seed as #7"))
	return &discordgo.ApplicationCommand{
		Name:         name,
		Description:  "Run a knockout tournament for 2 to 1,024 entrants",
		DMPermission: new(false),
		Options: []*ui.Option{
			ui.Subcommand("create", "Open a tournament for entries", ui.NameOption(nameOption),
				ui.FileOption(rosterOption, "A list of names or a CSV file, with the best seed first"),
				ui.BoolOption(thirdOption, "Have the losers of the semi-finals play for third place (needs 4 entrants)")),
			ui.Subcommand("seed", "Give an entrant another seed, before the start", entrant,
				&ui.Option{
					Type: discordgo.ApplicationCommandOptionInteger, Name: seedOption, Description: "1 is the strongest",
					Required: true, MinValue: new(1.0), MaxValue: bracket.MaxEntrants,
				}, which),
			ui.Subcommand("next", "See your next match", which),
			ui.Subcommand("report", "Say who won a match", ui.Required(ui.AutocompleteOption(winnerOption, "The winner's name, or their seed as #7")), which),
			ui.Subcommand("undo", "Take back the last result", ui.AutocompleteOption(winnerOption, "Take back this entrant's last win instead"), which),
			ui.Subcommand("forfeit", "Withdraw a no-show, or someone who has left", entrant, which),
			ui.Subcommand("show", "Show the open matches and the bracket", which, bot.PrivateOption()),
			ui.Subcommand("export", "Get the results for a spreadsheet", which),
			ui.Subcommand("cancel", "Delete a tournament for good (asks first)", which),
		},
	}
}
