package bot

import (
	"context"
	"time"
)

// longWaitTimeout leaves a minute for the reply, of the 15 for which an interaction's token works.
const longWaitTimeout = 14 * time.Minute

// AllowLongWait is for a handler that is about to wait for minutes, perhaps, in a queue of its own. The handler gives
// up its slot, and goes on with the context that is returned. It defers done.
//
// /privacy delete stops waiting for the request too, so save whatever the user has sent before this call.
func (r *Request) AllowLongWait() (_ context.Context, done func()) {
	if r.endMove != nil {
		r.endMove()
	}
	return r.AllowLongWaitBeforeSaving()
}

// AllowLongWaitBeforeSaving is AllowLongWait for a handler that stores something afterwards.
// /privacy delete waits for the request, as it does for any move.
func (r *Request) AllowLongWaitBeforeSaving() (_ context.Context, done func()) {
	for _, release := range r.held {
		release()
	}
	reacquire := r.releaseHeavySlot()
	ctx, cancel := context.WithDeadline(r.working, r.Arrived.Add(longWaitTimeout))
	return ctx, func() {
		cancel()
		reacquire()
	}
}
