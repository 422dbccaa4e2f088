package bot

import (
	"context"

	"recess/bot/spec"
)

// Guard applies a server's rules to every game. It is asked before each command,
// button, modal and autocomplete, unless the command is Unguarded or the route AlwaysOpen.
type Guard interface {
	// Admit refuses with a UserError, or says whether the reply must be private.
	Admit(ctx context.Context, req *Request) (quiet bool, err error)
	// BeginMove is told of each request to a game, even in a direct message, before the request waits for its turn.
	// The bot calls done when the request is over, after any call to Played.
	BeginMove(userID string) (done func())
	// Played is told of each admitted request whose handler succeeded, and whether the request started a game.
	Played(req *Request, game Command, started bool)
}

// movedToPrivate explains why a press on a public game got a new message.
const movedToPrivate = "-# Quiet mode is on, so this goes on in private.\n"

// admit finds the server whose rules apply to a request, and asks the guard.
func (b *Bot) admit(ctx context.Context, req *Request) (err error) {
	if home := b.commands[req.command].Home; home != nil {
		if req.HomeID, err = home(ctx, req); err != nil {
			return err
		}
	}
	if !b.isGuarded(req) {
		return nil
	}
	quiet, err := b.guard.Admit(ctx, req)
	if err != nil {
		return err
	}
	b.quietServers.Store(req.HomeID, quiet)
	req.quiet = quiet && !req.sharedRoute && req.GuildID != "" // a direct message disturbs nobody
	return nil
}

// wasLastQuiet predicts whether quiet mode will make a reply private, for a deferral that cannot wait for the guard.
func (b *Bot) wasLastQuiet(req *Request) bool {
	quiet, _ := b.quietServers.Load(req.GuildID)
	return quiet == true && !req.sharedRoute
}

func (b *Bot) isGuarded(req *Request) bool {
	return b.guard != nil && !b.commands[req.command].Unguarded && !req.alwaysOpen && req.HomeID != ""
}

// runGuarded runs a handler if the guard admits the request.
func (b *Bot) runGuarded(ctx context.Context, req *Request, handle Handler, out *sender) (Message, error) {
	if err := b.admit(ctx, req); err != nil {
		return Message{}, err
	}
	b.exemptTAFromPostLimit(ctx, req)
	out.mustBePrivate.Store(req.quiet || req.overPostLimit)
	message, err := handle(ctx, req)
	if err != nil {
		return Message{}, err
	}
	if b.isGuarded(req) {
		b.guard.Played(req, b.commands[req.command], req.startedGame)
	}
	return message, nil
}

// applyQuietMode makes a reply private in quiet mode. A pressed message that is private is still redrawn in place.
func applyQuietMode(message Message, req *Request) Message {
	if !req.quiet || message.Private {
		return message
	}
	if req.delivery != redraw {
		message.Private = true
		return message
	}
	if req.PublicMessageID() != "" {
		message.Private = true
		if len(message.Rows) > 0 {
			message.Content = Shorten(movedToPrivate+message.Content, spec.MaxContent)
		}
	}
	return message
}

// runWithoutDeferral asks the guard, and then runs the code for a modal or an autocomplete.
// Discord allows no deferral for those, so it gives up while there is still time to answer.
func runWithoutDeferral[T any](
	ctx context.Context, b *Bot, req *Request, run func(context.Context, *Request) (T, error),
) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, undeferredTimeout)
	defer cancel()
	return runSafely(ctx, func(ctx context.Context) (result T, err error) {
		if err := b.admit(ctx, req); err != nil {
			return result, err
		}
		return run(ctx, req)
	})
}
