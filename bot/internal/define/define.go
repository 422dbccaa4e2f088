// Package define shortens the definitions of commands.
package define

import "github.com/bwmarrin/discordgo"

// Option is an option, a subcommand or a group of subcommands.
type Option = discordgo.ApplicationCommandOption

// Subcommand defines one. Its required options must come first.
func Subcommand(name, description string, options ...*Option) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionSubCommand, Name: name, Description: description, Options: options}
}

// Choices offers values under their own names.
func Choices[Value ~string](values ...Value) []*discordgo.ApplicationCommandOptionChoice {
	choices := make([]*discordgo.ApplicationCommandOptionChoice, len(values))
	for i, value := range values {
		choices[i] = &discordgo.ApplicationCommandOptionChoice{Name: string(value), Value: string(value)}
	}
	return choices
}
