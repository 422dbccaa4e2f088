package turns

import (
	"context"
	"errors"

	"recess/bot"
	"recess/bot/ui"
	"recess/session"
)

// The actions of a Starter's buttons, which its command routes to Replace and Keep. They are in the controls of old messages.
const (
	ActionReplace = "replace"
	ActionKeep    = "keep"
)

// Starter starts the games of one command, and asks before it replaces one that is in progress.
// The question stands where the new game would have, and either answer turns it into a game.
type Starter[State any] struct {
	Games session.Game[State]
	// Command is the name in the buttons' ids, and StartCommand is what a player types to start a game.
	Command, StartCommand string
	// View shows a game with its controls.
	View func(context.Context, *bot.Request, session.Session[State]) (bot.Message, error)
	// Describe names a game in a sentence, as "15×15 puzzle, with 3 moves" does.
	Describe func(State) string
	// IsPrivate reports whether a game must stay off public messages.
	IsPrivate func(State) bool
	// Begin, if set, readies a game that has waited for its player's answer.
	Begin func(State) State
}

// Start shows a new game, or else saves it for later and asks.
func (s Starter[State]) Start(ctx context.Context, req *bot.Request, state State) (bot.Message, error) {
	started, err := s.Games.Start(ctx, Player(req), req.ID, state)
	if unfinished, ok := errors.AsType[*session.UnfinishedError](err); ok {
		if err := s.Games.Hold(ctx, Player(req), unfinished.Ref, req.ID, state); err != nil {
			return bot.Message{}, err
		}
		question, err := s.ask(ctx, req, unfinished.Ref, req.ID, req.Private())
		if errors.Is(err, session.ErrEnded) || errors.Is(err, session.ErrReplaced) { // at this very moment
			return s.Start(ctx, req, state)
		}
		return question, err
	}
	if err != nil {
		return bot.Message{}, err
	}
	req.StartedGame()
	return s.View(ctx, req, started)
}

// Replace is the Handler that starts the game which was asked for, if the old one is still as the question described it.
func (s Starter[State]) Replace(ctx context.Context, req *bot.Request, old session.Ref) (bot.Message, error) {
	player, newID := Player(req), Detail(req)
	if player.UserID != old.OwnerID {
		return bot.Message{}, session.ErrNotOwner
	}
	state, err := s.Games.Held(ctx, player, newID)
	if errors.Is(err, session.ErrNotHeld) {
		// After a double click, the player has the new game already.
		return s.showPresent(ctx, req, newID,
			"Nothing was replaced, because that question was out of date. For a new game, use "+req.Mention(s.StartCommand)+" again.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	if s.Begin != nil {
		state = s.Begin(state)
	}
	started, err := s.Games.Replace(ctx, player, old, newID, state)
	if unfinished, ok := errors.AsType[*session.UnfinishedError](err); ok {
		question, err := s.ask(ctx, req, unfinished.Ref, newID, req.PublicMessageID() == "")
		return WithNote(question, MovedOn), err
	}
	if err != nil {
		return bot.Message{}, err
	}
	req.StartedGame()
	return s.View(ctx, req, started)
}

// MovedOn says why a press on Replace brought the question back.
const MovedOn = "Nothing was replaced, because your game has changed since I asked."

// Keep is the Handler that turns the new game down, and shows the old one.
func (s Starter[State]) Keep(ctx context.Context, req *bot.Request, old session.Ref) (bot.Message, error) {
	player := Player(req)
	if player.UserID != old.OwnerID {
		return bot.Message{}, session.ErrNotOwner
	}
	if err := s.Games.DropHeld(ctx, player, Detail(req)); err != nil {
		return bot.Message{}, err
	}
	return s.showPresent(ctx, req, old.ID, "That game was replaced already. This is the one that you have now.")
}

func (s Starter[State]) ask(ctx context.Context, req *bot.Request, old session.Ref, newID string, inPrivate bool) (bot.Message, error) {
	present, err := s.Games.Load(ctx, Player(req), old)
	if err != nil {
		return bot.Message{}, err
	}
	game, keeping := s.Describe(present.State), "**Keep** shows it, to play on."
	if s.IsPrivate(present.State) && !inPrivate {
		game, keeping = "private game", "**Keep** shows it to you alone, to play on."
	}
	id := func(action string) string { return ButtonID(s.Command, action, present.Ref) + ":" + newID }
	return bot.Message{
		Content: "You have an unfinished " + game + ".\n**Replace** gives it up for the new one. " + keeping,
		Rows:    ui.OrKeep("Replace", id(ActionReplace), id(ActionKeep)),
	}, nil
}

// showPresent shows whichever game the player has, under a note if that is not the one they expect.
func (s Starter[State]) showPresent(ctx context.Context, req *bot.Request, expectedID, note string) (bot.Message, error) {
	player := Player(req)
	present, err := s.Games.Load(ctx, player, player.Present())
	if err != nil {
		return bot.Message{}, err
	}
	message, err := s.View(ctx, req, present)
	message.Private = s.IsPrivate(present.State) && req.PublicMessageID() != ""
	if present.ID != expectedID {
		message = WithNote(message, note)
	}
	return message, err
}
