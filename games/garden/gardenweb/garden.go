// Package gardenweb shows a visitor's gardens on the website's home page.
package gardenweb

import (
	"embed"
	"errors"
	"html/template"

	"recess/games/garden/gardens"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

// Path is a garden's place on the home page.
func Path(gardenID string) string { return "/#garden-" + gardenID }

type handlers struct {
	gardens *gardens.Store
}

// Pages returns the game's part of the website.
func Pages(store *gardens.Store) web.Pages {
	h := handlers{gardens: store}
	return web.Pages{
		Files:   files,
		Routes:  []web.Route{web.Get("/gardens/{id}", h.sendPicture)},
		Section: h.section,
	}
}

type sectionView struct {
	ServerPath string
	Gardens    []gardens.Garden
}

func (h handlers) section(v *web.Visit) (template.HTML, error) {
	all, err := h.gardens.All(v.Context(), gardens.Owner{GuildID: v.GuildID, UserID: v.UserID})
	if err != nil {
		return "", err
	}
	return v.Fragment("gardens", sectionView{ServerPath: web.ServerPath(v.GuildID), Gardens: all})
}

// sendPicture shows a garden to its owner alone, whether or not the garden is private.
func (h handlers) sendPicture(v *web.Visit) error {
	id, err := v.PathID("id")
	if err != nil {
		return err
	}
	picture, err := web.RunHeavy(v, func() ([]byte, error) {
		g, err := h.gardens.Get(v.Context(), v.GuildID, id)
		if errors.Is(err, gardens.ErrNoGarden) {
			return nil, web.ErrNotFound
		}
		if err != nil {
			return nil, err
		}
		if g.UserID != v.UserID {
			return nil, web.ErrNotFound
		}
		return h.gardens.Picture(g.Plan, "", 0)
	})
	if err != nil {
		return err
	}
	return v.SendFile("image/png", picture)
}
