package modcmd

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/class"
	"recess/internal/names"
	"recess/internal/words"
)

const serverNameField = "name"

func askToResetTerm(context.Context, *bot.Request) (bot.Modal, error) {
	return bot.Modal{
		ID:    bot.ControlID(name, actionResetTerm, ""),
		Title: "Delete all game data here for good?",
		Fields: []discordgo.TextInput{{
			CustomID:    serverNameField,
			Label:       "Type this server's name to confirm",
			Placeholder: "The class list and all that students made go. Rules, mutes and the log stay",
			Style:       discordgo.TextInputShort,
			Required:    true,
			MaxLength:   200,
		}},
	}, nil
}

func (c command) resetTerm(ctx context.Context, req *bot.Request) (bot.Message, error) {
	server, err := c.discord.GuildName(ctx, req.GuildID)
	if isTemporary(err) {
		return bot.Message{}, bot.UserError("Nothing was deleted: Discord didn't tell me this server's name. " +
			"Please try again in a moment.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	shown := boldServerName(server)
	if names.Key(req.Field(serverNameField)) != names.Key(server) {
		return bot.Message{}, bot.UserError("Nothing was deleted: that isn't this server's name, which is " +
			shown + ". Use " + req.Mention("mod reset-term") + " to try again.")
	}
	done, err := c.store.ResetTerm(ctx, class.ActorOf(req))
	if err != nil {
		return bot.Message{}, err
	}
	deleted := words.List(slices.Concat([]string{"games"}, c.nouns.kept, []string{"counts of play"}))
	text := "Deleted all the " + deleted + " in " + shown + ", and its class list. Its settings, mutes and log stay."
	return c.report(ctx, req, done, text), nil
}
