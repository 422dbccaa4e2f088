package petcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/pet"
	"recess/games/pet/pets"
)

// definition describes the slash command and its subcommands to Discord.
func definition() *discordgo.ApplicationCommand {
	var kinds []pet.Kind
	for _, traits := range pet.Kinds() {
		kinds = append(kinds, traits.Kind)
	}
	whichPet := func() *ui.Option { return ui.AutocompleteOption("name", "Which of your pets") }
	where := ui.ChoiceOption("where", "dm (default), a mention in the channel of the adoption, or off",
		pets.DM, pets.Channel, pets.Off)
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Adopt virtual pets, and keep them fed, happy and well read",
		Options: []*ui.Option{
			ui.Subcommand("adopt", "Adopt a virtual pet",
				ui.Required(ui.ChoiceOption("type", "What kind of animal", kinds...)),
				ui.NameOption("name"),
				bot.PrivateOption()),
			ui.Subcommand("status", "Show a pet's card, to feed it, play or read", whichPet(), bot.PrivateOption()),
			ui.Subcommand("list", "Show all your pets, and care for them at once", bot.PrivateOption()),
			ui.Subcommand("rename", "Give a pet a new name", ui.Required(whichPet()), ui.NameOption("to")),
			ui.Subcommand("release", "Let a pet go for good (asks first)", ui.Required(whichPet())),
			ui.Subcommand("alerts", "Choose where you hear that a pet needs care", ui.Required(where)),
		},
	}
}
