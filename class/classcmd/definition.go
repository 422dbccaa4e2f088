package classcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot/ui"
)

const (
	fileOption    = "file"
	sectionOption = "section"
	memberOption  = "member"
	studentOption = "student"
)

func definition() *discordgo.ApplicationCommand {
	member := ui.Required(ui.UserOption(memberOption, "Which member of this server"))
	student := ui.Required(ui.AutocompleteOption(studentOption, "Their name, ID or email on the class list"))
	return &discordgo.ApplicationCommand{
		Name:         name,
		Description:  "The class list, which tells TAs whose account is whose",
		DMPermission: new(false),
		Options: []*ui.Option{
			ui.Subcommand("join", "Link yourself to your place on the class list"),
			ui.Subcommand("import", "Import the class list, or bring it up to date (TAs)",
				ui.FileOption(fileOption, "Your course site's export, as CSV or .xlsx. Leave it out to paste a list")),
			ui.Subcommand("list", "See who has not linked yet, and download the list (TAs)",
				ui.AutocompleteOption(sectionOption, "Only this section")),
			ui.Subcommand("link", "Say which student a member is (TAs)", member, student),
			ui.Subcommand("unlink", "Free a member's place on the list (TAs)", member),
			ui.Subcommand("remove", "Take a student off the list (TAs)", student),
			ui.Subcommand("timezone", "Set the server's time zone (TAs)",
				ui.Required(ui.AutocompleteOption(zoneOption, "A large city that keeps your time, such as Boston"))),
		},
	}
}
