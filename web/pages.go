package web

import (
	"cmp"
	"html/template"
	"io/fs"
	"net/http"
)

// Pages is one game's part of the website. Any field may be left out.
type Pages struct {
	// Files has the folders "pages" and "assets". Visit.Render takes the name of a file in pages, and Visit.Fragment
	// the name of a template in pages/parts. The assets are served under /games/NAME/assets/.
	Files fs.FS
	// Funcs are functions for the game's templates.
	Funcs  template.FuncMap
	Routes []Route

	// Tile returns the game's tile at the top of a server's part of the home page, or nil for no tile.
	// isUnfinished says whether the visitor has a session of this game under way.
	Tile func(guildID string, isUnfinished bool) *Tile
	// Section renders what the visitor has in a server, to go under the tiles.
	Section func(*Visit) (template.HTML, error)
}

// Game is a game's pages, with the game's name.
type Game struct {
	Name string
	Pages
}

// Tile is a game's card on the home page, which links to Path.
type Tile struct{ Emoji, Title, Text, Path string }

// Route is one of a game's pages or moves. Every route is behind the login and the guard.
type Route struct {
	method, path string
	handle       Handler
	exists       Handler    // nil unless the route is ForAllMembers
	staffOnly    *staffOnly // nil unless the route is ForTAs or ForRecords
	isReadOnly   bool
	bodyLimit    int64 // 0 for the usual limit
}

// Get makes the route of a page, which must change nothing. Its path, such as "/race", goes under ServerPath.
func Get(path string, handle Handler) Route {
	return Route{method: http.MethodGet, path: path, handle: handle}
}

// Post makes the route of a move. Its path, such as "/race/steer", goes under ServerPath.
func Post(path string, handle Handler) Route {
	return Route{method: http.MethodPost, path: path, handle: handle}
}

// ForAllMembers opens a page to members who have never used the bot in the server. exists must fail with ErrNotFound
// unless the page's subject is stored, so that nobody can make the bot ask Discord about made-up servers.
func (r Route) ForAllMembers(exists Handler) Route {
	r.exists = exists
	return r
}

// WithBodyLimit lets a move's form be larger than usual. The limit is in bytes, after percent-encoding.
func (r Route) WithBodyLimit(limit int64) Route {
	r.bodyLimit = limit
	return r
}

// directMessages stands in a path for the server id of direct messages, which is empty.
const directMessages = "dm"

// ServerPath starts the path of each page that belongs to a server.
func ServerPath(guildID string) string { return "/servers/" + cmp.Or(guildID, directMessages) }

// AccountPath is the page where the holder of a link's token sets a username and a password.
func AccountPath(token string) string { return "/account/" + token }

// mountedGame is a game whose templates have been parsed.
type mountedGame struct {
	Game
	templates *templates
}

// mount adds a game's routes and assets to the website.
func (s *site) mount(mux *http.ServeMux, game Game) error {
	mounted := mountedGame{Game: game, templates: s.templates}
	if game.Files != nil {
		templates, err := parseTemplates(game.Files, game.Funcs)
		if err != nil {
			return err
		}
		mounted.templates = templates
		mountAssets(mux, "/games/"+game.Name, game.Files)
	}
	for _, route := range game.Routes {
		pattern := route.method + " " + ServerPath("{server}") + route.path
		mux.Handle(pattern, s.serveUpTo(cmp.Or(route.bodyLimit, maxBody), mounted.templates, s.guard(route)))
	}
	s.games = append(s.games, mounted)
	return nil
}

// mountAssets serves the files in the folder "assets", and nothing else, under prefix+"/assets/".
func mountAssets(mux *http.ServeMux, prefix string, files fs.FS) {
	mux.HandleFunc("GET "+prefix+"/assets/{file}", func(w http.ResponseWriter, r *http.Request) {
		name := "assets/" + r.PathValue("file")
		if !fs.ValidPath(name) { // an escaped "../" would lead to the templates
			http.NotFound(w, r)
			return
		}
		http.ServeFileFS(w, r, files, name)
	})
}
