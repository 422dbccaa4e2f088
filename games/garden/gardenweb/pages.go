// Package gardenweb is the garden on the website: a visitor's gardens, the editor, and the editor as homework.
//
// The editor's script sends one edit at a time. An edit names its item and what changed, and is applied to the garden
// as it is stored, so edits in Discord are kept. Its receipt makes a repeat count once. Only Undo needs the revision
// that the page shows. The script asks for newer revisions while the page is in sight.
//
// Figures and shadows are measured from their item's position. So a move needs no new ones, and the script can carry
// them along with a drag while it knows no rule. All lengths are in metres.
package gardenweb

import (
	"embed"
	"errors"
	"html/template"
	"slices"

	"recess/class/homework"
	"recess/games/garden/gardens"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

// ListPath has the visitor's gardens in a server, and the form for a new one.
func ListPath(guildID string) string { return web.ServerPath(guildID) + "/garden" }

// Path is a garden's editor.
func Path(guildID, gardenID string) string { return ListPath(guildID) + "/" + gardenID }

func picturePath(guildID, gardenID string) string {
	return web.ServerPath(guildID) + "/gardens/" + gardenID
}

type handlers struct {
	gardens *gardens.Store
	palette []paletteItem
}

// Pages returns the game's part of the website.
func Pages(store *gardens.Store, work *homework.Store) web.Pages {
	h := handlers{gardens: store, palette: paletteOf(store.Catalogue)}
	routes := []web.Route{
		web.Get("/garden", h.showList),
		web.Post("/garden", h.create),
		web.Get("/garden/shadows", sendShadows),
		web.Get("/garden/{id}", h.withOwnGarden(h.showEditor)),
		web.Get("/garden/{id}/state", h.withOwnGarden(h.sendState)),
		web.Get("/garden/{id}/sun-map", h.withOwnGarden(h.sendSunMap)),
		web.Post("/garden/{id}/edit", h.withOwnGarden(h.edit)),
		web.Post("/garden/{id}/rename", h.withOwnGarden(h.rename)),
		web.Post("/garden/{id}/delete", h.withOwnGarden(h.delete)),
		web.Get("/gardens/{id}", h.withOwnGarden(h.sendPicture)),
	}
	return web.Pages{
		Files:   files,
		Funcs:   template.FuncMap{"listPath": ListPath, "path": Path, "picturePath": picturePath},
		Routes:  slices.Concat(routes, homeworkRoutes(store, work)),
		Tile:    tile,
		Section: h.section,
	}
}

func tile(guildID string, _ bool) *web.Tile {
	const text = "Drag in beds and trees, and watch the shadows."
	return &web.Tile{Emoji: "🌻", Title: "Garden", Text: text, Path: ListPath(guildID)}
}

func ownerOf(v *web.Visit) gardens.Owner { return gardens.Owner{GuildID: v.GuildID, UserID: v.UserID} }

// withOwnGarden gives a handler the garden in the path. Anyone but its owner finds nothing there, even if it is public.
func (h handlers) withOwnGarden(handle func(*web.Visit, gardens.Garden) error) web.Handler {
	return func(v *web.Visit) error {
		id, err := v.PathID("id")
		if err != nil {
			return err
		}
		g, err := h.gardens.Get(v.Context(), v.GuildID, id)
		if err == nil && g.UserID != v.UserID {
			return web.ErrNotFound
		}
		if err == nil {
			err = handle(v, g)
		}
		if errors.Is(err, gardens.ErrNoGarden) {
			return web.ErrNotFound
		}
		return err
	}
}
