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

type command struct {
	store   *moderation.Store
	db      *store.DB
	staff   class.Staff
	discord bot.Messenger
	nouns   gameNouns
	starts  recentStarts
}

func (c command) routes() bot.Command {
	forTA := func(handle bot.Handler) bot.Route { return bot.Private(withCheck(c.requireTA, handle)) }
	return bot.Command{
		Definition: definition(),
		Unguarded:  true,
		OpenTo: func(ctx context.Context, req *bot.Request) bool {
			return req.GuildID != "" && c.requireTA(ctx, req) == nil
		},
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
			"role":          bot.Private(withCheck(requireManager, c.setRole)),
			"reset-term":    bot.Form(withCheck(requireManager, askToResetTerm)),
		},
		Controls: map[string]bot.Route{
			actionGames:      bot.Redraw(withCheck(c.requireTA, c.listGames)).Heavy(),
			actionLog:        bot.Redraw(withCheck(c.requireTA, c.showLog)),
			actionDownload:   forTA(c.downloadLog).Heavy(),
			actionRemoveRole: bot.Redraw(withCheck(requireManager, c.removeRole)),
			actionResetTerm:  bot.Private(withCheck(requireManager, c.resetTerm)),
		},
		Suggest: withCheck(c.requireTA, suggestDurations),
	}
}

// requestFunc is a handler with any kind of result: a message, a modal or suggestions.
type requestFunc[T any] = func(context.Context, *bot.Request) (T, error)

// withCheck tests the user's rights before each run of a handler. That Discord hides the command is not enough:
// admins can unhide it, and its buttons and forms outlast the rights of whoever opened them.
func withCheck[T any](require func(context.Context, *bot.Request) error, run requestFunc[T]) requestFunc[T] {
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
	if bot.Grants(req.Permissions, discordgo.PermissionManageServer) {
		return nil
	}
	return bot.UserError("That needs the Manage Server permission. Please ask an admin of this server.")
}

func actorOf(req *bot.Request) moderation.Actor {
	user := moderation.Named{ID: req.UserID, Name: names.OneLine(req.Username)}
	return moderation.Actor{GuildID: req.GuildID, Named: user}
}

func chosenUser(req *bot.Request) moderation.Named {
	user := moderation.Named{ID: req.Text("user")}
	if found := req.Resolved.Users[user.ID]; found != nil {
		user.Name = names.OneLine(found.Username)
	}
	return user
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
