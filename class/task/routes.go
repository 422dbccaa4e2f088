package task

import (
	"context"
	"errors"

	"recess/bot"
	"recess/bot/turns"
	"recess/class/homework"
)

// Move is a homework.Move that reads a request. It fails with turns.ErrStale or homework.ErrStale if the control no
// longer fits the state.
type Move[G, State any] func(*bot.Request, homework.Play[G, State]) (State, error)

// RejectedError is the error of a move whose refusal needs more than a sentence. Its Reply must be private.
type RejectedError struct{ Reply bot.Message }

func (RejectedError) Error() string { return "the move was refused" }

// View makes a message from a play.
type View[G, State any] func(context.Context, *bot.Request, Play[G, State]) (bot.Message, error)

// Move is the route of a control that changes the game. The control's id says whether it is a turn or a free move.
func (g Game[G, State]) Move(move Move[G, State]) bot.Route { return g.MoveAndShow(move, g.show) }

// Button is like Move, for a move that reads nothing from the request.
func (g Game[G, State]) Button(move homework.Move[G, State]) bot.Route {
	return g.Move(func(_ *bot.Request, p homework.Play[G, State]) (State, error) { return move(p) })
}

// MoveAndShow is like Move, for a control on a message that shows something other than the Game's View.
func (g Game[G, State]) MoveAndShow(move Move[G, State], view View[G, State]) bot.Route {
	return bot.Redraw(func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		play, err := g.Rules.Move(ctx, pressOf(req), func(p homework.Play[G, State]) (State, error) {
			return move(req, p)
		})
		return showOutcome(ctx, req, view, Play[G, State]{Play: play}, err)
	})
}

// Fresh is the route of a button that deals a new version, if the Rules allow that.
func (g Game[G, State]) Fresh() bot.Route {
	return bot.Redraw(func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		play, err := g.Rules.StartAfresh(ctx, pressOf(req), req.ID)
		return showOutcome(ctx, req, g.show, Play[G, State]{Play: play, IsOpening: err == nil}, err)
	})
}

// Look is the route of a button that changes nothing. The view's message is a new one, which only the member sees.
func (g Game[G, State]) Look(view View[G, State]) bot.Route {
	return bot.Private(func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		play, err := g.loadPressed(ctx, req)
		if err != nil {
			return bot.Message{}, err
		}
		return view(ctx, req, play)
	})
}

// Form is the route of a button that opens a modal. Give the modal an id from FreeID, and route that as a Move.
func (g Game[G, State]) Form(open func(Play[G, State]) bot.Modal) bot.Route {
	return bot.Form(func(ctx context.Context, req *bot.Request) (bot.Modal, error) {
		play, err := g.loadPressed(ctx, req)
		if err != nil {
			return bot.Modal{}, err
		}
		return open(play), nil
	})
}

// loadPressed loads the play for a control that has no message to redraw, and so refuses if it is out of date.
func (g Game[G, State]) loadPressed(ctx context.Context, req *bot.Request) (Play[G, State], error) {
	press := pressOf(req)
	play, err := g.Rules.Load(ctx, press.WorkID)
	if err == nil && !press.Fits(play.Work) {
		err = bot.UserError(
			"That message is out of date. " + req.Mention(Command) + " shows your homework as it stands.")
	}
	return Play[G, State]{Play: play}, err
}

// showOutcome answers a move that has left a play, and failed with moveErr or not at all.
func showOutcome[G, State any](
	ctx context.Context, req *bot.Request, view View[G, State], play Play[G, State], moveErr error,
) (bot.Message, error) {
	if rejected, ok := errors.AsType[RejectedError](moveErr); ok {
		return rejected.Reply, nil
	}
	isStale := errors.Is(moveErr, turns.ErrStale) || errors.Is(moveErr, homework.ErrStale)
	if moveErr != nil && !isStale {
		return bot.Message{}, moveErr
	}
	message, err := view(ctx, req, play)
	if isStale {
		message = turns.WithNote(message, turns.StaleNote)
	}
	return message, err
}
