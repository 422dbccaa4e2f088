package petcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/define"
	"recess/games/pet"
	"recess/games/pet/pets"
)

func definition() *discordgo.ApplicationCommand {
	var kinds []pet.Kind
	for _, traits := range pet.Kinds() {
		kinds = append(kinds, traits.Kind)
	}
	whichPet := func() *define.Option { return define.Suggested("name", "Which of your pets") }
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Adopt virtual pets, and keep them fed, happy and well read",
		Options: []*define.Option{
			define.Subcommand("adopt", "Adopt a virtual pet",
				define.Required(define.OneOf("type", "What kind of animal", kinds...)), define.NewName("name"), bot.PrivateOption()),
			define.Subcommand("status", "Show a pet's card, to feed it, play or read", whichPet(), bot.PrivateOption()),
			define.Subcommand("list", "Show all your pets, and care for them at once", bot.PrivateOption()),
			define.Subcommand("rename", "Give a pet a new name", define.Required(whichPet()), define.NewName("to")),
			define.Subcommand("release", "Let a pet go for good (asks first)", define.Required(whichPet())),
			define.Subcommand("alerts", "Choose where you hear that a pet needs care",
				define.Required(define.OneOf("where", "dm (default), a mention in the channel of the adoption, or off", pets.DM, pets.Channel, pets.Off))),
		},
	}
}
