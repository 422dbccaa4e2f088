// Package raceweb is the racing game on the website: the garage, the race with real arrow keys, and the result.
// It also has the editor in which a student programs a car.
//
// The browser keeps the clock of a live race, and the server sees only turns. So live and slow laps share one record.
package raceweb

import (
	"embed"
	"html/template"

	"recess/class/homework"
	"recess/games/race/races"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

// Path is the visitor's race in a server. It names no player, so it can lead only to the visitor's own race.
func Path(guildID string) string { return web.ServerPath(guildID) + "/race" }

type handlers struct {
	races *races.Store
}

// Pages returns the game's part of the website.
func Pages(store *races.Store, work *homework.Store) web.Pages {
	h := handlers{races: store}
	return web.Pages{
		Files: files,
		Funcs: funcs(),
		Routes: append([]web.Route{
			web.Get("/race", h.racePage),
			web.Get("/race/state", h.sendState),
			web.Post("/race/start", h.startRace),
			web.Post("/race/steer", h.steer),
			web.Post("/race/again", h.startNextRace(store.Again)),
			web.Post("/race/garage", h.startNextRace(races.Entry.ReturnToGarage)),
			web.Post("/race/quit", h.quitRace),
		}, homeworkRoutes(store, work)...),
		Tile: tile,
	}
}

func funcs() template.FuncMap {
	return template.FuncMap{"path": Path, "driverPath": DriverPath, "about": races.About}
}

func tile(guildID string, isUnfinished bool) *web.Tile {
	title := "Race"
	if isUnfinished {
		title = "Go on with your race"
	}
	const text = "Drive with the arrow keys, live or turn by turn."
	return &web.Tile{Emoji: "🏎️", Title: title, Text: text, Path: Path(guildID)}
}
