// Package accountcmd is /account, which gives a student a one-time link to set their password for the website.
// It has no buttons, and so no control ids.
package accountcmd

import (
	"context"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/web"
	"recess/web/accounts"
)

type command struct {
	accounts *accounts.Store
}

// Feature is /account, with the tables and the chore of the website's accounts, and questions on its login.
func Feature(store *accounts.Store) class.Feature {
	return class.Feature{
		Name:      "account",
		Commands:  []bot.Command{newCommand(store)},
		Tables:    store.Tables(),
		Questions: loginDesign().Forms(),
		Chores:    []class.Chore{class.Hourly("delete expired logins", store.DeleteExpired)},
	}
}

// newCommand makes /account. It works during a mute, since the owner of a stolen password must be able to reset it.
func newCommand(store *accounts.Store) bot.Command {
	return bot.Command{
		Definition: &discordgo.ApplicationCommand{
			Name:        "account",
			Description: "Get a link to set or reset your password for the website",
		},
		Unguarded: true,
		Slash:     map[string]bot.Route{"": bot.Private(command{accounts: store}.sendLink)},
	}
}

func (c command) sendLink(ctx context.Context, req *bot.Request) (bot.Message, error) {
	if req.Site == "" {
		return bot.Note("The website is off, so there are no accounts. " +
			"Whoever hosts Recess can turn it on with the setting `HTTP_ADDR`."), nil
	}
	token, err := c.accounts.NewLink(ctx, req.UserID, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	account, err := c.accounts.AccountForLink(ctx, token)
	if err != nil {
		return bot.Message{}, err
	}
	purpose := "On the website you can play with a keyboard and a mouse, or on a projector. " +
		"Choose a username and a password here:"
	var login string
	if account.Username != "" {
		purpose = "Your username is " + ui.Bold(account.Username) + ". " +
			"To choose a new password, and log out everywhere else, go here:"
		login = "If you know your password, just " + req.Site.Link("log in", "/login") + "."
	}
	warning := fmt.Sprintf("The link works once, for %d minutes. ", accounts.LinkLife/time.Minute) +
		"**Don't share it**: whoever has it can take your account. Never type your password into Discord."
	link := string(req.Site) + web.AccountPath(token)
	// Discord previews a link in a message's content, but not a link in an embed.
	return ui.Embed(bot.Card("Your account", purpose+"\n"+link, warning, login)), nil
}
