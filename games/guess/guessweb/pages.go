// Package guessweb is the number trick on the website: a card for each question, and at the end the binary digit
// that each card gave away. It plays the same saved game as /guess.
//
// The server draws every state, and answers a move with the whole page. The script only swaps the game for the new one.
package guessweb

import (
	"embed"
	"html/template"

	"recess/games/guess"
	"recess/session"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

// Path is the visitor's number trick in a server. It names no player, so it can lead only to the visitor's own game.
func Path(guildID string) string { return web.ServerPath(guildID) + "/guess" }

type handlers struct {
	sessions session.Game[guess.Game]
}

// Pages returns the game's part of the website.
func Pages(sessions session.Game[guess.Game]) web.Pages {
	h := handlers{sessions: sessions}
	return web.Pages{
		Files: files,
		Funcs: template.FuncMap{"path": Path},
		Routes: []web.Route{
			web.Get("/guess", h.gamePage),
			web.Get("/guess/new", h.setupPage),
			web.Post("/guess/start", h.start),
			web.Post("/guess/yes", h.turn(answerYes)),
			web.Post("/guess/no", h.turn(answerNo)),
			web.Post("/guess/undo", h.turn(undo)),
			web.Post("/guess/again", h.turn(playAgain)),
			web.Post("/guess/quit", h.quit),
		},
		Tile: tile,
	}
}

func tile(guildID string, isUnfinished bool) *web.Tile {
	title := "Number trick"
	if isUnfinished {
		title = "Go on with your trick"
	}
	return &web.Tile{Emoji: "🔢", Title: title, Text: "I'll find your secret number.", Path: Path(guildID)}
}
