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
	"recess/internal/draw"
)

// boardCacheBytes holds several of the largest boards, so that one drawing serves all the copies of a board.
const boardCacheBytes = 4 << 20

// renderer draws lobbies and boards, and keeps the public ones up to date.
type renderer struct {
	store  *tournaments.Store
	pool   *draw.Pool
	bot    class.Bot
	site   bot.Site
	boards *cache.Cache[bot.Message]
}

func newRenderer(store *tournaments.Store, pool *draw.Pool, runningBot class.Bot, site bot.Site) renderer {
	boards := cache.New(boardCacheBytes, messageBytes)
	return renderer{store: store, pool: pool, bot: runningBot, site: site, boards: boards}
}

// messageBytes estimates the memory that a message takes.
func messageBytes(message bot.Message) int {
	bytes := 8 << 10 // for its text and controls
	for _, file := range message.Files {
		bytes += len(file.Data)
	}
	return bytes
}

// draw shows a tournament as a lobby or a board, whichever fits its stage.
func (rd renderer) draw(t tournaments.Tournament, page, section int) (bot.Message, error) {
	if t.Stage == tournaments.Entering {
		return rd.lobby(t, page), nil
	}
	key := fmt.Sprintln(t.ID, t.Revision, page, section)
	return rd.boards.Get(key, func() (bot.Message, error) { return rd.board(t, page, section) })
}

// latestView returns a view that loads the tournament only when the redraw's turn comes.
// So a redraw that was asked for earlier never shows an older state.
func (rd renderer) latestView(
	guildID, tournamentID string, render func(context.Context, tournaments.Tournament) (bot.Message, error),
) bot.View {
	return func(ctx context.Context) (bot.Message, error) {
		t, err := rd.store.Get(ctx, guildID, tournamentID)
		if errors.Is(err, tournaments.ErrNoTournament) {
			return bot.Message{Content: deletedText}, nil
		}
		if err != nil {
			return bot.Message{}, err
		}
		return render(ctx, t)
	}
}

// publicView is the view of a public message, which always shows the first page.
// A message that is no longer kept up to date shows nothing that could become wrong.
func (rd renderer) publicView(guildID, tournamentID, messageID string) bot.View {
	return rd.latestView(guildID, tournamentID, func(_ context.Context, t tournaments.Tournament) (bot.Message, error) {
		if t.IsShownOn(messageID) {
			return rd.draw(t, 0, sectionOfPage)
		}
		return bot.Message{
			Content: "There are newer copies of this tournament's message. Press **Refresh** to see it here again.",
			Rows:    []bot.Row{{ui.Button("Refresh", controlID(actionRefresh, tournamentID, 0, sectionOfPage))}},
		}, nil
	})
}

// privateView is the view of the private message that was pressed.
// A member can have any number of private boards, so it waits for the member's turn to draw a picture.
func (rd renderer) privateView(r request, page, section int) bot.View {
	render := func(ctx context.Context, t tournaments.Tournament) (bot.Message, error) {
		if t.Stage != tournaments.Entering {
			done, err := rd.bot.WaitForHeavyTurn(ctx, r.UserID)
			if err != nil {
				return bot.Message{}, err
			}
			defer done()
		}
		return rd.draw(t, page, section)
	}
	return rd.latestView(r.GuildID, r.control.tournamentID, render)
}
