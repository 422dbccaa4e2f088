package bracketcmd

import (
	"context"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class"
	"recess/class/lesson"
	"recess/games/bracket/sizes"
)

// The command's name and actions are in the buttons of old messages, so they must not change.
const (
	name      = "bracket"
	sizeField = "size"

	actionAsk         = "ask"
	actionAskPrivate  = "ask-private"
	actionShow        = "show"
	actionShowPrivate = "show-private"
	actionAskLab      = "ask-lab"
	actionCheckLab    = "check-lab"
	actionExplain     = "explain"
)

// starterSize is the size of the bracket that the start button shows.
const starterSize = 8

type command struct {
	pictures  pictureCache
	explainer lesson.Explainer
}

func newCommand(env class.Env) bot.Command {
	c := command{pictures: newPictureCache(env.Drawing), explainer: env.Explainer(name)}
	return bot.Command{
		Definition: &discordgo.ApplicationCommand{
			Name:        name,
			Description: "Seed a knockout bracket, so that the best players meet last",
			Options: []*discordgo.ApplicationCommandOption{
				{
					// With bounds, Discord would block a wrong size before we could explain it.
					Type:         discordgo.ApplicationCommandOptionInteger,
					Name:         sizeField,
					Description:  "How many players: a power of two, such as 8 or 64",
					Required:     true,
					Autocomplete: true,
				},
				bot.PrivateOption(),
			},
		},
		Teaches: "recursion, as each bracket is built from the one of half its size",
		Intro: &bot.Intro{
			Emoji: "🌳", Title: "Bracket", Summary: "See who plays whom.", Example: "/bracket 8",
		},
		Slash: map[string]bot.Route{"": bot.Public(c.slash)},
		Controls: map[string]bot.Route{
			actionAsk:         openForm(actionShow),
			actionAskPrivate:  openForm(actionShowPrivate),
			actionShow:        bot.Public(c.submitForm(actionAsk)),
			actionShowPrivate: bot.Private(c.submitForm(actionAskPrivate)),
			actionExplain:     bot.Private(c.explain),
			actionAskLab:      bot.Form(askForOutput),
			actionCheckLab:    bot.Private(checkOutput),
			bot.ActionLaunch:  bot.Public(c.slash).AsCommand(),
		},
		Suggest: suggest,
	}
}

// slash answers /bracket, and the start button.
func (c command) slash(_ context.Context, req *bot.Request) (bot.Message, error) {
	askAction := actionAsk
	if req.Private() {
		askAction = actionAskPrivate
	}
	entry := strconv.FormatInt(req.Int(sizeField, starterSize), 10)
	return c.answer(req, entry, askAction)
}

// submitForm returns the handler for a size form that has been filled in.
func (c command) submitForm(askAction string) bot.Handler {
	return func(_ context.Context, req *bot.Request) (bot.Message, error) {
		return c.answer(req, req.Field(sizeField), askAction)
	}
}

// answer shows the bracket for a typed size, or says why there is no such bracket.
// askAction goes in the reply's button, and keeps the next bracket as private as this bracket.
func (c command) answer(req *bot.Request, entry, askAction string) (bot.Message, error) {
	entry = sizes.Clean(entry)
	size, err := sizes.Parse(entry)
	if err != nil {
		return tryAgainMessage(sizes.Refusal(err, req.Style()).Text, entry, askAction), nil
	}
	req.StartedGame()
	return c.view(req, size, askAction)
}

// tryAgainMessage refuses an entry, with a button that opens the form on the same entry.
func tryAgainMessage(reason, entry, askAction string) bot.Message {
	tryAgain := ui.Primary("Try again", bot.ControlID(name, askAction, truncateEntry(entry)))
	return bot.Message{Content: reason, Rows: []bot.Row{{tryAgain}}, Private: true}
}

// truncateEntry cuts an entry to sizes.MaxLength, as Discord counts characters.
func truncateEntry(entry string) string {
	length := 0
	for i, r := range entry {
		length += spec.Length(string(r))
		if length > sizes.MaxLength {
			return entry[:i]
		}
	}
	return entry
}

// openForm returns the route that asks for a size. The answer goes to showAction.
func openForm(showAction string) bot.Route {
	return bot.Form(func(_ context.Context, req *bot.Request) (bot.Modal, error) {
		return bot.Modal{
			ID:    bot.ControlID(name, showAction, ""),
			Title: "Seed a bracket",
			Fields: []discordgo.TextInput{{
				CustomID:    sizeField,
				Label:       "How many players? (a power of two)",
				Placeholder: "64, 1,024 or 2^6",
				Value:       req.Argument,
				Style:       discordgo.TextInputShort,
				Required:    true,
				MaxLength:   sizes.MaxLength,
			}},
		}, nil
	})
}
