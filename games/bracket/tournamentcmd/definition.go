package tournamentcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/define"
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
	which := define.Suggested(nameOption, "Which tournament, by its name or part of it")
	entrant := define.Required(define.Suggested(entrantOption, "Their name, or their seed as #7"))
	return &discordgo.ApplicationCommand{
		Name:         name,
		Description:  "Run a knockout tournament for 2 to 1,024 entrants",
		DMPermission: new(false),
		Options: []*define.Option{
			define.Subcommand("create", "Open a tournament for entries", define.NewName(nameOption),
				define.File(rosterOption, "A list of names or a CSV file, with the best seed first"),
				define.Switch(thirdOption, "Have the losers of the semi-finals play for third place (needs 4 entrants)")),
			define.Subcommand("seed", "Give an entrant another seed, before the start", entrant,
				&define.Option{
					Type: discordgo.ApplicationCommandOptionInteger, Name: seedOption, Description: "1 is the strongest",
					Required: true, MinValue: new(1.0), MaxValue: bracket.MaxEntrants,
				}, which),
			define.Subcommand("next", "See your next match", which),
			define.Subcommand("report", "Say who won a match", define.Required(define.Suggested(winnerOption, "The winner's name, or their seed as #7")), which),
			define.Subcommand("undo", "Take back the last result", define.Suggested(winnerOption, "Take back this entrant's last win instead"), which),
			define.Subcommand("forfeit", "Withdraw a no-show, or someone who has left", entrant, which),
			define.Subcommand("show", "Show the open matches and the bracket", which, bot.PrivateOption()),
			define.Subcommand("export", "Get the results for a spreadsheet", which),
			define.Subcommand("cancel", "Delete a tournament for good (asks first)", which),
		},
	}
}
