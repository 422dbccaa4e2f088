// Package tournamentweb shows a tournament on the website, for a projector and for its players.
//
// The server sends every row of every list, drawn once for each revision. The page's script finds how many
// rows the screen holds, and turns the pages.
//
// The page polls with the revision that it shows. It uses no stream, so that any process can answer,
// and a proxy needs no setting up.
package tournamentweb

import (
	"embed"
	"html/template"
	"slices"

	"recess/games/bracket/tournaments"
	"recess/internal/cache"
	"recess/internal/words"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

const (
	// cacheBytes holds several of the largest tournaments, so that a class shares one drawing of each change.
	cacheBytes = 16 << 20
	// maxListed is how many tournaments the home page lists, besides any that the visitor has joined.
	maxListed = 12
)

// Path is a tournament's page.
func Path(guildID, id string) string { return web.ServerPath(guildID) + "/tournaments/" + id }

type handlers struct {
	tournaments *tournaments.Store
	drawn       *cache.Cache[drawnTournament]
}

// Pages returns the game's part of the website.
func Pages(store *tournaments.Store) web.Pages {
	h := handlers{tournaments: store, drawn: cache.New(cacheBytes, drawnTournament.size)}
	return web.Pages{
		Files:   files,
		Funcs:   template.FuncMap{"path": Path, "ordinal": words.Ordinal},
		Routes:  []web.Route{web.Get("/tournaments/{id}", h.tournamentPage).ForAllMembers(h.checkExists).ReadOnly()},
		Section: h.section,
	}
}

type sectionView struct {
	GuildID     string
	Tournaments []tournaments.Heading
}

func (h handlers) section(v *web.Visit) (template.HTML, error) {
	all, err := h.tournaments.Headings(v.Context(), v.GuildID)
	if err != nil {
		return "", err
	}
	if len(all) == 0 {
		return "", nil
	}
	joined, err := h.tournaments.Joined(v.Context(), v.UserID)
	if err != nil {
		return "", err
	}
	view := sectionView{GuildID: v.GuildID}
	for i, heading := range all {
		if i < maxListed || slices.Contains(joined, heading.ID) {
			view.Tournaments = append(view.Tournaments, heading)
		}
	}
	return v.Fragment("tournaments", view)
}
