// Package define shortens the definitions of commands.
package define

import "github.com/bwmarrin/discordgo"

// Option is an option, a subcommand or a group of subcommands.
type Option = discordgo.ApplicationCommandOption

// Subcommand defines one. Its required options must come first.
func Subcommand(name, description string, options ...*Option) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionSubCommand, Name: name, Description: description, Options: options}
}
