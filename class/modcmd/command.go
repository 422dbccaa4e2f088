package modcmd

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/class"
	"recess/class/moderation"
	"recess/internal/names"
	"recess/internal/store"
)

// These words are in the buttons of old messages, so they must not change.
const (
	name = "mod"

	actionGames      = "games"
	actionLog        = "log"
	actionDownload   = "download"
	actionRemoveRole = "remove-role"
	actionResetTerm  = "reset-term"
)

const errOutsideServer bot.UserError = "Use `/mod` in the server that you want to moderate."

type command struct {
	store   *moderation.Store
	db      *store.DB
	staff   class.Staff
	discord bot.Messenger
	nouns   gameNouns
	starts  recentStarts
	welcome WelcomeCard
	games   []class.Feature
}

func (c command) routes() bot.Command {
	forTA := func(handle bot.Handler) bot.Route { return bot.Private(bot.WithCheck(c.requireTA, handle)) }
	return bot.Command{
		Definition: definition(),
		Unguarded:  true,
		OpenTo:     c.openTo,
		Slash: map[string]bot.Route{
			"status":        forTA(c.showStatus),
			"channel allow": forTA(c.setChannelRule(c.store.AllowChannel)),
			"channel deny":  forTA(c.setChannelRule(c.store.DenyChannel)),
			"channel reset": forTA(c.resetChannels),
			"mute":          forTA(c.mute),
			"unmute":        forTA(c.unmute),
			"pause":         forTA(c.pause),
			"resume":        forTA(c.resume),
			"quiet":         forTA(c.setQuietMode),
			"games":         forTA(c.listGames).Heavy(),
			"end":           forTA(c.endGames),
			"clear-names":   forTA(c.clearNames),
			"log":           forTA(c.showLog),
			"log-channel":   forTA(c.setLogChannel),
			"welcome":       bot.Public(bot.WithCheck(c.requireTA, c.postWelcome)).Shared(),
			"role":          bot.Private(bot.WithCheck(requireManager, c.setRole)),
			"reset-term":    bot.Form(bot.WithCheck(requireManager, askToResetTerm)),
		},
		Controls: map[string]bot.Route{
			actionGames:      bot.Redraw(bot.WithCheck(c.requireTA, c.listGames)).Heavy(),
			actionLog:        bot.Redraw(bot.WithCheck(c.requireTA, c.showLog)),
			actionDownload:   forTA(c.downloadLog).Heavy(),
			actionRemoveRole: bot.Redraw(bot.WithCheck(requireManager, c.removeRole)),
			actionResetTerm:  bot.Private(bot.WithCheck(requireManager, c.resetTerm)),
		},
		Suggest: bot.WithCheck(c.requireTA, suggestDurations),
	}
}

// openTo tells /help which subcommands would pass their checks.
func (c command) openTo(ctx context.Context, req *bot.Request) func(subcommand string) bool {
	isTA := c.requireTA(ctx, req) == nil
	isManager := requireManager(ctx, req) == nil
	return func(subcommand string) bool {
		if subcommand == "role" || subcommand == "reset-term" {
			return isTA && isManager
		}
		return isTA
	}
}

func (c command) requireTA(ctx context.Context, req *bot.Request) error {
	if req.GuildID == "" {
		return errOutsideServer
	}
	isTA, err := c.staff.IsTA(ctx, req)
	if err != nil {
		return err
	}
	if isTA {
		return nil
	}
	rules, err := c.store.Rules(ctx, req.GuildID)
	if err != nil {
		return err
	}
	return bot.UserError("Only TAs can do that: " + whoMayModerate(rules) + ".")
}

func requireManager(_ context.Context, req *bot.Request) error {
	if req.GuildID == "" {
		return errOutsideServer
	}
	if bot.Grants(req.Permissions, discordgo.PermissionManageServer) {
		return nil
	}
	return bot.UserError("That needs the Manage Server permission. Please ask an admin of this server.")
}

// chosenChannel reads the option channel. The result is zero if the TA left the option out.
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
