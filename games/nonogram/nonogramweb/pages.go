// Package nonogramweb is the nonogram on the website, where a player drags over cells.
// The page's script shows a stroke at once, and takes the stroke back if the server refuses the stroke.
// Unsaved moves outlast a reload or a login in the same tab.
package nonogramweb

import (
	"embed"
	"html/template"

	"recess/games/nonogram/nonograms"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

// Path is the visitor's puzzle in a server. It names no player, so it can lead only to the visitor's own puzzle.
func Path(guildID string) string { return web.ServerPath(guildID) + "/nonogram" }

type handlers struct {
	nonograms *nonograms.Store
}

// Pages returns the game's part of the website.
func Pages(store *nonograms.Store) web.Pages {
	h := handlers{nonograms: store}
	return web.Pages{
		Files: files,
		Funcs: template.FuncMap{"path": Path},
		Routes: []web.Route{
			web.Get("/nonogram", h.nonogramPage),
			web.Get("/nonogram/state", h.sendState),
			web.Post("/nonogram/start", h.startNonogram),
			web.Post("/nonogram/move", h.markCells),
			web.Post("/nonogram/hint", h.hint),
			web.Post("/nonogram/undo", h.undo),
			web.Post("/nonogram/again", h.playAgain),
			web.Post("/nonogram/quit", h.quitNonogram),
		},
		Tile: tile,
	}
}

func tile(guildID string, isUnfinished bool) *web.Tile {
	title := "Nonogram"
	if isUnfinished {
		title = "Go on with your nonogram"
	}
	return &web.Tile{Emoji: "🧩", Title: title, Text: "Click and drag to find the picture.", Path: Path(guildID)}
}
