package modcmd

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/moderation"
	"recess/internal/words"
)

func (c command) ruleOnChannel(rule func(context.Context, moderation.Actor, moderation.Named) (moderation.Done, error)) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		chosen := chosenChannel(req)
		// No request ever matches such a rule, so allowing one would stop games everywhere.
		if found := req.Resolved.Channels[chosen.ID]; found != nil && (found.IsThread() || found.Type == discordgo.ChannelTypeGuildCategory) {
			return bot.Message{}, bot.UserError("Please choose a channel, not a thread or a category. Threads follow their parent channel.")
		}
		done, err := rule(ctx, actor(req), chosen)
		if errors.Is(err, moderation.ErrTooManyRules) {
			return bot.Message{}, bot.UserError("This server has " + words.Commas(moderation.MaxChannelRules) + " channel rules, which is the limit. Use " +
				req.Mention("mod channel reset") + ", and then set those that you still need.")
		}
		if err != nil {
			return bot.Message{}, orUnchanged(err, channel(chosen.ID)+" has that rule already. "+req.Mention("mod status")+" shows them all.")
		}
		text := "Games now run " + whereGamesRun(done.Rules.Channels) + ". Threads follow their parent channel." + howToOpenChannels(req, done.Rules.Channels)
		return c.report(ctx, req, done, text), nil
	}
}

func (c command) resetChannels(ctx context.Context, req *bot.Request) (bot.Message, error) {
	done, err := c.store.ResetChannels(ctx, actor(req))
	if err != nil {
		return bot.Message{}, orUnchanged(err, "games already run in every channel.")
	}
	return c.report(ctx, req, done, "Games now run in every channel."), nil
}

func (c command) quiet(ctx context.Context, req *bot.Request) (bot.Message, error) {
	enabled := req.Bool("enabled")
	state, effect := "off", "New games are public again, unless a player asks for a private one."
	if enabled {
		state, effect = "on", "Only its player sees a solo game. One that is already public goes on in private at its next press."
	}
	done, err := c.store.SetQuiet(ctx, actor(req), enabled)
	if err != nil {
		return bot.Message{}, orUnchanged(err, "quiet mode is already "+state+".")
	}
	return c.report(ctx, req, done, "Quiet mode is "+state+". "+effect), nil
}

func (c command) setLogChannel(ctx context.Context, req *bot.Request) (bot.Message, error) {
	chosen := chosenChannel(req)
	done, err := c.store.SetLogChannel(ctx, actor(req), chosen, kindOf(req.Resolved.Channels[chosen.ID]))
	if err != nil {
		return bot.Message{}, orUnchanged(err, "there is no log channel. To set one, give this command a `channel`.")
	}
	if chosen.ID == "" {
		return c.report(ctx, req, done, "Entries are no longer copied to a channel. "+req.Mention("mod log")+" still has them all."), nil
	}
	return c.report(ctx, req, done, "Each new entry of the log is now copied to "+channel(chosen.ID)+". Entries name students, so make sure that only staff can read it."), nil
}

// kindOf is empty for no channel.
func kindOf(found *discordgo.Channel) moderation.ChannelKind {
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
	if chosen.ID == req.GuildID { // that is the id of @everyone
		return bot.Message{}, bot.UserError("That would make every student a TA. Please choose a role that only staff have.")
	}
	const unhide = "**One more step:** Discord hides `/mod` from them, and a bot can't change that. " +
		"Open **Server Settings → Integrations**, choose this bot and then `/mod`, and allow the role."
	reply := bot.Message{Content: role(chosen.ID) + " may already moderate the games.\n" + unhide}
	switch done, err := c.store.SetRole(ctx, actor(req), chosen); {
	case err == nil:
		reply = c.report(ctx, req, done, role(chosen.ID)+" may now moderate the games, in place of any earlier role.", unhide)
	case !errors.Is(err, moderation.ErrNoChange):
		return bot.Message{}, err
	}
	reply.Rows = []bot.Row{{ui.Button("Remove the role", bot.ControlID(name, actionRemoveRole, chosen.ID))}}
	return reply, nil
}

func (c command) removeRole(ctx context.Context, req *bot.Request) (bot.Message, error) {
	done, err := c.store.RemoveRole(ctx, actor(req), req.Argument)
	if err != nil {
		return bot.Message{}, orUnchanged(err, role(req.Argument)+" is no longer the TAs' role.")
	}
	return c.report(ctx, req, done, role(req.Argument)+" may no longer moderate the games. Only "+whoMayModerate(done.Rules)+" may."), nil
}
