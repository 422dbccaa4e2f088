package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
)

type optionValue = discordgo.ApplicationCommandInteractionDataOption

// commandData checks a line as Discord's client would, and gives each value its type.
func (m Member) commandData(
	typed line, attachments []*discordgo.MessageAttachment,
) (discordgo.InteractionData, error) {
	if typed.extra != "" {
		return nil, fmt.Errorf("/%s has no option left for %q", typed.form.Name(), typed.extra)
	}
	var values []*optionValue
	given := func(o *option) bool {
		return slices.ContainsFunc(values, func(v *optionValue) bool { return v.Name == o.Name })
	}
	for _, arg := range typed.args {
		if given(arg.option) {
			return nil, fmt.Errorf("%s is given twice", arg.option.Name)
		}
		if arg.value == "" || isFile(arg.option) {
			continue
		}
		value, err := m.typedValue(arg)
		if err != nil {
			return nil, fmt.Errorf("%s %w", arg.option.Name, err)
		}
		values = append(values, value)
	}
	resolved := m.resolveIDs(values)
	for _, o := range typed.form.Options {
		switch {
		case isFile(o) && len(attachments) > 0:
			resolved.Attachments[attachments[0].ID] = attachments[0]
			values = append(values, &optionValue{Name: o.Name, Type: o.Type, Value: attachments[0].ID})
			attachments = attachments[1:]
		case isFile(o) && o.Required:
			return nil, fmt.Errorf("/%s needs a file to be attached", typed.form.Name())
		case o.Required && !given(o):
			return nil, fmt.Errorf("/%s needs %s: %s", typed.form.Name(), o.Name, o.Description)
		}
	}
	if len(attachments) > 0 {
		return nil, fmt.Errorf("/%s has no option left for the file %q", typed.form.Name(), attachments[0].Filename)
	}
	return nestInSubcommands(typed.form, values, resolved), nil
}

// nestInSubcommands wraps the values in the form's subcommand and group.
func nestInSubcommands(
	form spec.Form, values []*optionValue, resolved *discordgo.ApplicationCommandInteractionDataResolved,
) discordgo.InteractionData {
	kind := discordgo.ApplicationCommandOptionSubCommand
	for _, name := range slices.Backward(form.Path[1:]) {
		values = []*optionValue{{Name: name, Type: kind, Options: values}}
		kind = discordgo.ApplicationCommandOptionSubCommandGroup
	}
	return discordgo.ApplicationCommandInteractionData{
		Name:        form.Path[0],
		CommandType: discordgo.ChatApplicationCommand,
		Options:     values,
		Resolved:    resolved,
	}
}

// resolveIDs finds the users, roles and channels whose ids are in values. As on Discord, a Member has no User.
func (m Member) resolveIDs(values []*optionValue) *discordgo.ApplicationCommandInteractionDataResolved {
	isNamed := func(id string) bool {
		return slices.ContainsFunc(values, func(v *optionValue) bool {
			return v.Type != discordgo.ApplicationCommandOptionString && v.Value == id
		})
	}
	r := &discordgo.ApplicationCommandInteractionDataResolved{
		Users:       map[string]*discordgo.User{},
		Members:     map[string]*discordgo.Member{},
		Roles:       map[string]*discordgo.Role{},
		Channels:    map[string]*discordgo.Channel{},
		Attachments: map[string]*discordgo.MessageAttachment{},
	}
	for _, user := range m.Discord.Users {
		if isNamed(user.ID) {
			r.Users[user.ID] = user.discordUser()
			r.Members[user.ID] = &discordgo.Member{Permissions: user.Permissions}
		}
	}
	for _, role := range m.Discord.Roles {
		if isNamed(role.ID) {
			r.Roles[role.ID] = &discordgo.Role{ID: role.ID, Name: role.Name}
		}
	}
	for _, channel := range m.Discord.Channels {
		if isNamed(channel.ID) {
			r.Channels[channel.ID] = channel.discordChannel()
		}
	}
	return r
}

// choice is a value that can be picked: what a person types, and what the bot gets.
type choice struct{ label, value string }

// choices lists the values that an option is limited to. The list is empty if the option takes any value.
func (m Member) choices(o *option) []choice {
	list := toChoices(o.Choices)
	if o.Type == discordgo.ApplicationCommandOptionBoolean {
		return []choice{{"true", "true"}, {"false", "false"}}
	}
	either := o.Type == discordgo.ApplicationCommandOptionMentionable
	for _, user := range m.Discord.Users {
		if either || o.Type == discordgo.ApplicationCommandOptionUser {
			list = append(list, choice{"@" + user.Handle, user.ID})
		}
	}
	for _, role := range m.Discord.Roles {
		if either || o.Type == discordgo.ApplicationCommandOptionRole {
			list = append(list, choice{"@" + role.Name, role.ID})
		}
	}
	for _, channel := range m.Discord.Channels {
		fits := len(o.ChannelTypes) == 0 || slices.Contains(o.ChannelTypes, channel.Type())
		if o.Type == discordgo.ApplicationCommandOptionChannel && channel.GuildID == m.Channel.GuildID && fits {
			list = append(list, choice{"#" + channel.Name, channel.ID})
		}
	}
	return list
}

func toChoices(choices []*discordgo.ApplicationCommandOptionChoice) []choice {
	list := make([]choice, len(choices))
	for i, c := range choices {
		list[i] = choice{c.Name, fmt.Sprint(c.Value)}
	}
	return list
}

// typedValue converts an argument to the Go type that decoding Discord's JSON would give.
// Its errors are worded to follow the option's name.
func (m Member) typedValue(arg argument) (*optionValue, error) {
	o, text := arg.option, arg.value
	if choices := m.choices(o); len(choices) > 0 {
		i := slices.IndexFunc(choices, func(c choice) bool {
			isLabel := strings.EqualFold(strings.TrimLeft(c.label, "@#"), strings.TrimLeft(text, "@#"))
			return isLabel || strings.EqualFold(c.value, text)
		})
		if i < 0 {
			labels := make([]string, len(choices))
			for i, c := range choices {
				labels[i] = c.label
			}
			return nil, fmt.Errorf("must be one of %s", strings.Join(labels, ", "))
		}
		text = choices[i].value
	}

	value := &optionValue{Name: o.Name, Type: o.Type, Value: text}
	var err error
	switch o.Type {
	case discordgo.ApplicationCommandOptionBoolean:
		value.Value = text == "true"
	case discordgo.ApplicationCommandOptionInteger, discordgo.ApplicationCommandOptionNumber:
		value.Value, err = parseNumber(o, text)
	case discordgo.ApplicationCommandOptionString:
		least, most := *cmp.Or(o.MinLength, new(0)), cmp.Or(o.MaxLength, 6000)
		if n := spec.Length(text); n < least || n > most {
			err = fmt.Errorf("takes %d to %d characters", least, most)
		}
	}
	return value, err
}

// parseNumber reads the value of an integer or number option, and checks its range.
func parseNumber(o *option, text string) (float64, error) {
	const largest = 1<<53 - 1
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		n = math.NaN() // the switch below words the refusal
	}
	least, most := *cmp.Or(o.MinValue, new(float64(-largest))), cmp.Or(o.MaxValue, largest)
	switch {
	case o.Type == discordgo.ApplicationCommandOptionInteger && (math.IsNaN(n) || n != math.Trunc(n)):
		return 0, errors.New("must be a whole number, in digits only")
	case math.IsNaN(n):
		return 0, errors.New("must be a number")
	case n < least:
		return 0, fmt.Errorf("must be at least %s", strconv.FormatFloat(least, 'f', -1, 64))
	case n > most:
		return 0, fmt.Errorf("must be at most %s", strconv.FormatFloat(most, 'f', -1, 64))
	}
	return n, nil
}

// upload makes files available at their URLs until remove is called.
func (d *Discord) upload(files []bot.File) (attachments []*discordgo.MessageAttachment, remove func(), err error) {
	if slices.ContainsFunc(files, func(f bot.File) bool { return len(f.Data) > spec.MaxFileBytes }) {
		return nil, nil, fmt.Errorf("a file can be at most %d MiB", spec.MaxFileBytes>>20)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, file := range files {
		id := d.newID()
		address := UploadScheme + "/attachments/" + id
		d.uploads[address] = file.Data
		attachments = append(attachments, &discordgo.MessageAttachment{
			ID: id, Filename: file.Name, ContentType: file.ContentType, Size: len(file.Data), URL: address,
		})
	}
	return attachments, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		for _, attachment := range attachments {
			delete(d.uploads, attachment.URL)
		}
	}, nil
}

// UploadScheme starts the address of a file that a member has attached. Only Download can fetch it.
const UploadScheme = "sandbox:"
