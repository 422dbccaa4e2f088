// Package define shortens the definitions of commands.
package define

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/internal/names"
	"recess/internal/seeds"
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

// Text is an option for any text.
func Text(name, description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: description}
}

// Switch is an option for true or false.
func Switch(name, description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionBoolean, Name: name, Description: description}
}

// File is an option for an attachment.
func File(name, description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionAttachment, Name: name, Description: description}
}

// NewName is a required option for what to call something. It has no MaxLength, because Discord would count an emoji as several characters.
func NewName(name string) *Option {
	return Required(Text(name, fmt.Sprintf("What to call it: 1 to %d characters, in any script", names.MaxLength)))
}

// Suggested is an option for text that the command autocompletes.
func Suggested(name, description string) *Option {
	option := Text(name, description)
	option.Autocomplete = true
	return option
}

// OneOf is an option for one of some words.
func OneOf[Value ~string](name, description string, values ...Value) *Option {
	option := Text(name, description)
	for _, value := range values {
		option.Choices = append(option.Choices, &Choice{Name: string(value), Value: string(value)})
	}
	return option
}

// Seed is the option with which a game of chance is replayed. SeedIn reads it.
func Seed(description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionInteger, Name: seedOption, Description: description, MinValue: new(0.0)}
}

// SeedIn picks a seed if the player gave none.
func SeedIn(req *bot.Request) int64 { return req.Int(seedOption, seeds.Pick()) }

const seedOption = "seed"
