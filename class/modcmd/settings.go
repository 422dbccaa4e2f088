package modcmd

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/moderation"
	"recess/internal/words"
)

// channelRule is the store's method that allows, or denies, games in a channel.
type channelRule func(context.Context, moderation.Actor, moderation.Named) (moderation.Done, error)

func (c command) setChannelRule(apply channelRule) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		chosen := chosenChannel(req)
		// No request ever matches a rule on a thread or a category, so allowing one would stop games everywhere.
		if isThreadOrCategory(req.Resolved.Channels[chosen.ID]) {
			return bot.Message{}, bot.UserError("Please choose a channel, not a thread or a category. " +
				"Threads follow their parent channel.")
		}
		done, err := apply(ctx, class.ActorOf(req), chosen)
		if errors.Is(err, moderation.ErrTooManyRules) {
			limit := words.Commas(moderation.MaxChannelRules)
			return bot.Message{}, bot.UserError("This server has " + limit + " channel rules, which is the limit. " +
				"Use " + req.Mention("mod channel reset") + ", and then set those that you still need.")
		}
		if err != nil {
			why := mentionChannel(chosen.ID) + " has that rule already. " +
				req.Mention("mod status") + " shows them all."
			return bot.Message{}, explainNoChange(err, why)
		}
		text := "Games now run " + whereGamesRun(done.Rules.Channels) + ". Threads follow their parent channel."
		return c.report(ctx, req, done, text+howToOpenChannels(req, done.Rules.Channels)), nil
	}
}

func isThreadOrCategory(channel *discordgo.Channel) bool {
	return channel != nil && (channel.IsThread() || channel.Type == discordgo.ChannelTypeGuildCategory)
}

func (c command) resetChannels(ctx context.Context, req *bot.Request) (bot.Message, error) {
	done, err := c.store.ResetChannels(ctx, class.ActorOf(req))
	if err != nil {
		return bot.Message{}, explainNoChange(err, "games already run in every channel.")
	}
	return c.report(ctx, req, done, "Games now run in every channel."), nil
}

func (c command) setQuietMode(ctx context.Context, req *bot.Request) (bot.Message, error) {
	enabled := req.Bool("enabled")
	state, effect := "off", "New games are public again, unless a player asks for a private one."
	if enabled {
		state = "on"
		effect = "Only its player sees a solo game. One that is already public goes on in private at its next press."
	}
	done, err := c.store.SetQuiet(ctx, class.ActorOf(req), enabled)
	if err != nil {
		return bot.Message{}, explainNoChange(err, "quiet mode is already "+state+".")
	}
	return c.report(ctx, req, done, "Quiet mode is "+state+". "+effect), nil
}

func (c command) setLogChannel(ctx context.Context, req *bot.Request) (bot.Message, error) {
	chosen := chosenChannel(req)
	done, err := c.store.SetLogChannel(ctx, class.ActorOf(req), chosen, channelKindOf(req.Resolved.Channels[chosen.ID]))
	if err != nil {
		const why = "there is no log channel. To set one, give this command a `channel`."
		return bot.Message{}, explainNoChange(err, why)
	}
	text := "Entries are no longer copied to a channel. " + req.Mention("mod log") + " still has them all."
	if chosen.ID != "" {
		text = "Each new entry of the log is now copied to " + mentionChannel(chosen.ID) + ". " +
			"Entries name students, so make sure that only staff can read it."
	}
	return c.report(ctx, req, done, text), nil
}

// channelKindOf tells a channel from the two kinds of thread. The kind is empty if no channel was found.
func channelKindOf(found *discordgo.Channel) moderation.ChannelKind {
	switch {
	case found == nil:
		return ""
	case found.Type == discordgo.ChannelTypeGuildPrivateThread:
		return moderation.PrivateThread
	case found.IsThread():
		return moderation.Thread
	default:
		return moderation.Channel
	}
}

func (c command) setRole(ctx context.Context, req *bot.Request) (bot.Message, error) {
	chosen := chosenRole(req)
	if chosen.ID == req.GuildID { // the role @everyone has the server's id
		return bot.Message{}, bot.UserError("That would make every student a TA. " +
			"Please choose a role that only staff have.")
	}
	const howToUnhide = "**One more step:** Discord hides `/mod`, `/assign` and `/gradebook` from them, and a bot " +
		"can't change that. Open **Server Settings → Integrations**, choose this bot, and allow the role for each."
	role := mentionRole(chosen.ID)
	done, err := c.store.SetRole(ctx, class.ActorOf(req), chosen)
	var reply bot.Message
	switch {
	case err == nil:
		text := role + " may now moderate the games, in place of any earlier role. " +
			"They can also see and change the class list, with its IDs and emails."
		reply = c.report(ctx, req, done, text, howToUnhide)
	case errors.Is(err, moderation.ErrNoChange):
		reply.Content = role + " may already moderate the games.\n" + howToUnhide
	default:
		return bot.Message{}, err
	}
	reply.Rows = []bot.Row{{ui.Button("Remove the role", bot.ControlID(name, actionRemoveRole, chosen.ID))}}
	return reply, nil
}

func (c command) removeRole(ctx context.Context, req *bot.Request) (bot.Message, error) {
	done, err := c.store.RemoveRole(ctx, class.ActorOf(req), req.Argument)
	if err != nil {
		return bot.Message{}, explainNoChange(err, mentionRole(req.Argument)+" is no longer the TAs' role.")
	}
	text := mentionRole(req.Argument) + " may no longer moderate the games. Only " +
		whoMayModerate(done.Rules) + " may."
	return c.report(ctx, req, done, text), nil
}
