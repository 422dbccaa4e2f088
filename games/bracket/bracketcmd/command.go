// Package bracketcmd is /bracket, the seeding of a knockout tournament.
package bracketcmd

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/internal/draw"
	"recess/internal/words"
)

// These words are in the buttons of old messages. A bracket has no session: a
// button's argument is the last entry, and anyone may press it.
const (
	name      = "bracket"
	sizeField = "size"

	actionAsk         = "ask"
	actionAskPrivate  = "ask-private"
	actionShow        = "show"
	actionShowPrivate = "show-private"
	actionExplain     = "explain"
)

type command struct {
	pictures pictures
}

// newCommand returns the command.
func newCommand(studio *draw.Studio) bot.Command {
	c := command{pictures: newPictures(studio)}
	return bot.Command{
		Definition: &discordgo.ApplicationCommand{
			Name:        name,
			Description: "Seed a knockout bracket, so that the best players meet last",
			Options: []*discordgo.ApplicationCommandOption{
				{
					// With bounds, Discord would block a wrong size before we could explain it.
					Type: discordgo.ApplicationCommandOptionInteger, Name: sizeField,
					Description: "How many players: a power of two, such as 8 or 64",
					Required:    true, Autocomplete: true,
				},
				bot.PrivateOption(),
			},
		},
		Teaches: "recursion, as each bracket is built from the one of half its size",
		Slash:   map[string]bot.Route{"": bot.Public(c.slash)},
		Controls: map[string]bot.Route{
			actionAsk:         ask(actionShow),
			actionAskPrivate:  ask(actionShowPrivate),
			actionShow:        bot.Public(c.submit(actionAsk)),
			actionShowPrivate: bot.Private(c.submit(actionAskPrivate)),
			actionExplain:     bot.Private(explain),
		},
		Suggest: suggest,
	}
}

func (c command) slash(_ context.Context, req *bot.Request) (bot.Message, error) {
	askAction := actionAsk
	if req.Private() {
		askAction = actionAskPrivate
	}
	return c.answer(req, strconv.FormatInt(req.Int(sizeField, 0), 10), askAction)
}

func (c command) submit(askAction string) bot.Handler {
	return func(_ context.Context, req *bot.Request) (bot.Message, error) {
		return c.answer(req, req.Field(sizeField), askAction)
	}
}

// answer shows the bracket or why there is none. askAction keeps the next one as private as this one.
func (c command) answer(req *bot.Request, entry, askAction string) (bot.Message, error) {
	entry = tidy(entry)
	size, err := parseSize(entry)
	if err != nil {
		return refusal(err, entry, askAction), nil
	}
	req.StartedGame()
	return c.view(size, askAction)
}

func refusal(reason error, entry, askAction string) bot.Message {
	again := ui.Primary("Try again", bot.ControlID(name, askAction, clip(entry)))
	return bot.Message{Content: reason.Error(), Rows: []bot.Row{{again}}, Private: true}
}

func ask(showAction string) bot.Route {
	return bot.Form(func(_ context.Context, req *bot.Request) (bot.Modal, error) {
		return bot.Modal{
			ID:    bot.ControlID(name, showAction, ""),
			Title: "Seed a bracket",
			Fields: []discordgo.TextInput{{
				CustomID: sizeField, Label: "How many players? (a power of two)", Placeholder: "64, 1,024 or 2^6",
				Value: req.Argument, Style: discordgo.TextInputShort, Required: true, MaxLength: maxEntry,
			}},
		}, nil
	})
}

// suggest offers the sizes that begin with what has been typed, or else the nearest ones.
func suggest(_ context.Context, req *bot.Request) ([]*ui.Choice, error) {
	typed := tidy(req.Text(sizeField))
	n, isNumber := parseNumber(typed)
	var all, sizes []int
	for size := bracket.MinSize; size <= bracket.MaxSize; size *= 2 {
		all = append(all, size)
		begun := strings.HasPrefix(strconv.Itoa(size), typed) || strings.HasPrefix(words.Commas(size), withCommas(typed))
		if begun || isNumber && float64(size) == n {
			sizes = append(sizes, size)
		}
	}
	switch lower, upper := bracket.Nearest(n); {
	case len(sizes) > 0:
	case !isNumber:
		sizes = all
	case hasTwoReadings(typed, n):
		sizes = []int{int(n) / 1000, lower, upper}
	default:
		sizes = []int{lower, upper}
	}
	choices := make([]*ui.Choice, len(sizes))
	for i, size := range sizes {
		choices[i] = &ui.Choice{Name: strconv.Itoa(size), Value: size}
	}
	return choices, nil
}

func explain(_ context.Context, req *bot.Request) (bot.Message, error) {
	size, err := parseSize(req.Argument)
	if err != nil {
		return bot.Message{}, fmt.Errorf("no size in the button's id %q", req.Argument)
	}
	return explanation(size)
}
