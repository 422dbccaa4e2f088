// Package nimweb shows a player's wins on the website.
package nimweb

import (
	"embed"

	"recess/docs/nim/nims"
	"recess/internal/store"
	"recess/web"
)

//go:embed pages
var files embed.FS

// Pages returns the game's part of the website.
func Pages(db *store.DB) web.Pages {
	showWins := func(v *web.Visit) error {
		wins, err := nims.Wins(v.Context(), db, v.Player())
		if err != nil {
			return err
		}
		return v.Render("wins", wins)
	}
	tile := func(guildID string, _ bool) *web.Tile {
		path := web.ServerPath(guildID) + "/nim"
		return &web.Tile{Emoji: "🪨", Title: "Nim", Text: "See your wins.", Path: path}
	}
	return web.Pages{Files: files, Routes: []web.Route{web.Get("/nim", showWins)}, Tile: tile}
}
