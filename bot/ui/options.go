package ui

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/internal/names"
	"recess/session"
)

// Option is an option, a subcommand or a group of subcommands.
type Option = discordgo.ApplicationCommandOption

// Choice is a value that an option offers, or that a command suggests for it.
type Choice = discordgo.ApplicationCommandOptionChoice

// Subcommand defines one. Its required options must come first.
func Subcommand(name, description string, options ...*Option) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionSubCommand, Name: name, Description: description, Options: options}
}

// Required makes an option one that cannot be left out.
func Required(option *Option) *Option {
	option.Required = true
	return option
}

// TextOption is an option for any text.
func TextOption(name, description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: description}
}

// BoolOption is an option for true or false.
func BoolOption(name, description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionBoolean, Name: name, Description: description}
}

// FileOption is an option for an attachment.
func FileOption(name, description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionAttachment, Name: name, Description: description}
}

// NameOption is a required option for what to call something. It has no MaxLength, because Discord would count an emoji as several characters.
func NameOption(name string) *Option {
	return Required(TextOption(name, fmt.Sprintf("What to call it: 1 to %d characters, in any script", names.MaxLength)))
}

// AutocompleteOption is an option for text that the command autocompletes.
func AutocompleteOption(name, description string) *Option {
	option := TextOption(name, description)
	option.Autocomplete = true
	return option
}

// ChoiceOption is an option for one of some words.
func ChoiceOption[Value ~string](name, description string, values ...Value) *Option {
	option := TextOption(name, description)
	for _, value := range values {
		option.Choices = append(option.Choices, &Choice{Name: string(value), Value: string(value)})
	}
	return option
}

// SeedOption is the option with which a game of chance is replayed. SeedIn reads it.
func SeedOption(description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionInteger, Name: seedOptionName, Description: description, MinValue: new(0.0)}
}

// SeedIn picks a seed if the player gave none.
func SeedIn(req *bot.Request) int64 { return req.Int(seedOptionName, session.RandomSeed()) }

const seedOptionName = "seed"
