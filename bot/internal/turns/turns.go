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

// FreeID makes the id of a control that acts on the present state. It carries no
// revision, so it stays the same from one redraw to the next. Detail returns detail.
func FreeID(command, action string, ref session.Ref, detail string) string {
	return bot.ControlID(command, action, ref.OwnerID+":"+ref.ID+"::"+detail)
}

// Detail returns what FreeID was given.
func Detail(req *bot.Request) string {
	_, detail, _ := strings.Cut(req.Argument, "::")
	return detail
}

// Handler answers a press on a control that ButtonID or FreeID made.
type Handler func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error)

// Route redraws the pressed message with what handle returns, and answers for it
// when the session is someone else's or is gone. start is the command that starts a new one.
func Route(start string, handle Handler) bot.Route {
	return bot.Redraw(func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		ref, err := refOf(req)
		if err != nil {
			return bot.Message{}, err
		}
		message, err := handle(ctx, req, ref)
		switch {
		case errors.Is(err, session.ErrNotOwner):
			return bot.Message{}, notYours(req, ref, start)
		case errors.Is(err, session.ErrReplaced):
			return bot.Message{Content: fmt.Sprintf("This game was replaced by a newer one. Carry on there, or start afresh with %s.", req.Mention(start))}, nil
		case errors.Is(err, session.ErrEnded):
			return bot.Message{Content: fmt.Sprintf("This game has ended: it was quit, ended by a TA, or left idle for too long. Start a new one with %s.", req.Mention(start))}, nil
		}
		return message, err
	})
}

// Load returns the session of a control that opens a modal, and so has no Route. It refuses someone else's as Route does.
func Load[State any](ctx context.Context, games session.Game[State], req *bot.Request, start string) (session.Session[State], error) {
	ref, err := refOf(req)
	if err != nil {
		return session.Session[State]{}, err
	}
	s, err := games.Load(ctx, Player(req), ref)
	if errors.Is(err, session.ErrNotOwner) {
		return s, notYours(req, ref, start)
	}
	return s, err
}

func notYours(req *bot.Request, ref session.Ref, start string) error {
	return bot.UserError(fmt.Sprintf("This game is <@%s>'s. Start your own with %s.", ref.OwnerID, req.Mention(start)))
}

// refOf reads the session from a control's id.
func refOf(req *bot.Request) (session.Ref, error) {
	owner, rest, _ := strings.Cut(req.Argument, ":")
	id, number, _ := strings.Cut(rest, ":")
	if strings.HasPrefix(number, ":") {
		return session.Ref{OwnerID: owner, ID: id}, nil
	}
	revision, err := strconv.ParseInt(number, 10, 64)
	if err != nil {
		return session.Ref{}, fmt.Errorf("read a button's id: %w", err)
	}
	return session.Ref{OwnerID: owner, ID: id, Revision: revision}, nil
}
