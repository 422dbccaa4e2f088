// Package privacycmd is /privacy, with which anyone downloads or deletes their data. Package privacy does the work.
//
// # Formats that must last
//
// Buttons stay on old messages, so a later version has to read these ids. They name no user: each acts for whoever
// presses it.
//
//	privacy:delete:
//	privacy:keep:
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

// These words are in the buttons of old messages, so they must not change.
const (
	name = "privacy"

	actionDelete = "delete"
	actionKeep   = "keep"
)

const whomToTell = "To report a problem or ask about your data, " +
	"tell your server's TAs, who can reach whoever hosts this bot."

func whatStays() string {
	return "A class list is your TAs' record, so it keeps your row, with any extension or excuse, " +
		"but no longer your link to it. " +
		"A mute that is in force stays until it ends. " +
		"The moderation log drops your id and name after " + words.SpellDuration(moderation.ForgetAfter) + ". " +
		"Messages that are already in Discord stay there.\n" + whomToTell
}

type command struct {
	data *privacy.Data
	// keptThings names what the games keep all term, such as "pets" and "gardens".
	keptThings []string
}

func newCommand(data *privacy.Data, keptThings []string) bot.Command {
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
		Slash: map[string]bot.Route{
			"export": bot.Private(c.export).Heavy(),
			"delete": bot.Private(c.askToDelete),
		},
		// A deletion must not be Heavy: it waits for the member's earlier moves, which may need their heavy turn.
		Controls: map[string]bot.Route{actionDelete: bot.Redraw(c.delete), actionKeep: bot.Redraw(keep)},
	}
}

func (c command) export(ctx context.Context, req *bot.Request) (bot.Message, error) {
	data, err := c.data.Export(ctx, req.UserID)
	if err != nil {
		return bot.Message{}, err
	}
	about := "This is everything that Recess stores about you, in every server. " +
		"Each part of the file says what it holds. " +
		"To delete your data, use " + req.Mention("privacy delete") + ".\n" + whomToTell
	return bot.Download(about, bot.File{Name: "recess-data.json", ContentType: "application/json", Data: data})
}

func (c command) askToDelete(_ context.Context, req *bot.Request) (bot.Message, error) {
	covered := words.List(append([]string{"games"}, c.keptThings...))
	question := "Delete all your data, in **every server**? " +
		"That covers your " + covered + ", your links to class lists, and any account on the website. " +
		"**Your grades for homework go too**, and your TAs see “deleted by the student” in their place. " +
		"In results that you share with others, you become an anonymous entrant. This can't be undone. " +
		req.Mention("privacy export") + " gives you a copy first.\n" + whatStays()
	buttons := ui.ConfirmOrKeep("Delete", bot.ControlID(name, actionDelete, ""), bot.ControlID(name, actionKeep, ""))
	return bot.Message{Content: question, Rows: buttons}, nil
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
