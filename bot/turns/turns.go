// Package turns ties the buttons of a game to its session.
package turns

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"recess/bot"
	"recess/internal/words"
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

// Detail returns what follows the revision in a control's id, such as what FreeID was given.
func Detail(req *bot.Request) string {
	if parts := strings.SplitN(req.Argument, ":", 4); len(parts) == 4 {
		return parts[3]
	}
	return ""
}

// WithNote puts a line of small print at the top of a message.
func WithNote(message bot.Message, note string) bot.Message {
	message.Content = words.Join("\n", "-# "+note, message.Content)
	return message
}

// NoteIfStale says so if a press changed nothing, on the message that shows the session.
func NoteIfStale[State any](message bot.Message, s session.Session[State]) bot.Message {
	if !s.Stale {
		return message
	}
	return WithNote(message, "That press changed nothing, because the message was out of date. This is your game as it stands.")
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
	id, rest, _ := strings.Cut(rest, ":")
	number, _, hasDetail := strings.Cut(rest, ":")
	if number == "" && hasDetail {
		return session.Ref{OwnerID: owner, ID: id}, nil
	}
	revision, err := strconv.ParseInt(number, 10, 64)
	if err != nil {
		return session.Ref{}, fmt.Errorf("read a button's id: %w", err)
	}
	return session.Ref{OwnerID: owner, ID: id, Revision: revision}, nil
}
