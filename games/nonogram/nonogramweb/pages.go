// Package nonogramweb is the nonogram on the website, where a player drags over cells.
// The page's script shows a stroke at once, and takes the stroke back if the server refuses the stroke.
// Unsaved moves outlast a reload or a login in the same tab.
//
// On the Draw page, the browser keeps the drawing, and asks the server for its clues after each change.
// Nothing is stored here until the drawing is shared.
package nonogramweb

import (
	"embed"
	"html/template"

	"recess/class/homework"
	"recess/games/nonogram/nonograms"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

// Path is the visitor's puzzle in a server. It names no player, so it can lead only to the visitor's own puzzle.
func Path(guildID string) string { return web.ServerPath(guildID) + "/nonogram" }

// DrawPath is the page on which a member draws a puzzle for a server.
func DrawPath(guildID string) string { return Path(guildID) + "/draw" }

type handlers struct {
	nonograms *nonograms.Store
	discord   Discord
}

// Pages returns the game's part of the website.
func Pages(store *nonograms.Store, work *homework.Store, discord Discord) web.Pages {
	h := handlers{nonograms: store, discord: discord}
	return web.Pages{
		Files: files,
		Funcs: template.FuncMap{"path": Path, "drawPath": DrawPath},
		Routes: append([]web.Route{
			web.Get("/nonogram", h.nonogramPage),
			web.Get("/nonogram/state", h.sendState),
			web.Post("/nonogram/start", h.startNonogram),
			web.Post("/nonogram/move", h.markCells),
			web.Post("/nonogram/hint", h.hint),
			web.Post("/nonogram/undo", h.undo),
			web.Post("/nonogram/again", h.playAgain),
			web.Post("/nonogram/quit", h.quitNonogram),
			web.Get("/nonogram/draw", showDrawPage),
			web.Get("/nonogram/draw/check", checkDrawing),
			web.Post("/nonogram/draw/fix", fixDrawing),
			web.Get("/nonogram/draw/channels", h.sendChannels),
			web.Post("/nonogram/draw/share", h.shareDrawing),
		}, homeworkRoutes(work)...),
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

// DrawTile leads from the home page to Draw. Direct messages have none, since nothing can be shared there.
func DrawTile(guildID string, _ bool) *web.Tile {
	if guildID == "" {
		return nil
	}
	return &web.Tile{Emoji: "🎨", Title: "Draw", Text: "Make a nonogram, and share it.", Path: DrawPath(guildID)}
}
