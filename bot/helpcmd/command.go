package helpcmd

import (
	"log/slog"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// These words are in the controls of old messages, so they must not change.
const (
	name = "help"

	actionOpen        = "open"
	actionPick        = "pick"
	actionTurn        = "turn"
	actionFirstScreen = "page"
)

// checkTimeout limits the checks of a reader's rights and set-up, so that /help answers even if the database does not.
const checkTimeout = 4 * time.Second

type command struct {
	log       *slog.Logger
	described []bot.Command
	setup     []Step
}

// New returns a /help that describes some commands, and shows TAs the steps of their set-up.
func New(log *slog.Logger, commands []bot.Command, setup []Step) bot.Command {
	c := command{log: log, described: commands, setup: setup}
	return bot.Command{
		Definition: &discordgo.ApplicationCommand{Name: name, Description: "Start a game, or look up any command"},
		Unguarded:  true,
		Slash:      map[string]bot.Route{"": bot.Private(c.showFirstScreen)},
		Controls: map[string]bot.Route{
			actionOpen:        bot.Private(c.showPicked),
			actionPick:        bot.Redraw(c.showPicked),
			actionTurn:        bot.Redraw(c.turnPage),
			actionFirstScreen: bot.Redraw(c.showFirstScreen),
		},
	}
}
