// Package define shortens the definitions of commands.
package define

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/internal/names"
)

// Option is an option, a subcommand or a group of subcommands.
type Option = discordgo.ApplicationCommandOption

// Subcommand defines one. Its required options must come first.
func Subcommand(name, description string, options ...*Option) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionSubCommand, Name: name, Description: description, Options: options}
}

// NewName is a required option for what to call something. It has no MaxLength, because Discord would count an emoji as several characters.
func NewName(name string) *Option {
	description := fmt.Sprintf("What to call it: 1 to %d characters, in any script", names.MaxLength)
	return &Option{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: description, Required: true}
}

// Suggested is an option for text that the command autocompletes.
func Suggested(name, description string, required bool) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: description, Required: required, Autocomplete: true}
}

// Choices offers values under their own names.
func Choices[Value ~string](values ...Value) []*discordgo.ApplicationCommandOptionChoice {
	choices := make([]*discordgo.ApplicationCommandOptionChoice, len(values))
	for i, value := range values {
		choices[i] = &discordgo.ApplicationCommandOptionChoice{Name: string(value), Value: string(value)}
	}
	return choices
}
