package bot

import (
	"context"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"
)

// redrawAttempts spans 12 seconds. Nobody sees an edit through a channel fail, so nobody would ask for it again.
const redrawAttempts = 8

// Redraw asks for the pressed message to be redrawn with view, which may be called a little later, or
// not at all if a later press brings its own. It is for Crowd routes, and holds even if the handler fails.
func (r *Request) Redraw(view View) { r.view = view }

// WhenPosted has remember called with the place of a slash command's reply, if that turns out to be
// public, so that Bot.Redraw can find it later. It costs one more call to Discord.
func (r *Request) WhenPosted(remember func(context.Context, MessageRef) error) {
	r.whenPosted = remember
}

// Redraw brings a public message up to date after a change that was made elsewhere. It returns
// at once, and takes its turn among the presses on that message. A stop waits for it.
func (b *Bot) Redraw(ctx context.Context, at MessageRef, view View) {
	edit := b.editor.ask(at.MessageID, view, false)
	if edit == nil {
		return
	}
	ctx = context.WithoutCancel(ctx)
	b.inFlight.background(func() {
		defer logPanic(b.log)
		// Discord limits the edits in each channel, so a hundred at once would nearly all be refused.
		if done, err := b.channels.take(b.working, at.ChannelID); err == nil {
			defer done()
		}
		err := b.editor.run(edit, b.redrawGap, func(view View) error {
			message, err := safely(ctx, view)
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

// askForRedraw hands the editor a handler's redraw, if it has one. It returns what is left to tell the user,
// and an edit if it falls to this press to make it.
func (b *Bot) askForRedraw(req *Request, route Route, reply Message) (rest Message, toMake *edit) {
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
	return reply, b.editor.ask(req.messageID, view, true)
}

// redrawAndAnswer makes an edit with the token of its own press, which works on a message of
// any age, and in a channel that the bot cannot see. In a crowd, its answer does not wait for the edit.
func (b *Bot) redrawAndAnswer(ctx context.Context, req *Request, route Route, out *sender, edit *edit, answer Message) error {
	crowded := route.crowd && req.pressedPublic
	var gap time.Duration
	if crowded {
		gap = b.redrawGap
	}
	redraw := func(view View) error {
		message, err := safely(ctx, view)
		if err != nil {
			return err
		}
		if err = out.send(ctx, message); err == nil || !req.pressedPublic || !crowded && !edit.shared {
			return err
		}
		// Other presses count on this edit, so it must not fail along with one interaction.
		b.log.Warn("could not redraw a message through a press", "error", err)
		return b.editInChannel(ctx, MessageRef{ChannelID: req.ChannelID, MessageID: req.messageID}, message)
	}
	if crowded && (edit.after != nil || !answer.isEmpty()) {
		out.deferNow(ctx)
		return errors.Join(out.send(ctx, answer), b.editor.run(edit, gap, redraw))
	}
	err := b.editor.run(edit, gap, redraw)
	if err != nil && !route.crowd {
		return err
	}
	return errors.Join(err, out.send(ctx, answer))
}

// editInChannel takes a message that is gone for one that needs no edit.
func (b *Bot) editInChannel(ctx context.Context, at MessageRef, message Message) error {
	err := retryUpTo(ctx, redrawAttempts, time.Now().Add(laterAnswers), (*APIError).Temporary, func(ctx context.Context) error {
		return b.session.EditMessage(ctx, at.ChannelID, at.MessageID, message)
	})
	if failure, ok := errors.AsType[*APIError](err); ok && (failure.Code == discordgo.ErrCodeUnknownMessage || failure.Code == discordgo.ErrCodeUnknownChannel) {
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
