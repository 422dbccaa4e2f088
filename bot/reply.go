package bot

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

const (
	// longestQueue is how long a request may wait for its handler. After that, the user has moved on.
	longestQueue = 15 * time.Second

	interrupted = "I'm restarting, and couldn't finish that. Please check in a moment, and try again if you need to."
)

var errTooLate = errors.New("it was too late to answer, so nothing was done")

// reply runs a route's handler, and sends what comes of it. Nothing is locked while Discord is called.
func (b *Bot) reply(ctx context.Context, req *Request, route Route, out *sender) error {
	req.delivery = route.deliveryFor(req)
	req.privateRoute, req.sharedRoute = route.delivery == privateMessage, route.shared
	var mayBePrivate atomic.Bool // true until the route's check says otherwise
	if req.delivery == publicMessage {
		mayBePrivate.Store(route.privateIf != nil && !req.AskedForPublic())
		b.countPost(req)
		out.quiet.Store(req.flooding)
		out.probablyQuiet = func() bool { return mayBePrivate.Load() || b.lastSeenQuiet(req) }
	}
	out.expect(ctx, req.delivery)
	if mayBePrivate.Load() {
		private, err := safely(b.working, func(ctx context.Context) (bool, error) { return route.privateIf(ctx, req), nil })
		mayBePrivate.Store(private || err != nil)
	}

	var message Message
	var edit *edit
	var tooLate bool
	err := b.inTurn(req, route, func() {
		if tooLate = out.refused.Load(); !tooLate {
			message, edit = b.askForRedraw(req, route, b.answer(req, route, out))
		}
	})
	switch {
	case tooLate:
		return errTooLate
	case err != nil && b.working.Err() != nil:
		message = Note(restarting)
	case err != nil:
		message = b.busyNote()
	}
	message = b.limitPosts(ctx, req, message)
	if edit != nil {
		return b.redrawAndAnswer(ctx, req, route, out, edit, message)
	}
	if err := out.send(ctx, message); err != nil || req.whenPosted == nil || message.Private || out.delivery != publicMessage {
		return err
	}
	return b.reportPosted(ctx, req, out)
}

// inTurn calls work when the request's turn comes. It fails instead if that takes too long, or the bot is about to stop.
func (b *Bot) inTurn(req *Request, route Route, work func()) error {
	if b.guard != nil && !b.commands[req.command].Unguarded {
		defer b.guard.Playing(req.UserID)()
	}
	wait, cancel := context.WithTimeout(b.working, longestQueue)
	defer cancel()
	if route.heavy { // this comes first, so that a member's backlog holds nothing that others need
		done, err := b.members.take(wait, req.UserID)
		if err != nil {
			return err
		}
		defer done()
	}
	if req.delivery == redraw && !route.crowd {
		done, err := b.messages.take(wait, req.messageID)
		if err != nil {
			return err
		}
		defer done()
	}
	if !route.heavy {
		return b.workers.do(wait, work)
	}
	if err := b.cores.take(wait); err != nil {
		return err
	}
	defer b.cores.free()
	req.cores = b.cores
	work()
	return nil
}

// answer runs the handler behind the guard, and words its failure.
func (b *Bot) answer(req *Request, route Route, out *sender) Message {
	message, err := safely(b.working, func(ctx context.Context) (Message, error) { return b.play(ctx, req, route.handle, out) })
	switch {
	case err != nil && b.working.Err() != nil:
		return Note(interrupted)
	case err != nil:
		return b.noteFor(req, err)
	}
	return hushed(message, req)
}
