package tournamentcmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/games/bracket/tournaments"
)

// redrawAll has each of a tournament's public messages redrawn, and returns at once.
func (rd renderer) redrawAll(ctx context.Context, h tournaments.Heading) {
	rd.redrawAllExcept(ctx, h, "")
}

// redrawAllExcept is like redrawAll, but leaves out a pressed message, which its own press redraws.
func (rd renderer) redrawAllExcept(ctx context.Context, h tournaments.Heading, pressedID string) {
	for _, message := range h.Messages {
		if message.ID != pressedID {
			rd.redraw(ctx, h.GuildID, h.ID, messageRef(message))
		}
	}
}

// redraw has one public message redrawn, and returns at once.
func (rd renderer) redraw(ctx context.Context, guildID, tournamentID string, message bot.MessageRef) {
	rd.bot.Redraw(ctx, message, rd.publicView(guildID, tournamentID, message.MessageID))
}

func messageRef(message tournaments.Message) bot.MessageRef {
	return bot.MessageRef{ChannelID: message.ChannelID, MessageID: message.ID}
}

// remember notes where a public message is, and redraws any older messages that it pushes out.
// The message of a deleted tournament counts as new, since it is out of date.
func (rd renderer) remember(
	ctx context.Context, actor tournaments.Actor, tournamentID string, message bot.MessageRef,
) (isNew bool, err error) {
	isNew, dropped, err := rd.store.Remember(ctx, actor, tournamentID, message.ChannelID, message.MessageID)
	if errors.Is(err, tournaments.ErrNoTournament) {
		return true, nil
	}
	if err != nil {
		return false, err
	}
	for _, old := range dropped {
		rd.redraw(ctx, actor.GuildID, tournamentID, messageRef(old))
	}
	return isNew, nil
}

// rememberReply keeps a request's reply up to date, if it is public. The reply is a lobby or a board drawn from t.
func (rd renderer) rememberReply(r request, t tournaments.Tournament) {
	r.WhenPosted(func(ctx context.Context, reply bot.MessageRef) error {
		if _, err := rd.remember(ctx, r.actor, t.ID, reply); err != nil {
			return err
		}
		// A change that was made while the reply was on its way could not redraw the reply.
		if rd.mayHaveChanged(ctx, t) {
			rd.redraw(ctx, t.GuildID, t.ID, reply)
		}
		return nil
	})
}

// mayHaveChanged reports whether a tournament has changed since it was loaded. If it cannot tell, it reports true.
func (rd renderer) mayHaveChanged(ctx context.Context, t tournaments.Tournament) bool {
	revision, err := rd.store.Revision(ctx, t.GuildID, t.ID)
	if err != nil {
		return true
	}
	return revision != t.Revision
}

// withRedraw makes a press redraw its own lobby or board, and remembers that message if it is public.
// The handler needs a Crowd route.
func (rd renderer) withRedraw(handle handler) handler {
	return func(ctx context.Context, r request) (bot.Message, error) {
		if r.PublicMessageID() == "" {
			r.Redraw(rd.privateView(r, r.control.page(), sectionOfPage))
			return handle(ctx, r)
		}
		pressed := bot.MessageRef{ChannelID: r.ChannelID, MessageID: r.PublicMessageID()}
		if _, err := rd.remember(ctx, r.actor, r.control.tournamentID, pressed); err != nil {
			return bot.Message{}, err
		}
		r.Redraw(rd.publicView(r.GuildID, r.control.tournamentID, pressed.MessageID))
		return handle(ctx, r)
	}
}

// withTracking remembers the public lobby or board that was pressed, for a press that changes nothing.
// It redraws the message only if the message was unknown, and so may be out of date.
func (rd renderer) withTracking(handle handler) handler {
	return func(ctx context.Context, r request) (bot.Message, error) {
		if r.PublicMessageID() == "" {
			return handle(ctx, r)
		}
		pressed := bot.MessageRef{ChannelID: r.ChannelID, MessageID: r.PublicMessageID()}
		isNew, err := rd.remember(ctx, r.actor, r.control.tournamentID, pressed)
		if err != nil {
			return bot.Message{}, err
		}
		if isNew {
			rd.redraw(ctx, r.GuildID, r.control.tournamentID, pressed)
		}
		return handle(ctx, r)
	}
}
