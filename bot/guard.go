package bot

import (
	"context"

	"recess/bot/spec"
)

// Guard holds every game to its server's rules. It is asked before each command,
// button, modal and autocomplete, unless the command is Unguarded.
type Guard interface {
	// Admit refuses with a UserError, or says whether the reply must be private.
	Admit(ctx context.Context, req *Request) (quiet bool, err error)
	// Playing hears of a request to a game, in a direct message too, before it waits for its turn. done is called after any Played.
	Playing(userID string) (done func())
	// Played hears of each admitted request whose handler has replied, and whether that started a game.
	Played(req *Request, game Command, started bool)
}

// movedToPrivate explains why a press on a public game got a new message.
const movedToPrivate = "-# Quiet mode is on, so this goes on in private.\n"

// admit finds the server whose rules hold for a request, and asks the guard.
func (b *Bot) admit(ctx context.Context, req *Request) (err error) {
	if home := b.commands[req.command].Home; home != nil {
		if req.HomeID, err = home(ctx, req); err != nil {
			return err
		}
	}
	if !b.guards(req) {
		return nil
	}
	route, _ := b.route(req)
	req.IsReadOnly = route.readOnly
	quiet, err := b.guard.Admit(ctx, req)
	if err == nil {
		b.quietServers.Store(req.HomeID, quiet)
	}
	req.quiet = quiet && !req.sharedRoute && req.GuildID != "" // a direct message disturbs nobody
	return err
}

// lastSeenQuiet says whether quiet mode will probably make a reply private, for a deferral that cannot wait for the guard.
func (b *Bot) lastSeenQuiet(req *Request) bool {
	quiet, _ := b.quietServers.Load(req.GuildID)
	return quiet == true && !req.sharedRoute
}

func (b *Bot) guards(req *Request) bool {
	return b.guard != nil && !b.commands[req.command].Unguarded && req.HomeID != ""
}

// play runs a handler behind the guard.
func (b *Bot) play(ctx context.Context, req *Request, handle Handler, out *sender) (Message, error) {
	if err := b.admit(ctx, req); err != nil {
		return Message{}, err
	}
	b.excuseTA(ctx, req)
	out.quiet.Store(req.quiet || req.flooding)
	message, err := handle(ctx, req)
	if err == nil && b.guards(req) {
		b.guard.Played(req, b.commands[req.command], req.startedGame)
	}
	return message, err
}

// hushed makes a reply private in quiet mode. A message that is private already is still redrawn in place.
func hushed(message Message, req *Request) Message {
	switch {
	case !req.quiet || message.Private:
	case req.delivery != redraw:
		message.Private = true
	case req.PublicMessageID() != "":
		if message.Private = true; len(message.Rows) > 0 {
			message.Content = Shorten(movedToPrivate+message.Content, spec.MaxContent)
		}
	}
	return message
}

// promptly runs what Discord does not let us defer behind the guard, and gives up while there is time to say so.
func promptly[T any](ctx context.Context, b *Bot, req *Request, run func(context.Context, *Request) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, undeferredTime)
	defer cancel()
	return safely(ctx, func(ctx context.Context) (result T, err error) {
		if err := b.admit(ctx, req); err != nil {
			return result, err
		}
		return run(ctx, req)
	})
}
