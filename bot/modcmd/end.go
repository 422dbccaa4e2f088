package modcmd

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"recess/bot"
	"recess/bot/internal/words"
	"recess/session"
)

const (
	editsAtOnce = 8
	editingTime = 10 * time.Second
)

func (c command) end(ctx context.Context, req *bot.Request) (bot.Message, error) {
	member := chosenUser(req)
	done, ended, err := c.store.EndGames(ctx, actor(req), member, len(c.starts.of(req.GuildID, member.ID)) > 0)
	if err != nil {
		return bot.Message{}, orUnchanged(err, user(member.ID)+" has no games here.")
	}
	text := fmt.Sprintf("Ended %s for %s.", words.Count(len(ended), "game", "games"), user(member.ID))
	if len(ended) == 0 {
		text = user(member.ID) + " had no game left to end."
	}
	removed, left := c.removeButtons(ctx, req.GuildID, member.ID, ended)
	if removed > 0 {
		text += " I took the buttons off " + words.Count(removed, "public message", "public messages") + "."
	}
	if left > 0 {
		text += " Discord was too slow for " + words.Count(left, "message", "messages") + ", so please run this again."
	}
	return c.report(ctx, req, done, text, "The buttons of an ended game no longer work, even where they still show. "+
		"Pets stay, and they can start a new game unless you "+req.Mention("mod mute")+" them."), nil
}

// removeButtons edits the messages of the ended games, and of all that the member has started
// lately, which is what a flood of commands leaves. It counts those that are left for another try.
func (c command) removeButtons(ctx context.Context, guildID, userID string, ended []session.Summary) (removed, left int) {
	ctx, cancel := context.WithTimeout(ctx, editingTime)
	defer cancel()
	var edited atomic.Int64
	remove := func(message bot.MessageRef) error {
		if err := ctx.Err(); err != nil {
			return &bot.APIError{Reason: err.Error(), Unsent: true}
		}
		err := c.discord.RemoveControls(ctx, message, "This game has ended.")
		if err == nil {
			edited.Add(1)
		}
		return err
	}

	for _, game := range ended {
		if game.MessageID != "" && remove(bot.MessageRef{ChannelID: game.ChannelID, MessageID: game.MessageID}) == nil {
			c.starts.forget(game.ID)
		}
	}
	var edits errgroup.Group
	edits.SetLimit(editsAtOnce)
	for _, started := range c.starts.of(guildID, userID) {
		edits.Go(func() error {
			if failure, ok := errors.AsType[*bot.APIError](remove(started.reply)); !ok || !failure.Temporary() {
				c.starts.forget(started.requestID)
			}
			return nil
		})
	}
	_ = edits.Wait() // none fails
	return int(edited.Load()), len(c.starts.of(guildID, userID))
}
