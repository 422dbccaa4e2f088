// Package privacycmd is /privacy, with which anyone takes or deletes their data.
package privacycmd

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/moderation"
	"recess/internal/privacy"
	"recess/internal/words"
)

// These words are in the buttons of old messages. The buttons name no user: they act for whoever presses them.
const (
	name = "privacy"

	actionDelete = "delete"
	actionKeep   = "keep"
)

const whomToTell = "To report a problem or ask about your data, tell your server's TAs, who can reach whoever hosts this bot."

func whatStays() string {
	return "A mute that is in force stays until it ends. The moderation log drops your id and name after " + words.SpellDuration(moderation.ForgetAfter) +
		". Messages that are already in Discord stay there.\n" + whomToTell
}

type command struct {
	data *privacy.Data
	// keptThings lists what the games keep, as in "pets and gardens".
	keptThings string
}

// newCommand returns the command.
func newCommand(data *privacy.Data, keptThings string) bot.Command {
	c := command{data: data, keptThings: keptThings}
	return bot.Command{
		Definition: &discordgo.ApplicationCommand{
			Name: name, Description: "See or delete what Recess stores about you",
			Options: []*ui.Option{
				ui.Subcommand("export", "Get a file of everything that is stored about you"),
				ui.Subcommand("delete", "Delete your data in every server (asks first)"),
			},
		},
		Unguarded: true,
		Slash:     map[string]bot.Route{"export": bot.Private(c.export).Heavy(), "delete": bot.Private(c.askToDelete)},
		// A deletion must not be Heavy: it waits for the member's earlier moves, which may need their heavy turn.
		Controls: map[string]bot.Route{actionDelete: bot.Redraw(c.delete), actionKeep: bot.Redraw(keep)},
	}
}

func (c command) export(ctx context.Context, req *bot.Request) (bot.Message, error) {
	data, err := c.data.Export(ctx, req.UserID)
	if err != nil {
		return bot.Message{}, err
	}
	return bot.Download(
		"This is everything that Recess stores about you, in every server. Each part of the file says what it holds. To delete your data, use "+req.Mention("privacy delete")+".\n"+whomToTell,
		bot.File{Name: "recess-data.json", ContentType: "application/json", Data: data})
}

func (c command) askToDelete(_ context.Context, req *bot.Request) (bot.Message, error) {
	return bot.Message{
		Content: "Delete all your data, in **every server**? That covers your games, your " + c.keptThings + ", and any account on the website. In results that you share with others, you become an anonymous entrant. This can't be undone. " +
			req.Mention("privacy export") + " gives you a copy first.\n" + whatStays(),
		Rows: ui.ConfirmOrKeep("Delete", bot.ControlID(name, actionDelete, ""), bot.ControlID(name, actionKeep, "")),
	}, nil
}

func (c command) delete(ctx context.Context, req *bot.Request) (bot.Message, error) {
	if err := c.data.Delete(ctx, req.UserID); err != nil {
		return bot.Message{}, err
	}
	return bot.Message{Content: "Your data has been deleted, in every server.\n" + whatStays()}, nil
}

func keep(context.Context, *bot.Request) (bot.Message, error) {
	return bot.Message{Content: "Nothing was deleted."}, nil
}
