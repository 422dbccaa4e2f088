// Package helpcmd is /help, which is built from the other commands.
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
	introduction = "Small games with a big idea inside. " +
		"Press **Explain** in any of them to see it worked through with your own moves."
	whomToAsk = "Something wrong, or someone misusing the bot? " +
		"Tell a TA of your server. They can reach whoever hosts it."
)

// New returns a /help that describes the given commands, and itself.
func New(commands []bot.Command) bot.Command {
	help := bot.Command{
		Definition: &discordgo.ApplicationCommand{
			Name:        "help",
			Description: "List the commands, and what each game teaches",
		},
		Unguarded: true,
	}
	described := append(slices.Clone(commands), help)
	list := func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		sections := []string{introduction}
		for _, command := range described {
			if mayUse(ctx, req, command) {
				sections = append(sections, describe(req, command))
			}
		}
		sections = append(sections, whomToAsk)
		return ui.Embed(bot.Card("Recess", sections...)), nil
	}
	help.Slash = map[string]bot.Route{"": bot.Private(list)}
	return help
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
