// Package bracketweb is /bracket on the website: a field for the size, and the tree built doubling by doubling.
//
// Nothing is stored. The address holds the size, and any seed to follow, so it can be shared. The server draws every
// doubling at once, and the script shows one at a time. Of a large bracket, it draws only the part around one seed.
package bracketweb

import (
	"embed"
	"html/template"
	"strconv"

	"recess/internal/words"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

// Path is the page on which a size is typed.
func Path(guildID string) string { return web.ServerPath(guildID) + "/bracket" }

// SizePath is the page of one bracket.
func SizePath(guildID string, size int) string { return Path(guildID) + "?size=" + strconv.Itoa(size) }

// Pages returns the game's part of the website.
func Pages() web.Pages {
	return web.Pages{
		Files: files,
		Funcs: template.FuncMap{"path": Path, "commas": words.Commas},
		Routes: []web.Route{
			web.Get("/bracket", bracketPage),
			web.Get("/bracket/tree", sendTree),
			web.Get("/bracket/list", sendList),
		},
		Tile: tile,
	}
}

func tile(guildID string, _ bool) *web.Tile {
	return &web.Tile{Emoji: "🌳", Title: "Bracket", Text: "See who plays whom, and why.", Path: Path(guildID)}
}
