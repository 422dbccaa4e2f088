package tournamentcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/games/bracket/tournaments"
	"recess/internal/cache"
)

// drawnBytesKept holds several of the largest boards, so that one drawing serves all the copies of each.
const drawnBytesKept = 2 << 20

// boardPainter draws lobbies and boards, and keeps the public ones up to date.
type boardPainter struct {
	store *tournaments.Store
	bot   class.Bot
	site  bot.Site
	drawn *cache.Cache[bot.Message]
}

// newBoards makes boardPainter.
func newBoards(store *tournaments.Store, running class.Bot, site bot.Site) boardPainter {
	return boardPainter{store: store, bot: running, site: site, drawn: cache.New(drawnBytesKept, messageBytes)}
}

func messageBytes(message bot.Message) int {
	bytes := 8 << 10 // for its text and controls
	for _, file := range message.Files {
		bytes += len(file.Data)
	}
	return bytes
}

// Redraw has each of a tournament's public messages redrawn, and returns at once.
func (b boardPainter) Redraw(ctx context.Context, h tournaments.Heading) { b.redrawExcept(ctx, h, "") }

// redrawExcept leaves out a pressed message, which its press redraws.
func (b boardPainter) redrawExcept(ctx context.Context, h tournaments.Heading, pressedID string) {
	for _, message := range h.Messages {
		if message.ID != pressedID {
			b.redrawOne(ctx, h.GuildID, h.ID, message)
		}
	}
}

func (b boardPainter) redrawOne(ctx context.Context, guildID, id string, message tournaments.Message) {
	b.bot.Redraw(ctx, bot.MessageRef{ChannelID: message.ChannelID, MessageID: message.ID}, b.publicView(guildID, id, message.ID))
}

func (b boardPainter) draw(t tournaments.Tournament, page, section int) (bot.Message, error) {
	if t.Stage == tournaments.Entering {
		return b.lobby(t, page), nil
	}
	return b.drawn.Get(fmt.Sprintln(t.ID, t.Revision, page, section), func() (bot.Message, error) { return b.board(t, page, section) })
}

// view loads the tournament only when its turn comes, so a redraw that was asked for earlier never shows an older state.
func (b boardPainter) view(guildID, id string, draw func(context.Context, tournaments.Tournament) (bot.Message, error)) bot.View {
	return func(ctx context.Context) (bot.Message, error) {
		t, err := b.store.Get(ctx, guildID, id)
		if errors.Is(err, tournaments.ErrNoTournament) {
			return bot.Message{Content: gone}, nil
		}
		if err != nil {
			return bot.Message{}, err
		}
		return draw(ctx, t)
	}
}

// publicView is always the first page. A message that is no longer kept up to date shows nothing that could become wrong.
func (b boardPainter) publicView(guildID, id, messageID string) bot.View {
	return b.view(guildID, id, func(_ context.Context, t tournaments.Tournament) (bot.Message, error) {
		if t.IsShownOn(messageID) {
			return b.draw(t, 0, followPage)
		}
		return bot.Message{
			Content: "There are newer copies of this tournament's message. Press **Refresh** to see it here again.",
			Rows:    []bot.Row{{ui.Button("Refresh", controlID(actionRefresh, id, 0, followPage))}},
		}, nil
	})
}

// privateView waits for the member's turn to draw a picture, because they can have any number of private boards.
func (b boardPainter) privateView(r request, page, section int) bot.View {
	return b.view(r.GuildID, r.control.tournamentID, func(ctx context.Context, t tournaments.Tournament) (bot.Message, error) {
		if t.Stage != tournaments.Entering {
			done, err := b.bot.WaitForHeavyTurn(ctx, r.UserID)
			if err != nil {
				return bot.Message{}, err
			}
			defer done()
		}
		return b.draw(t, page, section)
	})
}

// remember notes where a public message is. A tournament that is gone needs no note.
func (b boardPainter) remember(ctx context.Context, by tournaments.Actor, id string, at bot.MessageRef) (isNew bool, err error) {
	isNew, dropped, err := b.store.Remember(ctx, by, id, at.ChannelID, at.MessageID)
	if errors.Is(err, tournaments.ErrNoTournament) {
		return true, nil
	}
	for _, message := range dropped {
		b.redrawOne(ctx, by.GuildID, id, message)
	}
	return isNew, err
}

// rememberReply is for a request whose reply is a lobby or a board that was drawn from t.
func (b boardPainter) rememberReply(r request, t tournaments.Tournament) {
	r.WhenPosted(func(ctx context.Context, at bot.MessageRef) error {
		if _, err := b.remember(ctx, r.by, t.ID, at); err != nil {
			return err
		}
		// A change that was made while the reply was on its way did not know of it.
		if revision, err := b.store.Revision(ctx, t.GuildID, t.ID); err != nil || revision != t.Revision {
			b.bot.Redraw(ctx, at, b.publicView(t.GuildID, t.ID, at.MessageID))
		}
		return nil
	})
}

// redrawing is for a Crowd route whose press redraws its own lobby or board.
func (b boardPainter) redrawing(handle handler) handler {
	return func(ctx context.Context, r request) (bot.Message, error) {
		at := bot.MessageRef{ChannelID: r.ChannelID, MessageID: r.PublicMessageID()}
		if at.MessageID == "" {
			r.Redraw(b.privateView(r, r.control.page(), followPage))
			return handle(ctx, r)
		}
		if _, err := b.remember(ctx, r.by, r.control.tournamentID, at); err != nil {
			return bot.Message{}, err
		}
		r.Redraw(b.publicView(r.GuildID, r.control.tournamentID, at.MessageID))
		return handle(ctx, r)
	}
}

// looking is for the other controls of a lobby or a board. It redraws only a public message that was not known, and so may be behind.
func (b boardPainter) looking(handle handler) handler {
	return func(ctx context.Context, r request) (bot.Message, error) {
		if at := (bot.MessageRef{ChannelID: r.ChannelID, MessageID: r.PublicMessageID()}); at.MessageID != "" {
			isNew, err := b.remember(ctx, r.by, r.control.tournamentID, at)
			if err != nil {
				return bot.Message{}, err
			}
			if isNew {
				b.bot.Redraw(ctx, at, b.publicView(r.GuildID, r.control.tournamentID, at.MessageID))
			}
		}
		return handle(ctx, r)
	}
}
