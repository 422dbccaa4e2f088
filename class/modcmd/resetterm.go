package modcmd

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/class"
	"recess/internal/names"
	"recess/internal/store"
	"recess/internal/words"
)

const (
	serverNameField = "name"

	saveTheGrades = "**Download this file now.** It is the only copy of the grades, and this message won't last."

	// resetTimeout is longer than a handler's usual limit, in which the largest gradebook could never be deleted.
	// The reply must still come within the 15 minutes that an interaction lasts.
	resetTimeout = 10 * time.Minute
)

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
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), resetTimeout)
	defer cancel()
	if err := c.handOverArchive(ctx, req); err != nil {
		return bot.Message{}, err
	}
	// The files are made again, since a student may have finished something while the first ones were on their way.
	var files []bot.File
	done, err := c.store.ResetTerm(ctx, class.ActorOf(req), func(tx *sql.Tx) (err error) {
		files, err = c.archive(ctx, tx, req.GuildID)
		return err
	})
	if err != nil {
		return bot.Message{}, err
	}
	deleted := words.List(slices.Concat([]string{"games"}, c.nouns.kept, []string{"counts of play"}))
	text := "Deleted all the " + deleted + " in " + shown + ", and its class list. Its settings, mutes and log stay."
	if len(files) > 0 {
		text += "\n" + saveTheGrades
	}
	reply := c.report(ctx, req, done, text)
	reply.Files = files
	return reply, nil
}

// handOverArchive fails unless Discord has the files, so that nothing is deleted that has not been handed over.
func (c command) handOverArchive(ctx context.Context, req *bot.Request) error {
	var files []bot.File
	err := store.InReport(ctx, c.db, func(tx *sql.Tx) (err error) {
		files, err = c.archive(ctx, tx, req.GuildID)
		return err
	})
	if err != nil {
		return err
	}
	if len(files) == 0 {
		return nil
	}
	err = req.ShowFirst(ctx, bot.Message{Content: "The game data is being deleted. " + saveTheGrades, Files: files})
	if err != nil {
		return bot.UserError("Nothing was deleted, because Discord didn't take the file of grades that comes first. " +
			"Please try again in a moment.")
	}
	return nil
}

func (c command) archive(ctx context.Context, tx *sql.Tx, guildID string) (all []bot.File, err error) {
	for _, game := range c.games {
		if game.Archive == nil {
			continue
		}
		files, err := game.Archive(ctx, tx, guildID)
		if err != nil {
			return nil, err
		}
		all = append(all, files...)
	}
	return all, nil
}
