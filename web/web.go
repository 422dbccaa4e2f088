// Package web is the website: a second door to the games that the bot keeps. It has the login, the guard, the layout
// and the home page, and knows no game. Each game describes its own part of the site in a Pages value.
//
// A request takes this path:
//
//	headers and origin → login → rate limit → server and its guard → handler → the same operation as a command's
//
// Like a command, a handler parses a request, calls an operation, and shows the result. It returns an error as a
// command does: a refusal is shown, and any other error is logged and shown as an apology.
//
// Pages are rendered on the server. A game's script knows no rule. It sends one move at a time, with the session and
// revision that it shows, and draws the state that comes back. assets/queue.js repeats a request until it is answered.
// A move names the state that it was made in, so a repeat or a late copy changes nothing, and its answer has the
// header Recess-Stale.
//
// The layout's scripts serve every page. An element with role="alert" is kept in sight, and a form that is posted
// after its login has expired leads back to its page.
//
// A request has 10 s for its headers and 20 s to arrive, the handler has 30 s, and the answer must be sent within 60 s.
// A script gives up on a request after 5 s, or up to 15 s on later tries. Client addresses are never stored or logged.
//
// The home page lists the servers where the visitor ran /account, played in the last week, or owns something.
// A Directory checks that the visitor is still a member. For a route that is ForTAs or ForRecords, it also asks
// Discord for their roles, and Staff judges those.
//
// The paths of pages stay in old Discord messages, so they must go on working.
package web

import (
	"context"
	"embed"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"

	"recess/internal/refusal"
	"recess/session"
	"recess/web/accounts"
)

//go:embed assets pages
var files embed.FS

// Options are the website's settings, and the parts of Recess that it leads to.
type Options struct {
	// Origin is the address at which browsers reach the website.
	Origin string
	// TrustedProxies may say, in X-Forwarded-For, whom a request is from.
	TrustedProxies []netip.Prefix
	// Playground is the path of a playground that runs beside the website, or empty.
	Playground string
	Log        *slog.Logger

	// Games has each game's pages, in the order of the home page.
	Games    []Game
	Refusals refusal.Wordings

	Guard    Guard
	Staff    Staff
	Limits   Limits
	Accounts *accounts.Store
	Members  *Directory
	Sessions *session.Store
}

// Limits are the limits on each user that the website shares with the bot.
type Limits interface {
	// Allow counts one of a user's actions, and reports whether the user is within USER_RATE.
	Allow(userID string) bool
	// WaitForHeavyTurn waits until a user's other heavy work is done. Call done after the work.
	WaitForHeavyTurn(ctx context.Context, userID string) (done func(), err error)
}

// site is the running website.
type site struct {
	Options
	templates *templates
	games     []mountedGame
}

// New returns the website.
func New(options Options) (http.Handler, error) {
	shared, err := parseTemplates(files, nil)
	if err != nil {
		return nil, err
	}
	s := &site{Options: options, templates: shared}
	mux := s.routes()
	for _, game := range options.Games {
		if err := s.mount(mux, game); err != nil {
			return nil, fmt.Errorf("add the pages of %s: %w", game.Name, err)
		}
	}
	return s.protect(mux)
}

func (s *site) isHTTPS() bool { return strings.HasPrefix(s.Origin, "https:") }

// routes returns a mux with the pages that belong to no game.
func (s *site) routes() *http.ServeMux {
	mux := http.NewServeMux()
	mountAssets(mux, "/web", files)
	for pattern, handle := range map[string]Handler{
		"GET /":                       func(*Visit) error { return ErrNotFound },
		"GET /{$}":                    s.requireLogin((*Visit).ShowHome),
		"GET /login":                  s.loginPage,
		"POST /login":                 s.logIn,
		"GET /logout":                 refuseLogoutByLink,
		"POST /logout":                s.logOut,
		"GET " + AccountPath("{id}"):  s.linkPage,
		"POST " + AccountPath("{id}"): s.useLink,
		"GET /password":               s.requireLogin(s.passwordPage),
		"POST /password":              s.requireLogin(s.limitRate(s.changePassword)),
	} {
		mux.Handle(pattern, s.serve(s.templates, handle))
	}
	return mux
}
