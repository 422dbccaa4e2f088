package modcmd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/internal/words"
	"recess/internal/names"
	"recess/session"
)

func (c command) end(ctx context.Context, req *bot.Request) (bot.Message, error) {
	member := chosenUser(req)
	done, ended, err := c.store.EndGames(ctx, actor(req), member)
	if err != nil {
		return bot.Message{}, orUnchanged(err, user(member.ID)+" has no games here.")
	}
	text := fmt.Sprintf("Ended %s for %s", words.Count(len(ended), "game", "games"), user(member.ID))
	if removed := c.removeButtons(ctx, ended); removed > 0 {
		text += ", and took the buttons off " + words.Count(removed, "public message", "public messages")
	}
	return c.report(ctx, req, done, text+". Any buttons of those games that I can't reach no longer work.",
		"Their pets stay, and they can start a new game unless you "+req.Mention("mod mute")+" them."), nil
}

// removeButtons counts the messages that it could edit. Those include the games that
// the ended ones had lately replaced, as a flood of commands leaves behind.
func (c command) removeButtons(ctx context.Context, ended []session.Summary) (removed int) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	remove := func(message bot.MessageRef) bool {
		return ctx.Err() == nil && c.discord.RemoveControls(ctx, message, "This game has ended.") == nil
	}
	for _, game := range ended {
		started := c.starts.take(game.GuildID, game.UserID, game.Game)
		if game.MessageID != "" && remove(bot.MessageRef{ChannelID: game.ChannelID, MessageID: game.MessageID}) {
			removed++
			started = slices.DeleteFunc(started, func(s start) bool { return s.requestID == game.ID })
		}
		for _, s := range started {
			if remove(s.reply) {
				removed++
			}
		}
	}
	return removed
}

func (c command) clearNames(ctx context.Context, req *bot.Request) (bot.Message, error) {
	member := chosenUser(req)
	done, err := c.store.ClearNames(ctx, actor(req), member)
	if err != nil {
		return bot.Message{}, orUnchanged(err, user(member.ID)+" has no names to clear here.")
	}
	return c.report(ctx, req, done,
		fmt.Sprintf("Replaced %s that %s typed.", words.Count(done.Affected, "name", "names"), user(member.ID)),
		"Messages that are already posted don't change, so delete any that shouldn't stay. They can rename things again unless you "+req.Mention("mod mute")+" them."), nil
}

const serverNameField = "name"

func askToResetTerm(context.Context, *bot.Request) (bot.Modal, error) {
	return bot.Modal{
		ID:    bot.ControlID(name, actionResetTerm, ""),
		Title: "Delete all games and pets for good?",
		Fields: []discordgo.TextInput{{
			CustomID: serverNameField, Label: "Type this server's name to confirm", Placeholder: "Rules, mutes and the log stay",
			Style: discordgo.TextInputShort, Required: true, MaxLength: 200,
		}},
	}, nil
}

func (c command) resetTerm(ctx context.Context, req *bot.Request) (bot.Message, error) {
	server, err := c.discord.GuildName(ctx, req.GuildID)
	if failure, ok := errors.AsType[*bot.APIError](err); ok && failure.Temporary() {
		return bot.Message{}, bot.UserError("Nothing was deleted: Discord didn't tell me this server's name. Please try again in a moment.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	shown := "**" + bot.Escape(names.Line(server)) + "**"
	if names.Key(req.Field(serverNameField)) != names.Key(server) {
		return bot.Message{}, bot.UserError("Nothing was deleted: that isn't this server's name, which is " + shown + ". Use " + req.Mention("mod reset-term") + " to try again.")
	}
	done, err := c.store.ResetTerm(ctx, actor(req))
	if err != nil {
		return bot.Message{}, err
	}
	return c.report(ctx, req, done, "Deleted all the games, pets and counts of play in "+shown+". Its settings, mutes and log stay."), nil
}
