package web

import (
	"crypto/rand"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"recess/session"
)

// ShownGame names the session and the revision that a page shows. The page sends both back with each move.
type ShownGame struct {
	Game     string `json:"game"`
	Revision int64  `json:"revision"`
}

// Player is the visitor in the visit's server.
func (v *Visit) Player() session.Player { return session.Player{GuildID: v.GuildID, UserID: v.UserID} }

// ShownSession reads the ShownGame in a posted form. The owner is always the visitor, and never comes from the form.
func (v *Visit) ShownSession() (session.Ref, error) {
	id := v.Field("game")
	if id == "" {
		return session.Ref{}, BadRequest("That request names no game. Please reload the page.")
	}
	revision, err := v.IntField("revision")
	if err != nil {
		return session.Ref{}, err
	}
	return session.Ref{OwnerID: v.UserID, ID: id, Revision: revision}, nil
}

// NewSessionID makes an id that is no longer than Discord's ids, since it may end up in a button's id.
func NewSessionID() string { return rand.Text()[:16] }

// Seed returns the seed in a form, or else a random one.
// It accepts the same range as a command's option, so either door can replay a game.
func (v *Visit) Seed() (int64, error) {
	typed := strings.TrimSpace(v.Field("seed"))
	if typed == "" {
		return session.RandomSeed(), nil
	}
	seed, err := strconv.ParseUint(typed, 10, 53)
	if err != nil {
		return 0, BadRequest("A seed is a whole number from 0 to 9007199254740991. Leave it empty for a random one.")
	}
	return int64(seed), nil
}

// Quit ends the game that the page showed, if the game is still there, and redirects to nextPath.
func Quit[State any](v *Visit, game session.Game[State], nextPath string) error {
	ref, err := v.ShownSession()
	if err != nil {
		return err
	}
	_, err = game.End(v.Context(), v.Player(), ref)
	switch {
	case err == nil, errors.Is(err, session.ErrEnded):
		return v.Redirect(nextPath)
	default:
		return err
	}
}

// replacePage asks whether a new game may take the place of an unfinished game.
type replacePage struct {
	Server, Noun string
	// Path is the game's page.
	Path       string
	Unfinished ShownGame
	// Choices are the fields of the form that asked for the new game.
	Choices map[string]string
}

// AskToReplace asks before an unfinished game is lost. Its Replace button posts the named fields again,
// to path+"/start", and AgreedToReplace then returns the unfinished game.
func (v *Visit) AskToReplace(unfinished session.Ref, noun, path string, fields ...string) error {
	page := replacePage{
		Server:     v.ServerName(),
		Noun:       noun,
		Path:       path,
		Unfinished: ShownGame{Game: unfinished.ID, Revision: unfinished.Revision},
		Choices:    map[string]string{},
	}
	for _, name := range fields {
		page.Choices[name] = v.Field(name)
	}
	return v.render(v.site.templates, "replace", page, refusalError{status: http.StatusConflict})
}

// AgreedToReplace returns the game that the visitor pressed Replace for, or else the zero Ref.
func (v *Visit) AgreedToReplace() (session.Ref, error) {
	if v.Field("game") == "" {
		return session.Ref{}, nil
	}
	return v.ShownSession()
}
