// Package helpcmd is /help, which is built from the other commands.
// A list that is too long for one message has pages, whose buttons have the id help:page:NUMBER.
package helpcmd

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
)

const (
	name       = "help"
	actionPage = "page"

	introduction = "Small games with a big idea inside. " +
		"Press **Explain** in any of them to see it worked through with your own moves."
	whomToAsk = "Something wrong, or someone misusing the bot? " +
		"Tell a TA of your server. They can reach whoever hosts it."
)

type command struct {
	described []bot.Command
}

// New returns a /help that describes the given commands, and itself.
func New(commands []bot.Command) bot.Command {
	help := bot.Command{
		Definition: &discordgo.ApplicationCommand{
			Name:        name,
			Description: "List the commands, and what each game teaches",
		},
		Unguarded: true,
	}
	c := command{described: append(slices.Clone(commands), help)}
	help.Slash = map[string]bot.Route{"": bot.Private(c.showPage)}
	help.Controls = map[string]bot.Route{actionPage: bot.Redraw(c.showPage)}
	return help
}

// showPage shows the page in the pressed button's id, or else the first page.
func (c command) showPage(ctx context.Context, req *bot.Request) (bot.Message, error) {
	sections := []string{introduction}
	for _, command := range c.described {
		if mayUse(ctx, req, command) {
			sections = append(sections, describe(req, command))
		}
	}
	sections = append(sections, whomToAsk)

	lengthWithGap := func(section string) int { return spec.Length(section + "\n\n") }
	pages := ui.Paginate(sections, len(sections), spec.MaxDescription, lengthWithGap)
	wanted, _ := strconv.Atoi(req.Argument) // the command itself has no argument, which gives page 0
	page := ui.NearestPage(wanted, len(pages))

	card := bot.Card("Recess", pages[page]...)
	buttons, footer := ui.PageButtons(page, len(pages), func(page int) string {
		return bot.ControlID(name, actionPage, strconv.Itoa(page))
	})
	if buttons == nil {
		return ui.Embed(card), nil
	}
	card.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	return ui.Embed(card, buttons), nil
}

func mayUse(ctx context.Context, req *bot.Request, command bot.Command) bool {
	if command.OpenTo != nil {
		return command.OpenTo(ctx, req)
	}
	return spec.Offered(command.Definition, req.GuildID, req.Permissions)
}

// describe writes a command's section: a link with its options, or a link to each of its subcommands.
func describe(req *bot.Request, command bot.Command) string {
	var usage []string
	for _, form := range spec.Forms(command.Definition) {
		usage = append(usage, req.Mention(form.Name()))
		if len(form.Path) == 1 && len(form.Options) > 0 {
			usage = append(usage, "`"+form.Usage()+"`")
		}
	}
	text := strings.Join(usage, " ") + "\n" + command.Definition.Description + "."
	if command.Teaches != "" {
		text += "\n**Teaches** " + command.Teaches + "."
	}
	return text
}
