package petcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/internal/define"
	"recess/games/pet"
	"recess/internal/play/pets"
)

func definition() *discordgo.ApplicationCommand {
	var kinds []pet.Kind
	for _, traits := range pet.Kinds() {
		kinds = append(kinds, traits.Kind)
	}
	whichPet := func(required bool) *define.Option {
		return &define.Option{Type: discordgo.ApplicationCommandOptionString, Name: "name", Description: "Which of your pets", Required: required, Autocomplete: true}
	}
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Adopt virtual pets, and keep them fed, happy and well read",
		Options: []*define.Option{
			define.Subcommand("adopt", "Adopt a virtual pet", oneOf("type", "What kind of animal", kinds...), define.NewName("name"), bot.PrivateOption()),
			define.Subcommand("status", "Show a pet's card, to feed it, play or read", whichPet(false), bot.PrivateOption()),
			define.Subcommand("list", "Show all your pets, and care for them at once", bot.PrivateOption()),
			define.Subcommand("rename", "Give a pet a new name", whichPet(true), define.NewName("to")),
			define.Subcommand("release", "Let a pet go for good (asks first)", whichPet(true)),
			define.Subcommand("alerts", "Choose where you hear that a pet needs care",
				oneOf("where", "dm (default), a mention in the channel of the adoption, or off", pets.DM, pets.Channel, pets.Off)),
		},
	}
}

func oneOf[T ~string](name, description string, values ...T) *define.Option {
	return &define.Option{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: description, Required: true, Choices: define.Choices(values...)}
}
