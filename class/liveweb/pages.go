// Package liveweb is the projector: a page on which a server's TAs show and run a channel's live round.
//
// The page belongs to the channel, so it goes on to each new round there by itself. It polls, as a tournament's page
// does, so any process can answer and a restart is no special case. Its script knows no game.
package liveweb

import (
	"context"
	"embed"
	"errors"
	"html/template"

	"recess/class/live"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

// Path is the projector's page for a channel.
func Path(guildID, channelID string) string { return web.ServerPath(guildID) + "/live/" + channelID }

type handlers struct {
	store  *live.Store
	games  live.Games
	redraw func(context.Context, live.Round)
}

// Pages returns the projector's part of the website. redraw brings a round's message in Discord up to date.
func Pages(store *live.Store, games live.Games, redraw func(context.Context, live.Round)) web.Pages {
	h := handlers{store: store, games: games, redraw: redraw}
	routes := []web.Route{
		web.Get("/live/{channel}", h.projectorPage),
		web.Get("/live/{channel}/picture", h.picture),
		web.Post("/live/{channel}", h.advance),
	}
	for i, route := range routes {
		routes[i] = route.ForAllMembers(h.checkExists).ForTAs()
	}
	return web.Pages{Files: files, Funcs: template.FuncMap{"spans": spansOf}, Routes: routes}
}

// latestRound gives a channel with no round the answer that an outsider gets for one that has, so they look alike.
func (h handlers) latestRound(v *web.Visit) (live.Round, error) {
	channelID, err := v.PathID("channel")
	if err != nil {
		return live.Round{}, err
	}
	r, err := h.store.LatestIn(v.Context(), v.GuildID, channelID)
	if errors.Is(err, live.ErrNoRound) {
		return r, web.ErrNotFound
	}
	return r, err
}

func (h handlers) checkExists(v *web.Visit) error {
	_, err := h.latestRound(v)
	return err
}

func (h handlers) projectorPage(v *web.Visit) error {
	page, err := h.loadPage(v)
	if err != nil {
		return err
	}
	return v.Render("projector", page)
}

func (h handlers) picture(v *web.Visit) error {
	page, err := h.loadPage(v)
	if err != nil {
		return err
	}
	picture := page.Picture()
	if picture == nil {
		return web.ErrNotFound
	}
	data, err := picture.Draw()
	if err != nil {
		return err
	}
	return v.SendFile("image/png", data)
}

// advance makes a TA's move, and answers with the page. A move in a round that has moved on changes nothing.
func (h handlers) advance(v *web.Visit) error {
	r, err := h.latestRound(v)
	if err != nil {
		return err
	}
	step, err := v.IntField("step")
	if err != nil {
		return err
	}
	if err := h.store.Admit(v.Context(), r, v.UserID); err != nil {
		return err
	}
	err = live.ErrEnded
	if v.Field("round") == r.ID {
		err = h.store.Advance(v.Context(), h.games, r.GuildID, r.ID, int(step), live.Move(v.Field("move")))
	}
	switch {
	case errors.Is(err, live.ErrMovedOn), errors.Is(err, live.ErrEnded):
		v.MarkStale()
	case err != nil:
		return err
	default:
		h.redraw(v.Context(), r)
	}
	return h.projectorPage(v)
}
