package bot

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// maxQueueWait is how long a request may wait for its handler. After that, the user has moved on.
	maxQueueWait = 15 * time.Second

	interrupted = "I'm restarting, and couldn't finish that. Please check in a moment, and try again if you need to."
)

var errTooLate = errors.New("it was too late to answer, so nothing was done")

// reply runs a route's handler, and sends the result. Nothing is locked while Discord is called.
func (b *Bot) reply(ctx context.Context, req *Request, route Route, out *sender) error {
	b.prepareDelivery(ctx, req, route, out)

	var message Message
	var edit *edit
	var tooLate bool
	err := b.runInTurn(req, route, func() {
		tooLate = out.deferralRefused.Load()
		if !tooLate {
			message, edit = b.requestRedraw(req, route, b.runHandler(req, route, out))
		}
	})
	if tooLate {
		return errTooLate
	}
	if err != nil {
		message = b.missedTurnNote()
	}

	message = b.limitPosts(ctx, req, message)
	if edit != nil {
		return b.redrawAndAnswer(ctx, req, route, out, edit, message)
	}
	if err := out.send(ctx, message); err != nil {
		return err
	}
	wasPublic := !message.Private && out.delivery == publicMessage
	if req.whenPosted != nil && wasPublic {
		return b.reportPosted(ctx, req, out)
	}
	return nil
}

// prepareDelivery decides where the reply will go, and starts the timer that defers a slow reply.
func (b *Bot) prepareDelivery(ctx context.Context, req *Request, route Route, out *sender) {
	req.delivery = route.deliveryFor(req)
	req.privateRoute = route.delivery == privateMessage
	req.sharedRoute = route.shared

	var mayBePrivate atomic.Bool // with a PrivateIf check, this is true until the check says otherwise
	if req.delivery == publicMessage {
		mayBePrivate.Store(route.privateIf != nil && !req.AskedForPublic())
		b.countPost(req)
		out.mustBePrivate.Store(req.overPostLimit)
		out.isLikelyPrivate = func() bool { return mayBePrivate.Load() || b.wasLastQuiet(req) }
	}
	out.scheduleDeferral(ctx, req.delivery)

	if mayBePrivate.Load() {
		private, err := runSafely(b.working, func(ctx context.Context) (bool, error) {
			return route.privateIf(ctx, req), nil
		})
		if err == nil { // if the check panics, private is the safer guess
			mayBePrivate.Store(private)
		}
	}
}

// runInTurn calls work when the request's turn comes. It fails if the wait is too long, or the bot is about to stop.
func (b *Bot) runInTurn(req *Request, route Route, work func()) error {
	if b.guard != nil && !b.commands[req.command].Unguarded {
		req.endMove = sync.OnceFunc(b.guard.BeginMove(req.UserID))
		defer req.endMove()
	}
	req.working = b.working
	wait, cancel := context.WithTimeout(b.working, maxQueueWait)
	defer cancel()
	if route.heavy { // this lock comes first, so that a member's backlog holds nothing that others need
		unlock, err := b.memberLocks.lock(wait, req.UserID)
		if err != nil {
			return err
		}
		unlock = sync.OnceFunc(unlock)
		defer unlock()
		req.held = append(req.held, unlock)
	}
	if req.delivery == redraw && !route.crowd {
		unlock, err := b.messageLocks.lock(wait, req.messageID)
		if err != nil {
			return err
		}
		defer unlock()
	}
	if !route.heavy {
		return runInSlot(wait, b.handlerSlots, req, work)
	}
	if err := b.heavySlots.Acquire(wait, 1); err != nil {
		return err
	}
	defer b.heavySlots.Release(1)
	req.heavySlots = b.heavySlots
	work()
	return nil
}

// missedTurnNote tells a user why their request never reached its handler.
func (b *Bot) missedTurnNote() Message {
	if b.isStopping() {
		return Note(restarting)
	}
	return b.busyNote()
}

// isStopping reports whether Shutdown has given up on the moves that are not made yet.
func (b *Bot) isStopping() bool { return b.working.Err() != nil }

// runHandler runs a route's handler behind the guard, and turns a failure into a message for the user.
func (b *Bot) runHandler(req *Request, route Route, out *sender) Message {
	message, err := runSafely(b.working, func(ctx context.Context) (Message, error) {
		return b.runGuarded(ctx, req, route.handle, out)
	})
	if err == nil {
		return applyQuietMode(message, req)
	}
	if b.isStopping() {
		return Note(interrupted)
	}
	return b.noteFor(req, err)
}
