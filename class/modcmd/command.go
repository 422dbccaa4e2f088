// Package modcmd is /mod, and the guard that tells students of its rules.
package modcmd

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/class"
	"recess/class/moderation"
	"recess/internal/names"
)

// These words are in the buttons of old messages. None names a server: a press acts on the one that it comes from.
const (
	name = "mod"

	actionGames      = "games"
	actionLog        = "log"
	actionDownload   = "download"
	actionRemoveRole = "remove-role"
	actionResetTerm  = "reset-term"
)

type command struct {
	store   *moderation.Store
	staff   class.Staff
	discord bot.Messenger
	nouns   gameNouns
	starts  starts
}

func (c command) routes() bot.Command {
	forTA := func(handle bot.Handler) bot.Route { return bot.Private(checked(c.requireTA, handle)) }
	return bot.Command{
		Definition: definition(),
		Unguarded:  true,
		OpenTo: func(ctx context.Context, req *bot.Request) bool {
			return req.GuildID != "" && c.requireTA(ctx, req) == nil
		},
		Slash: map[string]bot.Route{
			"status":        forTA(c.status),
			"channel allow": forTA(c.ruleOnChannel(c.store.AllowChannel)),
			"channel deny":  forTA(c.ruleOnChannel(c.store.DenyChannel)),
			"channel reset": forTA(c.resetChannels),
			"mute":          forTA(c.mute),
			"unmute":        forTA(c.unmute),
			"pause":         forTA(c.pause),
			"resume":        forTA(c.resume),
			"quiet":         forTA(c.quiet),
			"games":         forTA(c.games).Heavy(),
			"end":           forTA(c.end),
			"clear-names":   forTA(c.clearNames),
			"log":           forTA(c.log),
			"log-channel":   forTA(c.setLogChannel),
			"role":          bot.Private(checked(requireManager, c.setRole)),
			"reset-term":    bot.Form(checked(requireManager, askToResetTerm)),
		},
		Controls: map[string]bot.Route{
			actionGames:      bot.Redraw(checked(c.requireTA, c.games)).Heavy(),
			actionLog:        bot.Redraw(checked(c.requireTA, c.log)),
			actionDownload:   forTA(c.download).Heavy(),
			actionRemoveRole: bot.Redraw(checked(requireManager, c.removeRole)),
			actionResetTerm:  bot.Private(checked(requireManager, c.resetTerm)),
		},
		Suggest: checked(c.requireTA, suggestDurations),
	}
}

// checked tests the user's rights each time. That Discord hides the command is not enough:
// admins can unhide it, and its buttons and forms outlast the rights of whoever opened them.
func checked[T any](require func(context.Context, *bot.Request) error, run func(context.Context, *bot.Request) (T, error)) func(context.Context, *bot.Request) (T, error) {
	return func(ctx context.Context, req *bot.Request) (none T, err error) {
		if req.GuildID == "" {
			return none, bot.UserError("Use `/mod` in the server that you want to moderate.")
		}
		if err := require(ctx, req); err != nil {
			return none, err
		}
		return run(ctx, req)
	}
}

func (c command) requireTA(ctx context.Context, req *bot.Request) error {
	if isTA, err := c.staff.IsTA(ctx, req); isTA || err != nil {
		return err
	}
	rules, err := c.store.Rules(ctx, req.GuildID)
	if err != nil {
		return err
	}
	return bot.UserError("Only TAs can do that: " + whoMayModerate(rules) + ".")
}

func requireManager(_ context.Context, req *bot.Request) error {
	if bot.Grants(req.Permissions, discordgo.PermissionManageServer) {
		return nil
	}
	return bot.UserError("That needs the Manage Server permission. Please ask an admin of this server.")
}

func actor(req *bot.Request) moderation.Actor {
	return moderation.Actor{GuildID: req.GuildID, Named: moderation.Named{ID: req.UserID, Name: names.OneLine(req.Username)}}
}

func chosenUser(req *bot.Request) moderation.Named {
	user := moderation.Named{ID: req.Text("user")}
	if found := req.Resolved.Users[user.ID]; found != nil {
		user.Name = names.OneLine(found.Username)
	}
	return user
}

// chosenChannel is zero if the option was left out.
func chosenChannel(req *bot.Request) moderation.Named {
	channel := moderation.Named{ID: req.Text("channel")}
	if found := req.Resolved.Channels[channel.ID]; found != nil {
		channel.Name = names.OneLine(found.Name)
	}
	return channel
}

func chosenRole(req *bot.Request) moderation.Named {
	role := moderation.Named{ID: req.Text("role")}
	if found := req.Resolved.Roles[role.ID]; found != nil {
		role.Name = names.OneLine(found.Name)
	}
	return role
}
