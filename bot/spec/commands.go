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
	var all faults
	all.count("commands", len(commands), 0, 100)
	names := map[string]bool{}
	for _, c := range commands {
		var f faults
		length := f.naming(c.Name, c.Description, names) + f.options(c.Options, 0)
		f.count("length of the whole command", length, 0, 8000)
		if len(f) > 0 {
			all = append(all, fmt.Errorf("/%s: %w", c.Name, errors.Join(f...)))
		}
	}
	return errors.Join(all...)
}

// Choices checks the choices of an option, or a list of suggestions.
func Choices(choices []*discordgo.ApplicationCommandOptionChoice) error {
	var f faults
	f.choices(choices)
	return errors.Join(f...)
}

func (f *faults) naming(name, description string, siblings map[string]bool) int {
	f.unique("name", name, siblings)
	f.require(!strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Ll, unicode.Lo, unicode.N) && !strings.ContainsRune("-_'", r)
	}), "the name "+name+" is not all lower-case letters, digits, - and _")
	return f.text("name", name, 1, 32) + f.text("description of "+name, description, 1, 100)
}

// options checks the options under a command (parent is 0), a group or a subcommand.
func (f *faults) options(options []*discordgo.ApplicationCommandOption, parent discordgo.ApplicationCommandOptionType) int {
	f.count("options", len(options), 0, 25)
	length, names := 0, map[string]bool{}
	for i, o := range options {
		f.require(IsSubcommand(o.Type) == IsSubcommand(options[0].Type), "subcommands are mixed with plain options")
		f.require(parent == 0 ||
			parent == discordgo.ApplicationCommandOptionSubCommandGroup && o.Type == discordgo.ApplicationCommandOptionSubCommand ||
			parent == discordgo.ApplicationCommandOptionSubCommand && !IsSubcommand(o.Type),
			"nesting must be command, group, subcommand, option")
		f.require(i == 0 || !o.Required || options[i-1].Required, "a required option follows an optional one")
		f.require(!o.Autocomplete || len(o.Choices) == 0, "an option has both choices and autocomplete")
		for _, kind := range o.ChannelTypes { // the published schema stops short of media channels
			f.count("channel type", int(kind), 0, int(discordgo.ChannelTypeGuildForum))
		}
		f.count("max_length", o.MaxLength, 0, 6000)
		length += f.naming(o.Name, o.Description, names) + f.choices(o.Choices) + f.options(o.Options, o.Type)
	}
	return length
}

func (f *faults) choices(choices []*discordgo.ApplicationCommandOptionChoice) int {
	f.count("choices", len(choices), 0, MaxChoices)
	length := 0
	for _, choice := range choices {
		length += f.text("choice name", choice.Name, 1, MaxChoiceLength) + f.text("choice value", fmt.Sprint(choice.Value), 0, MaxChoiceLength)
	}
	return length
}
