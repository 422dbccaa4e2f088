package spec

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Form is one thing that can be run: a subcommand, or a command that has none.
type Form struct {
	Path        []string // such as ["mod", "channel", "allow"]
	Description string
	Options     []*discordgo.ApplicationCommandOption
}

// Name is the form as it is typed, without the slash.
func (f Form) Name() string { return strings.Join(f.Path, " ") }

// Usage names the options, with the optional ones in brackets: "size [private]".
func (f Form) Usage() string {
	names := make([]string, len(f.Options))
	for i, option := range f.Options {
		names[i] = option.Name
		if !option.Required {
			names[i] = "[" + option.Name + "]"
		}
	}
	return strings.Join(names, " ")
}

// Forms lists what can be run under a command, in the order declared.
func Forms(command *discordgo.ApplicationCommand) []Form {
	return Form{Path: []string{command.Name}, Description: command.Description, Options: command.Options}.leaves()
}

func (f Form) leaves() []Form {
	if len(f.Options) == 0 || !IsSubcommand(f.Options[0].Type) {
		return []Form{f}
	}
	var forms []Form
	for _, sub := range f.Options {
		path := append(slices.Clone(f.Path), sub.Name)
		forms = append(forms, Form{Path: path, Description: sub.Description, Options: sub.Options}.leaves()...)
	}
	return forms
}

// IsSubcommand reports whether an option is a subcommand or a group of them, and so takes no value.
func IsSubcommand(kind discordgo.ApplicationCommandOptionType) bool {
	return kind == discordgo.ApplicationCommandOptionSubCommand ||
		kind == discordgo.ApplicationCommandOptionSubCommandGroup
}

// Offered reports whether Discord shows a command, by default, to a user with
// these permissions. In a direct message, guildID is empty.
func Offered(command *discordgo.ApplicationCommand, guildID string, permissions int64) bool {
	if guildID == "" {
		return command.DMPermission == nil || *command.DMPermission
	}
	needed := command.DefaultMemberPermissions
	if needed == nil || permissions&discordgo.PermissionAdministrator != 0 {
		return true
	}
	return *needed != 0 && permissions&*needed == *needed // 0 means administrators only
}
