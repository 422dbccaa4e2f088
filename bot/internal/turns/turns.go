// Package turns ties the buttons of a game to its session.
package turns

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"recess/bot"
	"recess/session"
)

// Player is who made a request, and where.
func Player(req *bot.Request) session.Player {
	return session.Player{GuildID: req.GuildID, UserID: req.UserID, ChannelID: req.ChannelID, MessageID: req.PublicMessageID()}
}

// ButtonID makes the id of a button that is shown with a session at ref.
func ButtonID(command, action string, ref session.Ref) string {
	return bot.ControlID(command, action, ref.OwnerID+":"+ref.ID+":"+strconv.FormatInt(ref.Revision, 10))
}

// Handler answers a press on a button that ButtonID made.
type Handler func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error)

// Route redraws the pressed message with what handle returns, and answers for it
// when the session is someone else's or is gone. start is the command that starts a new one.
func Route(start string, handle Handler) bot.Route {
	return bot.Redraw(func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		ref, err := parseRef(req.Argument)
		if err != nil {
			return bot.Message{}, err
		}
		message, err := handle(ctx, req, ref)
		switch {
		case errors.Is(err, session.ErrNotOwner):
			return bot.Note(fmt.Sprintf("This game is <@%s>'s. Start your own with %s.", ref.OwnerID, req.Mention(start))), nil
		case errors.Is(err, session.ErrReplaced):
			return bot.Message{Content: fmt.Sprintf("This game was replaced by a newer one. Carry on there, or start afresh with %s.", req.Mention(start))}, nil
		case errors.Is(err, session.ErrEnded):
			return bot.Message{Content: fmt.Sprintf("This game has ended: it was quit, ended by a TA, or left idle for too long. Start a new one with %s.", req.Mention(start))}, nil
		}
		return message, err
	})
}

func parseRef(argument string) (session.Ref, error) {
	owner, rest, _ := strings.Cut(argument, ":")
	id, number, _ := strings.Cut(rest, ":")
	revision, err := strconv.ParseInt(number, 10, 64)
	if err != nil {
		return session.Ref{}, fmt.Errorf("read a button's id: %w", err)
	}
	return session.Ref{OwnerID: owner, ID: id, Revision: revision}, nil
}
