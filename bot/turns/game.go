package turns

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"recess/bot"
	"recess/session"
)

// ErrStale is what a Move or a View returns when the pressed control no longer fits the state.
// The press then changes nothing, and the message is redrawn with a note that says so.
var ErrStale = errors.New("the pressed message is out of date")

// Move returns the state after the move that a request asks for. If it fails, nothing is saved.
// A free move runs again when another press is saved first.
type Move[State any] func(*bot.Request, State) (State, error)

// View makes a message from a saved session.
type View[State any] func(context.Context, *bot.Request, session.Session[State]) (bot.Message, error)

// Game makes the routes of a game that keeps one session for each player.
// Sessions, Command and View are required. The other fields are optional.
type Game[State any] struct {
	Sessions session.Game[State]
	// Command is the name of the slash command, which starts each control's id.
	Command string
	// View shows a session with its controls.
	View View[State]

	// StartCommand is what a player types to start a game, such as "nonogram play". The default is Command.
	StartCommand string
	// Describe names an unfinished game in the question about replacing it: "15×15 puzzle, with 3 moves".
	Describe func(State) string
	// IsPrivate reports whether a game must stay off public messages.
	IsPrivate func(State) bool
	// Begin prepares a new game that has waited for its player to press Replace, as by restarting its clock.
	Begin func(State) State

	// StaleErrors are the errors of the game's rules that mean the same as ErrStale.
	StaleErrors []error
	// OnPressError may answer an error of Turn, FreeMove, Look or Quit. It returns any error that it does not know.
	OnPressError func(context.Context, *bot.Request, error) (bot.Message, error)
	// OnCommandError may turn an error of MoveCommand, LookCommand or Form into a bot.UserError.
	// Those three have no message to redraw. It returns any error that it does not know.
	OnCommandError func(*bot.Request, error) error
}

// Player returns who made a request, and where.
func Player(req *bot.Request) session.Player {
	return session.Player{
		GuildID:   req.GuildID,
		UserID:    req.UserID,
		ChannelID: req.ChannelID,
		MessageID: req.PublicMessageID(),
	}
}

// Turn is the route of a button that makes a move only if the game is still as the button's message shows it.
// Make the button's id with ButtonID.
func (g Game[State]) Turn(move Move[State]) bot.Route {
	return g.pressRoute(g.applyMove(g.Sessions.Turn, move))
}

// FreeMove is the route of a control that makes a move on the present state. Make the control's id with FreeID.
func (g Game[State]) FreeMove(move Move[State]) bot.Route {
	return g.pressRoute(g.applyMove(g.Sessions.Move, move))
}

// Look is the route of a control that only reads the game. The view's message replaces the pressed message, unless
// it is private. The view gets the present session, which is marked Stale if the button has an older revision.
func (g Game[State]) Look(view View[State]) bot.Route {
	return g.pressRoute(g.loadAndView(view))
}

// Quit is the route of a button that ends the game, and shows quitView in the game's place.
// A button with an old revision does not end a game in progress, because its message does not show what would be lost.
func (g Game[State]) Quit(quitView View[State]) bot.Route {
	return g.Look(func(ctx context.Context, req *bot.Request, s session.Session[State]) (bot.Message, error) {
		if s.Stale && isInProgress(s.State) {
			return bot.Message{}, ErrStale
		}
		last, err := g.Sessions.End(ctx, Player(req), s.Ref)
		if err != nil {
			return bot.Message{}, err
		}
		return quitView(ctx, req, last)
	})
}

func isInProgress(state any) bool {
	game, canBeLost := state.(interface{ InProgress() bool })
	return canBeLost && game.InProgress()
}

// Form is the route of a button that opens a modal. It loads the session first,
// so that nobody fills in a form for a game that has gone or is someone else's.
func (g Game[State]) Form(open func(*bot.Request, session.Session[State]) (bot.Modal, error)) bot.Route {
	return bot.Form(func(ctx context.Context, req *bot.Request) (bot.Modal, error) {
		ref, err := parseRef(req)
		if err != nil {
			return bot.Modal{}, err
		}
		s, err := g.Sessions.Load(ctx, Player(req), ref)
		if err != nil {
			return bot.Modal{}, g.commandError(req, ref, err)
		}
		modal, err := open(req, s)
		return modal, g.commandError(req, ref, err)
	})
}

// MoveCommand is the handler of a slash command that makes a free move in whichever game the player has.
func (g Game[State]) MoveCommand(move Move[State]) bot.Handler {
	return g.commandHandler(g.applyMove(g.Sessions.Move, move))
}

// LookCommand is the handler of a slash command that reads whichever game the player has.
func (g Game[State]) LookCommand(view View[State]) bot.Handler {
	return g.commandHandler(g.loadAndView(view))
}

// Handler answers a request about the session that ref names.
type Handler func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error)

// Route is for a control that fits none of the other routes, and so loads and saves by itself.
// Route reads the control's id, and answers when the session is someone else's or has gone.
func (g Game[State]) Route(handle Handler) bot.Route {
	return bot.Redraw(func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		ref, err := parseRef(req)
		if err != nil {
			return bot.Message{}, err
		}
		message, err := handle(ctx, req, ref)
		switch {
		case errors.Is(err, session.ErrNotOwner):
			return bot.Message{}, notOwnerError(ref, g.mentionStart(req))
		case errors.Is(err, session.ErrReplaced):
			return bot.Message{Content: replacedText(g.mentionStart(req))}, nil
		case errors.Is(err, session.ErrEnded):
			return bot.Message{Content: endedText(g.mentionStart(req))}, nil
		}
		return message, err
	})
}

// pressRoute is Route with the handling of stale presses, and with the game's own answers to errors.
func (g Game[State]) pressRoute(handle Handler) bot.Route {
	return g.Route(func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
		message, err := handle(ctx, req, ref)
		if g.isStaleError(err) {
			message, err = g.loadAndView(g.viewAsStale)(ctx, req, ref)
		}
		if err == nil {
			return message, nil
		}
		if g.OnPressError != nil {
			return g.OnPressError(ctx, req, err)
		}
		return bot.Message{}, err
	})
}

func (g Game[State]) commandHandler(handle Handler) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		ref := Player(req).Present()
		message, err := handle(ctx, req, ref)
		return message, g.commandError(req, ref, err)
	}
}

// saveFunc is the Turn or the Move method of a session.Game.
type saveFunc[State any] func(
	context.Context, session.Player, session.Ref, func(State) (State, error),
) (session.Session[State], error)

// applyMove makes the Handler that loads a session, applies a move, saves the result and shows it.
func (g Game[State]) applyMove(save saveFunc[State], move Move[State]) Handler {
	return func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
		s, err := save(ctx, Player(req), ref, func(state State) (State, error) { return move(req, state) })
		if err != nil {
			return bot.Message{}, err
		}
		if s.Stale {
			return g.viewAsStale(ctx, req, s)
		}
		return g.View(ctx, req, s)
	}
}

// loadAndView makes the Handler that loads a session and hands it to a view.
func (g Game[State]) loadAndView(view View[State]) Handler {
	return func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
		s, err := g.Sessions.Load(ctx, Player(req), ref)
		if err != nil {
			return bot.Message{}, err
		}
		hasRevision := req.IsControl() && !splitID(req).isFree
		s.Stale = hasRevision && s.Revision != ref.Revision
		return view(ctx, req, s)
	}
}

// viewAsStale shows a session under the note that a press changed nothing.
func (g Game[State]) viewAsStale(ctx context.Context, req *bot.Request, s session.Session[State]) (bot.Message, error) {
	message, err := g.View(ctx, req, s)
	if err != nil {
		return bot.Message{}, err
	}
	return WithNote(message, StaleNote), nil
}

func (g Game[State]) isStaleError(err error) bool {
	matches := func(target error) bool { return errors.Is(err, target) }
	return matches(ErrStale) || slices.ContainsFunc(g.StaleErrors, matches)
}

// commandError words an error for a request that has no message to redraw.
func (g Game[State]) commandError(req *bot.Request, ref session.Ref, err error) error {
	if err == nil {
		return nil
	}
	if g.OnCommandError != nil {
		err = g.OnCommandError(req, err)
	}
	switch {
	case errors.Is(err, session.ErrNotOwner):
		return notOwnerError(ref, g.mentionStart(req))
	case errors.Is(err, session.ErrReplaced):
		return bot.UserError(replacedText(g.mentionStart(req)))
	case errors.Is(err, session.ErrEnded):
		return bot.UserError("You have no game here. Start one with " + g.mentionStart(req) + ".")
	case errors.Is(err, ErrStale):
		return bot.UserError(staleText + " Use your game's newest message.")
	}
	return err
}

// mentionStart returns a clickable mention of the command that starts a game.
func (g Game[State]) mentionStart(req *bot.Request) string {
	return req.Mention(cmp.Or(g.StartCommand, g.Command))
}
