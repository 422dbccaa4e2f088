package spec

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"
)

// The limits on an option's choices, and on autocomplete.
const (
	MaxChoices      = 25
	MaxChoiceLength = 100
)

// Commands checks the list of slash commands for one scope.
func Commands(commands []*discordgo.ApplicationCommand) error {
	var all violations
	all.count("commands", len(commands), 0, 100)
	names := map[string]bool{}
	for _, c := range commands {
		var v violations
		length := v.nameAndDescription(c.Name, c.Description, names) + v.options(c.Options, 0)
		v.count("length of the whole command", length, 0, 8000)
		if len(v) > 0 {
			all = append(all, fmt.Errorf("/%s: %w", c.Name, errors.Join(v...)))
		}
	}
	return errors.Join(all...)
}

// Choices checks the choices of an option, or a list of suggestions.
func Choices(choices []*discordgo.ApplicationCommandOptionChoice) error {
	var v violations
	v.choices(choices)
	return errors.Join(v...)
}

// nameAndDescription checks those of a command or an option, and returns their total length.
func (v *violations) nameAndDescription(name, description string, siblings map[string]bool) int {
	v.unique("name", name, siblings)
	v.require(!strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Ll, unicode.Lo, unicode.N) && !strings.ContainsRune("-_'", r)
	}), "the name "+name+" is not all lower-case letters, digits, - and _")
	return v.text("name", name, 1, 32) + v.text("description of "+name, description, 1, 100)
}

// mayNest reports whether an option can be declared under a parent. The parent 0 is the command itself.
func mayNest(parent, option discordgo.ApplicationCommandOptionType) bool {
	switch parent {
	case discordgo.ApplicationCommandOptionSubCommandGroup:
		return option == discordgo.ApplicationCommandOptionSubCommand
	case discordgo.ApplicationCommandOptionSubCommand:
		return !IsSubcommand(option)
	default:
		return parent == 0
	}
}

// options checks the options under a command (parent is 0), a group or a subcommand. It returns their total length.
func (v *violations) options(
	options []*discordgo.ApplicationCommandOption, parent discordgo.ApplicationCommandOptionType,
) int {
	v.count("options", len(options), 0, 25)
	length, names := 0, map[string]bool{}
	for i, o := range options {
		v.require(IsSubcommand(o.Type) == IsSubcommand(options[0].Type), "subcommands are mixed with plain options")
		v.require(mayNest(parent, o.Type), "nesting must be command, group, subcommand, option")
		v.require(i == 0 || !o.Required || options[i-1].Required, "a required option follows an optional one")
		v.require(!o.Autocomplete || len(o.Choices) == 0, "an option has both choices and autocomplete")
		for _, kind := range o.ChannelTypes { // the published schema stops short of media channels
			v.count("channel type", int(kind), 0, int(discordgo.ChannelTypeGuildForum))
		}
		v.count("max_length", o.MaxLength, 0, 6000)
		length += v.nameAndDescription(o.Name, o.Description, names)
		length += v.choices(o.Choices)
		length += v.options(o.Options, o.Type)
	}
	return length
}

func (v *violations) choices(choices []*discordgo.ApplicationCommandOptionChoice) int {
	v.count("choices", len(choices), 0, MaxChoices)
	length := 0
	for _, choice := range choices {
		length += v.text("choice name", choice.Name, 1, MaxChoiceLength)
		length += v.text("choice value", fmt.Sprint(choice.Value), 0, MaxChoiceLength)
	}
	return length
}
