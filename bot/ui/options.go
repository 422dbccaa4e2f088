package ui

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/internal/names"
	"recess/session"
)

// Option is an option of a slash command, a subcommand or a group of subcommands.
type Option = discordgo.ApplicationCommandOption

// Choice is a value that an option offers, or that an autocomplete suggests.
type Choice = discordgo.ApplicationCommandOptionChoice

// Subcommand defines a subcommand. Its required options must come first.
func Subcommand(name, description string, options ...*Option) *Option {
	return &Option{
		Type:        discordgo.ApplicationCommandOptionSubCommand,
		Name:        name,
		Description: description,
		Options:     options,
	}
}

// Required marks an option that the user cannot leave out, and returns the option.
func Required(option *Option) *Option {
	option.Required = true
	return option
}

// TextOption defines an option for any text.
func TextOption(name, description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: description}
}

// BoolOption defines an option for true or false.
func BoolOption(name, description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionBoolean, Name: name, Description: description}
}

// UserOption defines an option for a member.
func UserOption(name, description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionUser, Name: name, Description: description}
}

// FileOption defines an option for an attachment.
func FileOption(name, description string) *Option {
	return &Option{Type: discordgo.ApplicationCommandOptionAttachment, Name: name, Description: description}
}

// NameOption defines a required option for what to call something.
// The option has no MaxLength, because Discord would count an emoji as several characters.
func NameOption(name string) *Option {
	description := fmt.Sprintf("What to call it: 1 to %d characters, in any script", names.MaxLength)
	return Required(TextOption(name, description))
}

// AutocompleteOption defines an option for text that the command autocompletes.
func AutocompleteOption(name, description string) *Option {
	option := TextOption(name, description)
	option.Autocomplete = true
	return option
}

// ChoiceOption defines an option whose value is picked from a fixed list.
func ChoiceOption[Value ~string](name, description string, values ...Value) *Option {
	option := TextOption(name, description)
	for _, value := range values {
		option.Choices = append(option.Choices, &Choice{Name: string(value), Value: string(value)})
	}
	return option
}

// TextChoices makes suggestions of some texts. It leaves out any that is too long for Discord.
func TextChoices(texts []string) (choices []*Choice) {
	for _, text := range texts {
		if spec.Length(text) <= spec.MaxChoiceLength {
			choices = append(choices, &Choice{Name: text, Value: text})
		}
	}
	return choices
}

const seedOptionName = "seed"

// SeedOption defines the option that replays a game of chance. ReadSeed reads the option.
func SeedOption(description string) *Option {
	return &Option{
		Type:        discordgo.ApplicationCommandOptionInteger,
		Name:        seedOptionName,
		Description: description,
		MinValue:    new(0.0),
	}
}

// ReadSeed returns the seed that the player gave, or else a random seed.
func ReadSeed(req *bot.Request) int64 { return req.Int(seedOptionName, session.RandomSeed()) }

// IntOption defines an option for a whole number from least to most.
func IntOption(name, description string, least, most int) *Option {
	return &Option{
		Type:        discordgo.ApplicationCommandOptionInteger,
		Name:        name,
		Description: description,
		MinValue:    new(float64(least)),
		MaxValue:    float64(most),
	}
}

// NumberOption defines an option for a number from least to most, which may have a fraction.
func NumberOption(name, description string, least, most float64) *Option {
	return &Option{
		Type:        discordgo.ApplicationCommandOptionNumber,
		Name:        name,
		Description: description,
		MinValue:    &least,
		MaxValue:    most,
	}
}
