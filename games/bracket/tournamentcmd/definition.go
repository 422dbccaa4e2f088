package tournamentcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
)

const (
	nameOption       = "name"
	formatOption     = "format"
	roundsOption     = "rounds"
	scoreOption      = "score"
	drawOption       = "draw"
	rosterOption     = "roster"
	thirdPlaceOption = "third-place"
	classOption      = "class"
	sectionOption    = "section"
	winnerOption     = "winner"
	entrantOption    = "entrant"
	seedOption       = "seed"
)

// definition is the command as it is registered with Discord.
func definition() *discordgo.ApplicationCommand {
	tournament := ui.AutocompleteOption(nameOption, "Which tournament, by its name or part of it")
	roster := ui.FileOption(rosterOption, "A list of names or a CSV file, with the best seed first")
	thirdPlace := ui.BoolOption(thirdPlaceOption,
		"Have the losers of the semi-finals play for third place (needs 4 entrants)")
	format := ui.ChoiceOption(formatOption,
		"Out after one loss (single, the default) or two (double), or play on (round-robin, swiss)",
		bracket.Formats()...)
	rounds := ui.IntOption(roundsOption,
		"Swiss only: how many rounds. By default, as many as a knockout would take", 1, bracket.MaxSwissRounds)
	score := ui.TextOption(scoreOption, "The score with the winner's side first, such as 3-1")
	draw := ui.BoolOption(drawOption, "It was a draw (Swiss and round robin only)")
	class := ui.BoolOption(classOption, "TAs: enter everyone on the class list")
	section := ui.AutocompleteOption(sectionOption, "TAs: enter only this section of the class list")
	entrant := ui.Required(ui.AutocompleteOption(entrantOption, "Their name, or their seed as #7"))
	winner := ui.Required(ui.AutocompleteOption(winnerOption,
		"The winner's name, or their seed as #7. For a draw, either player"))
	winnerToUndo := ui.AutocompleteOption(winnerOption, "Take back this entrant's last win or draw instead")
	seed := ui.Required(ui.IntOption(seedOption, "1 is the strongest", 1, bracket.MaxEntrants))
	return &discordgo.ApplicationCommand{
		Name:         name,
		Description:  "Run a knockout, round robin or Swiss tournament for 2 to 1,024 entrants",
		DMPermission: new(false),
		Options: []*ui.Option{
			ui.Subcommand("create", "Open a tournament for entries",
				ui.NameOption(nameOption), format, rounds, roster, thirdPlace, class, section),
			ui.Subcommand("seed", "Give an entrant another seed, before the start", entrant, seed, tournament),
			ui.Subcommand("next", "See your next match", tournament),
			ui.Subcommand("report", "Say who won a match", winner, score, draw, tournament),
			ui.Subcommand("pending", "Organisers: settle disputes, unconfirmed reports and the oldest open matches",
				tournament),
			ui.Subcommand("undo", "Take back the last result", winnerToUndo, tournament),
			ui.Subcommand("forfeit", "Withdraw a no-show, or someone who has left", entrant, tournament),
			ui.Subcommand("show", "Show the open matches, and the bracket or standings",
				tournament, bot.PrivateOption()),
			ui.Subcommand("export", "Get the results and standings for a spreadsheet", tournament),
			ui.Subcommand("cancel", "Delete a tournament for good (asks first)", tournament),
		},
	}
}
