package bot

import (
	"context"
	"sync"
	"time"
)

// View draws a message. It should load the saved state when it is called, so that it shows the latest moves.
type View func(context.Context) (Message, error)

// editor keeps the edits of each message in order, and a gap apart. Callers who ask for an edit while
// another is waiting share the waiting edit, so a crowd costs one edit for each gap, and one more at the end.
// A message takes no memory once its last gap is over.
type editor struct {
	mu     sync.Mutex
	newest map[string]*edit // by message
}

// edit is one redraw of a message.
type edit struct {
	messageID string
	view      View // the latest view that was asked for, or nil if a press has taken the edit over
	byPress   bool // the edit uses a press's token, and does not go through the channel
	shared    bool // more than one caller asked for the edit
	started   bool
	previous  <-chan struct{} // the done channel of the edit before, or nil if there is none
	done      chan struct{}   // closed when this edit and the gap after it are over
}

// request returns an edit that the caller must run, or nil if an edit that is already waiting will draw view.
// A press takes over an edit that would go through the channel, since its token is more reliable and needs no queue.
func (e *editor) request(messageID string, view View, byPress bool) *edit {
	e.mu.Lock()
	defer e.mu.Unlock()
	next := &edit{messageID: messageID, view: view, byPress: byPress, done: make(chan struct{})}
	switch newest := e.newest[messageID]; {
	case newest == nil: // there is nothing to wait for
	case newest.started:
		next.previous = newest.done
	case byPress && !newest.byPress:
		newest.view = nil
		next.previous = newest.previous
		next.shared = true
	default:
		newest.view = view
		newest.shared = true
		return nil
	}
	if e.newest == nil {
		e.newest = map[string]*edit{}
	}
	e.newest[messageID] = next
	return next
}

// run waits for the edit's turn and calls send. The message's next edit then waits for gap.
func (e *editor) run(edit *edit, gap time.Duration, send func(View) error) error {
	if edit.previous != nil {
		<-edit.previous
	}
	e.mu.Lock()
	edit.started = true
	e.mu.Unlock()
	if edit.view == nil {
		return nil
	}

	defer func() {
		if gap == 0 {
			e.finish(edit)
		} else {
			time.AfterFunc(gap, func() { e.finish(edit) })
		}
	}()
	return send(edit.view)
}

func (e *editor) finish(edit *edit) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.newest[edit.messageID] == edit {
		delete(e.newest, edit.messageID)
	}
	close(edit.done)
}
