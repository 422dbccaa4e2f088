package helpcmd

import (
	"context"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/internal/words"
)

// pageLength is the room for the subcommands on a command's page. It leaves plenty for the text around them.
const pageLength = 3000

func (c command) showPicked(ctx context.Context, req *bot.Request) (bot.Message, error) {
	if len(req.Values) == 0 {
		return c.showFirstScreen(ctx, req)
	}
	return c.showDetails(ctx, req, req.Values[0], 0)
}

func (c command) turnPage(ctx context.Context, req *bot.Request) (bot.Message, error) {
	commandName, number, _ := strings.Cut(req.Argument, ":")
	page, _ := strconv.Atoi(number) // anything but a number gives the first page
	return c.showDetails(ctx, req, commandName, page)
}

// showDetails shows one command: what it teaches, and all that the reader can type under its name.
func (c command) showDetails(ctx context.Context, req *bot.Request, commandName string, page int) (bot.Message, error) {
	usable := catalogueFor(ctx, req, c.described)
	e, found := usable.find(commandName)
	if !found {
		return bot.Message{}, bot.UserError("That command is not one that you can use here now. " +
			req.Mention(name) + " has those that are.")
	}
	sections := describeForms(req, e)
	pages := ui.Paginate(sections, len(sections), pageLength, func(s string) int { return spec.Length(s + "\n") })
	page = ui.NearestPage(page, len(pages))
	pageButtons, footer := ui.PageButtons(page, len(pages), func(page int) string {
		return bot.ControlID(name, actionTurn, commandName+":"+strconv.Itoa(page))
	})

	card := bot.Card("/"+commandName, summarise(e.Command), strings.Join(pages[page], "\n"))
	if footer != "" {
		card.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	}
	buttons := bot.Row{ui.Button("Back", bot.ControlID(name, actionFirstScreen, "0"))}
	if e.Intro != nil {
		buttons = append(buttons, ui.StartButton(e.Command))
	}
	return ui.Embed(card, append(buttons, pageButtons...), usable.menu(actionPick)), nil
}

func summarise(command bot.Command) string {
	text := command.Definition.Description + "."
	if command.Teaches != "" {
		text += "\n**Teaches** " + command.Teaches + "."
	}
	return text
}

// describeForms writes a section for each subcommand. A command without subcommands has room to explain each option.
func describeForms(req *bot.Request, e entry) []string {
	var sections []string
	for _, form := range e.forms {
		if len(form.Path) > 1 {
			sections = append(sections, usage(req, form)+"\n"+form.Description+".")
			continue
		}
		sections = append(sections, usage(req, form))
		for _, option := range form.Options {
			sections = append(sections, describeOption(option))
		}
	}
	return sections
}

// usage is a link to a form, followed by its options, with the optional ones in brackets.
func usage(req *bot.Request, form spec.Form) string {
	if len(form.Options) == 0 {
		return req.Mention(form.Name())
	}
	return req.Mention(form.Name()) + " `" + form.Usage() + "`"
}

func describeOption(option *ui.Option) string {
	var choices []string
	for _, choice := range option.Choices {
		choices = append(choices, choice.Name)
	}
	text := "`" + option.Name + "` " + option.Description + "."
	if len(choices) > 0 {
		text += " The choices are " + words.List(choices) + "."
	}
	return text
}
