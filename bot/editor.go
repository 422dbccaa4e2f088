package bot

import (
	"context"
	"sync"
	"time"
)

// View draws a message from the saved state, as that is when the view is called.
type View func(context.Context) (Message, error)

// editor keeps the redraws of each message in order, and a gap apart. Those who ask for a redraw
// while one is waiting share it, so a crowd costs one edit for each gap, and one more at the end.
// A message takes no memory once its last gap is over.
type editor struct {
	mu     sync.Mutex
	newest map[string]*edit // by message
}

// edit is one redraw of a message.
type edit struct {
	messageID string
	view      View // the latest that was asked for, or nil if a press has taken the edit over
	byPress   bool
	shared    bool // more than one asked for it
	started   bool
	after     <-chan struct{} // the edit before, or nil if the message is at rest
	over      chan struct{}   // closed when this one and the gap after it are over
}

// ask returns an edit that the caller must run, or nil if one that is waiting will draw view.
// A press takes over an edit that would go through the channel, since its own token is surer and needs no queue.
func (e *editor) ask(messageID string, view View, byPress bool) *edit {
	e.mu.Lock()
	defer e.mu.Unlock()
	next := &edit{messageID: messageID, view: view, byPress: byPress, over: make(chan struct{})}
	switch newest := e.newest[messageID]; {
	case newest == nil:
	case newest.started:
		next.after = newest.over
	case byPress && !newest.byPress:
		newest.view, next.after, next.shared = nil, newest.after, true
	default:
		newest.view, newest.shared = view, true
		return nil
	}
	if e.newest == nil {
		e.newest = map[string]*edit{}
	}
	e.newest[messageID] = next
	return next
}

// run waits for the edit's turn and calls send. The message then rests for gap.
func (e *editor) run(edit *edit, gap time.Duration, send func(View) error) error {
	if edit.after != nil {
		<-edit.after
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
	close(edit.over)
}
