package modcmd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"recess/bot"
	"recess/internal/words"
	"recess/session"
)

const (
	editsAtOnce = 8
	editingTime = 10 * time.Second
)

func (c command) end(ctx context.Context, req *bot.Request) (bot.Message, error) {
	member := chosenUser(req)
	started := c.starts.of(req.GuildID, member.ID) // read first, so that a game begun after the end keeps its buttons
	done, ended, err := c.store.EndGames(ctx, actor(req), member, len(started) > 0)
	if err != nil {
		return bot.Message{}, orUnchanged(err, user(member.ID)+" has no games here.")
	}
	text := fmt.Sprintf("Ended %s for %s.", words.Count(len(ended), "game", "games"), user(member.ID))
	if len(ended) == 0 {
		text = user(member.ID) + " had no game left to end."
	}
	removed, left := c.removeButtons(ctx, ended, started)
	if removed > 0 {
		text += " I took the buttons off " + words.Count(removed, "public message", "public messages") + "."
	}
	if left > 0 {
		text += " Discord was too slow for " + words.Count(left, "message", "messages") + ", so please run this again."
	}
	return c.report(ctx, req, done, text, "The buttons of an ended game no longer work, even where they still show. "+
		"Their "+c.nouns.kept+" stay, and they can start a new game unless you "+req.Mention("mod mute")+" them."), nil
}

// removeButtons edits the messages of the ended games, and of all that the member has started
// lately, which is what a flood of commands leaves. It counts those that are left for another try.
func (c command) removeButtons(ctx context.Context, ended []session.Summary, started []start) (removed, left int) {
	ctx, cancel := context.WithTimeout(ctx, editingTime)
	defer cancel()
	var edited, putOff atomic.Int64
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
			started = slices.DeleteFunc(started, func(s start) bool { return s.requestID == game.ID })
		}
	}
	var edits errgroup.Group
	edits.SetLimit(editsAtOnce)
	for _, s := range started {
		edits.Go(func() error {
			if failure, ok := errors.AsType[*bot.APIError](remove(s.reply)); ok && failure.Temporary() {
				putOff.Add(1)
			} else {
				c.starts.forget(s.requestID)
			}
			return nil
		})
	}
	_ = edits.Wait() // none fails
	return int(edited.Load()), int(putOff.Load())
}
