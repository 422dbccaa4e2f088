// Package look holds what the website and the playground share in a browser: the theme, the logo, and a few helpers.
package look

import (
	"embed"
	"net/http"
)

//go:embed assets
var assets embed.FS

// Mount serves the files under /look/assets/. A script's relative import then reads the same on disk and in a browser.
func Mount(mux *http.ServeMux) {
	mux.Handle("GET /look/assets/{file}", http.StripPrefix("/look", http.FileServerFS(assets)))
}
