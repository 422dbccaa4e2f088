package modcmd

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/internal/names"
)

const serverNameField = "name"

func askToResetTerm(context.Context, *bot.Request) (bot.Modal, error) {
	return bot.Modal{
		ID:    bot.ControlID(name, actionResetTerm, ""),
		Title: "Delete all game data here for good?",
		Fields: []discordgo.TextInput{{
			CustomID: serverNameField, Label: "Type this server's name to confirm", Placeholder: "Everything that students made goes. Rules, mutes and the log stay",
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
	shown := boldServer(server)
	if names.Key(req.Field(serverNameField)) != names.Key(server) {
		return bot.Message{}, bot.UserError("Nothing was deleted: that isn't this server's name, which is " + shown + ". Use " + req.Mention("mod reset-term") + " to try again.")
	}
	done, err := c.store.ResetTerm(ctx, actor(req))
	if err != nil {
		return bot.Message{}, err
	}
	return c.report(ctx, req, done, "Deleted all the games and counts of play in "+shown+", with its "+c.nouns.kept+". Its settings, mutes and log stay."), nil
}
