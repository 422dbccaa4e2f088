package helpcmd

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
)

// catalogue is the commands that one reader may use.
type catalogue []entry

// entry is a command, with those of its forms that the reader may use. There is at least one.
type entry struct {
	bot.Command
	forms []spec.Form
}

func catalogueFor(ctx context.Context, reader *bot.Request, commands []bot.Command) catalogue {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	var usable catalogue
	for _, command := range commands {
		if forms := usableForms(ctx, reader, command); len(forms) > 0 {
			usable = append(usable, entry{Command: command, forms: forms})
		}
	}
	return usable
}

func usableForms(ctx context.Context, reader *bot.Request, command bot.Command) []spec.Form {
	forms := spec.Forms(command.Definition)
	if command.OpenTo != nil {
		mayUse := command.OpenTo(ctx, reader)
		return slices.DeleteFunc(forms, func(form spec.Form) bool { return !mayUse(strings.Join(form.Path[1:], " ")) })
	}
	if spec.Offered(command.Definition, reader.GuildID, reader.Permissions) {
		return forms
	}
	return nil
}

func (c catalogue) find(commandName string) (entry, bool) {
	for _, e := range c {
		if e.Definition.Name == commandName {
			return e, true
		}
	}
	return entry{}, false
}

// hasForm reports whether the reader may use a form, such as "mod channel allow".
func (c catalogue) hasForm(formName string) bool {
	commandName, _, _ := strings.Cut(formName, " ")
	e, _ := c.find(commandName)
	return slices.ContainsFunc(e.forms, func(form spec.Form) bool { return form.Name() == formName })
}

// menu makes the select that leads to each command's page.
func (c catalogue) menu(action string) bot.Row {
	menu := discordgo.SelectMenu{CustomID: bot.ControlID(name, action, ""), Placeholder: "Look up a command"}
	for _, e := range c {
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label: "/" + e.Definition.Name, Value: e.Definition.Name, Description: e.Definition.Description,
		})
	}
	return bot.Row{menu}
}
