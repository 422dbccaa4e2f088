package bot

import (
	"context"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"
)

// redrawAttempts is enough attempts to span 12 seconds.
// No user sees an edit through a channel fail, so nobody would ask for the edit again.
const redrawAttempts = 8

// Redraw asks for the pressed message to be redrawn with view. It is for Crowd routes, and takes effect even
// if the handler then fails. view may be called a little later, or never if a later press brings a newer view.
func (r *Request) Redraw(view View) { r.view = view }

// WhenPosted asks for remember to be called with the location of a slash command's reply, if the reply
// is public. Bot.Redraw can then edit the reply later. It costs one more call to Discord.
func (r *Request) WhenPosted(remember func(context.Context, MessageRef) error) {
	r.whenPosted = remember
}

// Redraw updates a public message after a change that was made elsewhere, such as on the website.
// It returns at once. The edit takes its turn among the presses on that message, and Shutdown waits for it.
func (b *Bot) Redraw(ctx context.Context, at MessageRef, view View) {
	edit := b.editor.request(at.MessageID, view, false)
	if edit == nil {
		return
	}
	ctx = context.WithoutCancel(ctx)
	b.inFlight.runInBackground(func() {
		defer logPanic(b.log)
		// Discord limits the edits in each channel, so a hundred at once would nearly all be refused.
		if unlock, err := b.channelLocks.lock(b.working, at.ChannelID); err == nil {
			defer unlock()
		}
		err := b.editor.run(edit, b.redrawGap, func(view View) error {
			message, err := runSafely(ctx, view)
			if err != nil {
				return err
			}
			return b.editInChannel(ctx, at, message)
		})
		if err != nil {
			b.log.Warn("could not redraw a message", "channel", at.ChannelID, "error", err)
		}
	})
}

// requestRedraw gives a handler's redraw, if there is one, to the editor.
// It returns what is left to tell the user, and an edit if this press must run one.
func (b *Bot) requestRedraw(req *Request, route Route, reply Message) (rest Message, toRun *edit) {
	view := req.view
	switch {
	case req.delivery != redraw:
		return reply, nil
	case route.crowd:
		reply.Private = true
	case !reply.Private:
		drawn := reply
		drawn.Notice = ""
		view = func(context.Context) (Message, error) { return drawn, nil }
		reply = Message{Private: true, Notice: reply.Notice, Pings: reply.Pings}
	}
	if view == nil {
		return reply, nil
	}
	return reply, b.editor.request(req.messageID, view, true)
}

// redrawAndAnswer runs an edit with the token of its press, which works on a message of any age,
// and in a channel that the bot cannot see. In a crowd, the user's answer does not wait for the edit.
func (b *Bot) redrawAndAnswer(
	ctx context.Context, req *Request, route Route, out *sender, edit *edit, answer Message,
) error {
	crowded := route.crowd && req.pressedPublic
	var gap time.Duration
	if crowded {
		gap = b.redrawGap
	}
	redraw := func(view View) error {
		message, err := runSafely(ctx, view)
		if err != nil {
			return err
		}
		err = out.send(ctx, message)
		if err == nil {
			return nil
		}
		othersDependOnEdit := req.pressedPublic && (crowded || edit.shared)
		if !othersDependOnEdit {
			return err
		}
		b.log.Warn("could not redraw a message through a press", "error", err)
		return b.editInChannel(ctx, MessageRef{ChannelID: req.ChannelID, MessageID: req.messageID}, message)
	}
	if crowded && (edit.previous != nil || !answer.isEmpty()) {
		out.deferNow(ctx)
		return errors.Join(out.send(ctx, answer), b.editor.run(edit, gap, redraw))
	}
	err := b.editor.run(edit, gap, redraw)
	if route.crowd { // the user's answer does not depend on the edit
		return errors.Join(err, out.send(ctx, answer))
	}
	if err != nil {
		return err
	}
	return out.send(ctx, answer)
}

// editInChannel edits a message without an interaction's token. A deleted message or channel is not an error.
func (b *Bot) editInChannel(ctx context.Context, at MessageRef, message Message) error {
	deadline := time.Now().Add(laterCallsRetryTime)
	err := retryUpTo(ctx, redrawAttempts, deadline, (*APIError).Temporary, func(ctx context.Context) error {
		return b.session.EditMessage(ctx, at.ChannelID, at.MessageID, message)
	})
	if hasErrorCode(err, discordgo.ErrCodeUnknownMessage, discordgo.ErrCodeUnknownChannel) {
		return nil
	}
	return err
}

// reportPosted tells a handler that called WhenPosted where its reply is.
func (b *Bot) reportPosted(ctx context.Context, req *Request, out *sender) error {
	at := MessageRef{ChannelID: req.ChannelID}
	err := retryIdempotent(ctx, func(ctx context.Context) (err error) {
		at.MessageID, err = b.session.ResponseID(ctx, out.to)
		return err
	})
	if err != nil {
		b.log.Warn("could not learn where a reply is", "error", err)
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, handlerTimeout)
	defer cancel()
	return req.whenPosted(ctx, at)
}
