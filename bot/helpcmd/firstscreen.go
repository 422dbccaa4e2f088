package helpcmd

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
)

const (
	introduction = "Small games with a big idea inside. Press **Explain** in any of them to see it."
	whomToAsk    = "Something wrong, or someone misusing the bot? Tell a TA. They can reach whoever hosts it."

	// phoneButtons is how many start buttons a phone shows side by side.
	phoneButtons = 3
)

func (c command) showFirstScreen(ctx context.Context, req *bot.Request) (bot.Message, error) {
	usable := catalogueFor(ctx, req, c.described)
	opening := introduction
	// A TA's set-up takes the place of the introduction, to leave room on the screen for the games.
	if steps := c.stepsFor(usable); len(steps) > 0 {
		opening = c.describeSetup(ctx, req, steps)
	}
	return ui.Embed(usable.gamesCard("Recess", opening), usable.controls(actionPick)...), nil
}

// Welcome returns what makes a server's welcome card: the first screen of /help, with some more buttons.
// Whoever posts the card, it shows only what a member with no roles may use. Its menu never changes it.
func Welcome(commands []bot.Command, more ...discordgo.Button) func(ctx context.Context, guildID string) bot.Message {
	return func(ctx context.Context, guildID string) bot.Message {
		usable := catalogueFor(ctx, &bot.Request{GuildID: guildID}, commands)
		return ui.Embed(usable.gamesCard("Welcome to Recess", introduction), usable.controls(actionOpen, more...)...)
	}
}

func (c catalogue) gamesCard(title, opening string) *discordgo.MessageEmbed {
	var lines []string
	for _, e := range c {
		if e.Intro != nil {
			lines = append(lines, e.Intro.Emoji+" **"+e.Intro.Title+":** "+e.Intro.Summary)
		}
	}
	card := bot.Card(title, opening, strings.Join(lines, "\n"))
	card.Footer = &discordgo.MessageEmbedFooter{Text: whomToAsk}
	return card
}

// controls lays out the start buttons, any more buttons, and then the menu.
func (c catalogue) controls(menuAction string, more ...discordgo.Button) []bot.Row {
	var buttons bot.Row
	for _, e := range c {
		if e.Intro != nil {
			buttons = append(buttons, ui.StartButton(e.Command))
		}
	}
	for _, button := range more {
		buttons = append(buttons, button)
	}
	const buttonRows = spec.MaxRows - 1
	perRow := max(phoneButtons, (len(buttons)+buttonRows-1)/buttonRows)
	rows := slices.Collect(slices.Chunk(buttons, perRow))
	return append(rows, c.menu(menuAction))
}
