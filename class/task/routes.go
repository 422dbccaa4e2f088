package task

import (
	"context"
	"errors"

	"recess/bot"
	"recess/bot/turns"
	"recess/class/homework"
)

// Move returns the state after the move that a request asks for. If it fails, nothing is saved.
// It fails with turns.ErrStale if the control no longer fits the state. It runs again if another press is saved first.
type Move[G, State any] func(*bot.Request, Play[G, State]) (State, error)

// RejectedError is the error of a move whose refusal needs more than a sentence. Its Reply must be private.
type RejectedError struct{ Reply bot.Message }

func (RejectedError) Error() string { return "the move was refused" }

// View makes a message from a play.
type View[G, State any] func(context.Context, *bot.Request, Play[G, State]) (bot.Message, error)

// Move is the route of a control that changes the game. The control's id says whether it is a turn or a free move.
func (g Game[G, State]) Move(move Move[G, State]) bot.Route { return g.MoveAndShow(move, g.show) }

// MoveAndShow is like Move, for a control on a message that shows something other than the Game's View.
func (g Game[G, State]) MoveAndShow(move Move[G, State], view View[G, State]) bot.Route {
	return g.saveRoute(view, func(req *bot.Request, work homework.Work) (homework.Work, error) {
		return g.apply(req, work, move)
	})
}

// Fresh is the route of a button that deals a new version, if the present one allows that. The marks so far stay.
func (g Game[G, State]) Fresh(isAllowed func(Play[G, State]) bool) bot.Route {
	show := func(ctx context.Context, req *bot.Request, play Play[G, State]) (bot.Message, error) {
		play.IsOpening = play.work.Attempt == req.ID
		return g.show(ctx, req, play)
	}
	return g.saveRoute(show, func(req *bot.Request, work homework.Work) (homework.Work, error) {
		play, err := decode[G, State](work)
		if err != nil {
			return work, err
		}
		if !isAllowed(play) {
			return work, turns.ErrStale
		}
		return g.deal(req, work)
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
	id := parseID(req)
	work, err := g.load(ctx, req, id.assignment)
	if err != nil {
		return Play[G, State]{}, err
	}
	if !id.fits(work) {
		return Play[G, State]{}, bot.UserError(
			"That message is out of date. " + req.Mention(Command) + " shows your homework as it stands.")
	}
	return decode[G, State](work)
}

// change returns the work that a press leaves to be saved.
type change func(*bot.Request, homework.Work) (homework.Work, error)

func (g Game[G, State]) saveRoute(view View[G, State], next change) bot.Route {
	return bot.Redraw(func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		work, err := g.save(ctx, req, next)
		if rejected, ok := errors.AsType[RejectedError](err); ok {
			return rejected.Reply, nil
		}
		isStale := errors.Is(err, turns.ErrStale)
		if isStale {
			err = nil
		}
		if err != nil {
			return bot.Message{}, err
		}
		play, err := decode[G, State](work)
		if err != nil {
			return bot.Message{}, err
		}
		message, err := view(ctx, req, play)
		if isStale {
			message = turns.WithNote(message, turns.StaleNote)
		}
		return message, err
	})
}

// save applies a change to the pressed control's work, and commits it. With turns.ErrStale, it returns the work as
// it stands.
func (g Game[G, State]) save(ctx context.Context, req *bot.Request, next change) (homework.Work, error) {
	id := parseID(req)
	return g.update(ctx, req, id.assignment, func(req *bot.Request, loaded homework.Work) (homework.Work, error) {
		if !id.fits(loaded) {
			return loaded, turns.ErrStale
		}
		return next(req, loaded)
	})
}

// update commits a change to a member's work, and starts again if another change is saved first.
// If the change fails, update returns the work as it stands.
func (g Game[G, State]) update(
	ctx context.Context, req *bot.Request, assignmentID string, next change,
) (homework.Work, error) {
	for {
		loaded, err := g.load(ctx, req, assignmentID)
		if err != nil {
			return loaded, err
		}
		changed, err := next(req, loaded)
		if err != nil {
			return loaded, err
		}
		saved, err := g.Store.Save(ctx, loaded, changed)
		if !errors.Is(err, homework.ErrConflict) {
			return saved, err
		}
	}
}
