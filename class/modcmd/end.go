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
	"recess/class"
	"recess/internal/words"
	"recess/session"
)

const (
	editsAtOnce    = 8
	editingTimeout = 10 * time.Second
)

func (c command) endGames(ctx context.Context, req *bot.Request) (bot.Message, error) {
	member := class.ChosenUser(req, "user")
	// The starts are read first, so that a game begun after the end keeps its buttons.
	started := c.starts.byMember(req.GuildID, member.ID)
	done, ended, err := c.store.EndGames(ctx, class.ActorOf(req), member, len(started) > 0)
	if err != nil {
		return bot.Message{}, explainNoChange(err, mentionUser(member.ID)+" has no games here.")
	}
	text := fmt.Sprintf("Ended %s for %s.", words.Count(len(ended), "game", "games"), mentionUser(member.ID))
	if len(ended) == 0 {
		text = mentionUser(member.ID) + " had no game left to end."
	}
	removed, left := c.removeButtons(ctx, ended, started)
	if removed > 0 {
		text += " I took the buttons off " + words.Count(removed, "public message", "public messages") + "."
	}
	if left > 0 {
		text += " Discord was too slow for " + words.Count(left, "message", "messages") + ", so please run this again."
	}
	effects := words.Join(" ",
		"The buttons of an ended game no longer work, even where they still show.",
		c.nouns.keptSentence("Their %s stay."),
		"They can start a new game unless you "+req.Mention("mod mute")+" them.")
	return c.report(ctx, req, done, text, effects), nil
}

// removeButtons edits the messages of the ended games, and of every game that the member has started lately, which
// is what a flood of commands leaves. It counts the messages that it edited, and the messages left for another try.
func (c command) removeButtons(ctx context.Context, ended []session.Summary, started []start) (removed, left int) {
	ctx, cancel := context.WithTimeout(ctx, editingTimeout)
	defer cancel()
	var edited, postponed atomic.Int64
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
		if game.MessageID == "" {
			continue
		}
		if err := remove(bot.MessageRef{ChannelID: game.ChannelID, MessageID: game.MessageID}); err != nil {
			continue // the command's token may still reach the message
		}
		c.starts.forget(game.ID)
		started = slices.DeleteFunc(started, func(s start) bool { return s.requestID == game.ID })
	}
	var edits errgroup.Group
	edits.SetLimit(editsAtOnce)
	for _, s := range started {
		edits.Go(func() error {
			if isTemporary(remove(s.reply)) {
				postponed.Add(1)
			} else {
				c.starts.forget(s.requestID)
			}
			return nil
		})
	}
	_ = edits.Wait() // no goroutine returns an error
	return int(edited.Load()), int(postponed.Load())
}

// isTemporary reports whether a call to Discord failed in a way that another try may mend.
func isTemporary(err error) bool {
	failure, ok := errors.AsType[*bot.APIError](err)
	return ok && failure.Temporary()
}
