package turns

import (
	"context"
	"errors"

	"recess/bot"
	"recess/bot/ui"
	"recess/session"
)

// These are the actions of the two buttons under the question about replacing a game.
// They are in the controls of old messages, so they must not change.
const (
	ActionReplace = "replace"
	ActionKeep    = "keep"
)

// Start saves a new game and shows it. If the player has a game in progress, Start holds the new game back and asks.
// The question stands where the new game would have, and either answer turns the question into a game.
func (g Game[State]) Start(ctx context.Context, req *bot.Request, state State) (bot.Message, error) {
	started, err := g.Sessions.Start(ctx, Player(req), req.ID, state)
	if unfinished, ok := errors.AsType[*session.UnfinishedError](err); ok {
		if err := g.Sessions.Hold(ctx, Player(req), unfinished.Ref, req.ID, state); err != nil {
			return bot.Message{}, err
		}
		question, err := g.askToReplace(ctx, req, unfinished.Ref, req.ID, req.Private())
		if IsGone(err) {
			// The old game went at this very moment, so there is nothing to ask.
			return g.Start(ctx, req, state)
		}
		return question, err
	}
	if err != nil {
		return bot.Message{}, err
	}
	req.StartedGame()
	return g.View(ctx, req, started)
}

// Launch is the route of a start button, for a game that start would replace without asking. One stray tap must lose
// nothing, so a game that isWorthKeeping is shown again instead, in private.
func (g Game[State]) Launch(start bot.Handler, isWorthKeeping func(State) bool) bot.Route {
	return bot.Public(func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		player := Player(req)
		present, err := g.Sessions.Load(ctx, player, player.Present())
		if IsGone(err) {
			return start(ctx, req)
		}
		if err != nil {
			return bot.Message{}, err
		}
		if !isWorthKeeping(present.State) {
			return start(ctx, req)
		}
		message, err := g.View(ctx, req, present)
		message.Private = true
		return WithNote(message, "You were in the middle of this game. "+g.mentionStart(req)+" starts a new one."), err
	}).AsCommand()
}

// IsGone reports whether an error means that a session has ended or has been replaced.
func IsGone(err error) bool {
	return errors.Is(err, session.ErrEnded) || errors.Is(err, session.ErrReplaced)
}

// Replace is the route of ActionReplace. It starts the new game, if the old game is still as the question described.
func (g Game[State]) Replace() bot.Route { return g.Route(g.replaceOldGame) }

// Keep is the route of ActionKeep. It drops the new game, and shows the old game.
func (g Game[State]) Keep() bot.Route { return g.Route(g.keepOldGame) }

func (g Game[State]) replaceOldGame(ctx context.Context, req *bot.Request, old session.Ref) (bot.Message, error) {
	player, newID := Player(req), Detail(req)
	if player.UserID != old.OwnerID {
		return bot.Message{}, session.ErrNotOwner
	}
	state, err := g.Sessions.Held(ctx, player, newID)
	if errors.Is(err, session.ErrNotHeld) {
		// After a double click, the player has the new game already.
		note := "Nothing was replaced, because that question was out of date. " +
			"For a new game, use " + g.mentionStart(req) + " again."
		return g.showPresentGame(ctx, req, newID, note)
	}
	if err != nil {
		return bot.Message{}, err
	}
	if g.Begin != nil {
		state = g.Begin(state)
	}
	started, err := g.Sessions.Replace(ctx, player, old, newID, state)
	if unfinished, ok := errors.AsType[*session.UnfinishedError](err); ok {
		question, err := g.askToReplace(ctx, req, unfinished.Ref, newID, req.PublicMessageID() == "")
		return WithNote(question, GameChangedNote), err
	}
	if err != nil {
		return bot.Message{}, err
	}
	req.StartedGame()
	return g.View(ctx, req, started)
}

func (g Game[State]) keepOldGame(ctx context.Context, req *bot.Request, old session.Ref) (bot.Message, error) {
	player := Player(req)
	if player.UserID != old.OwnerID {
		return bot.Message{}, session.ErrNotOwner
	}
	if err := g.Sessions.DropHeld(ctx, player, Detail(req)); err != nil {
		return bot.Message{}, err
	}
	return g.showPresentGame(ctx, req, old.ID, "That game was replaced already. This is the one that you have now.")
}

// askToReplace makes the question. A public question says nothing about a private game.
func (g Game[State]) askToReplace(
	ctx context.Context, req *bot.Request, old session.Ref, newID string, isPrivateReply bool,
) (bot.Message, error) {
	present, err := g.Sessions.Load(ctx, Player(req), old)
	if err != nil {
		return bot.Message{}, err
	}
	game, aboutKeep := "game", "**Keep** shows it, to play on."
	switch {
	case g.isPrivate(present.State) && !isPrivateReply:
		game, aboutKeep = "private game", "**Keep** shows it to you alone, to play on."
	case g.Describe != nil:
		game = g.Describe(present.State)
	}
	id := func(action string) string { return ButtonID(g.Command, action, present.Ref) + ":" + newID }
	return bot.Message{
		Content: "You have an unfinished " + game + ".\n**Replace** gives it up for the new one. " + aboutKeep,
		Rows:    ui.ConfirmOrKeep("Replace", id(ActionReplace), id(ActionKeep)),
	}, nil
}

// showPresentGame shows whichever game the player has. It adds the note if that game is not the expected game.
func (g Game[State]) showPresentGame(
	ctx context.Context, req *bot.Request, expectedID, note string,
) (bot.Message, error) {
	player := Player(req)
	present, err := g.Sessions.Load(ctx, player, player.Present())
	if err != nil {
		return bot.Message{}, err
	}
	message, err := g.View(ctx, req, present)
	if err != nil {
		return bot.Message{}, err
	}
	message.Private = g.isPrivate(present.State) && req.PublicMessageID() != ""
	if present.ID != expectedID {
		message = WithNote(message, note)
	}
	return message, nil
}

func (g Game[State]) isPrivate(state State) bool {
	return g.IsPrivate != nil && g.IsPrivate(state)
}
