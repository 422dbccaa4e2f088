// Package web is the website: a second door to the games that the bot keeps. Like a
// command, a handler here parses a request, calls an operation, and shows the result.
package web

import (
	"context"
	"embed"
	"html/template"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"

	"recess/class/moderation"
	"recess/games/bracket/tournaments"
	"recess/games/garden/gardens"
	"recess/games/nonogram/nonograms"
	"recess/games/pet/pets"
	"recess/games/race/races"
	"recess/internal/cache"
	"recess/internal/links"
	"recess/session"
	"recess/web/accounts"
)

//go:embed assets
var assets embed.FS

// Options are the website's settings, and the parts of Recess that it leads to.
type Options struct {
	// Origin is the address at which browsers reach it.
	Origin string
	// TrustedProxies may say, in X-Forwarded-For, whom a request is from.
	TrustedProxies []netip.Prefix
	// Playground is the path of one that runs beside it, or empty.
	Playground string
	Log        *slog.Logger
	// Allow counts one of a user's actions, and reports whether they are within USER_RATE.
	Allow func(userID string) bool
	// HeavyTurn waits until a user's other heavy work is done. Call done after the work.
	HeavyTurn func(ctx context.Context, userID string) (done func(), err error)

	Accounts    *accounts.Store
	Members     *Directory
	Moderation  *moderation.Store
	Sessions    *session.Store
	Races       *races.Store
	Nonograms   *nonograms.Store
	Pets        *pets.Store
	Gardens     *gardens.Store
	Tournaments *tournaments.Store
}

type site struct {
	Options
	pages    map[string]*template.Template
	brackets *cache.Cache[drawnTournament]
}

// New returns the website.
func New(options Options) (http.Handler, error) {
	pages, err := parsePages()
	if err != nil {
		return nil, err
	}
	s := &site{Options: options, pages: pages, brackets: cache.New(bracketBytesKept, drawnTournament.size)}
	return s.protect(s.routes())
}

func (s *site) isHTTPS() bool { return strings.HasPrefix(s.Origin, "https:") }

func (s *site) routes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("GET /web/assets/{file}", http.StripPrefix("/web", http.FileServerFS(assets)))

	const server, id = "{server}", "{id}"
	race, nonogram := links.Race(server), links.Nonogram(server)
	for pattern, handle := range map[string]handler{
		"GET /":                               func(*visit) error { return errNotFound },
		"GET /login":                          s.loginPage,
		"POST /login":                         s.logIn,
		"GET /logout":                         needsPost,
		"POST /logout":                        s.logOut,
		"GET " + links.Account(id):            s.linkPage,
		"POST " + links.Account(id):           s.useLink,
		"GET /password":                       s.loggedIn(s.passwordPage),
		"POST /password":                      s.loggedIn(s.paced(s.changePassword)),
		"GET /{$}":                            s.loggedIn(s.home),
		"GET " + links.Tournament(server, id): s.loggedIn(s.tournamentPage),

		"GET " + links.Server(server) + "/gardens/{id}":      s.looking(s.gardenPicture),
		"POST " + links.Server(server) + "/pets/{id}/{care}": s.playing(s.careForPet),

		"GET " + race:              s.looking(s.racePage),
		"GET " + race + "/state":   s.looking(s.raceState),
		"POST " + race + "/start":  s.playing(s.startRace),
		"POST " + race + "/steer":  s.playing(s.steer),
		"POST " + race + "/again":  s.playing(s.afterRace(s.Races.Again)),
		"POST " + race + "/garage": s.playing(s.afterRace(races.Entry.InGarage)),
		"POST " + race + "/quit":   s.playing(s.quitRace),

		"GET " + nonogram:             s.looking(s.nonogramPage),
		"GET " + nonogram + "/state":  s.looking(s.nonogramState),
		"POST " + nonogram + "/start": s.playing(s.startNonogram),
		"POST " + nonogram + "/move":  s.playing(s.markCells),
		"POST " + nonogram + "/hint":  s.playing(s.hint),
		"POST " + nonogram + "/undo":  s.playing(s.undo),
		"POST " + nonogram + "/again": s.playing(s.nonogramAgain),
		"POST " + nonogram + "/quit":  s.playing(s.quitNonogram),
	} {
		mux.Handle(pattern, s.serve(handle))
	}
	return mux
}
