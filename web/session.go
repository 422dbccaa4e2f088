package web

import (
	"crypto/rand"
	"errors"
	"strconv"
	"strings"

	"recess/session"
)

// shownGame is what a page sends back with each move.
type shownGame struct {
	Game     string `json:"game"`
	Revision int64  `json:"revision"`
}

// shown is the visitor's session as their page has it. The owner is never taken from the request.
func (v *visit) shown() (ref session.Ref, err error) {
	if ref = (session.Ref{OwnerID: v.UserID, ID: v.field("game")}); ref.ID == "" {
		return ref, badRequest("That request names no game. Please reload the page.")
	}
	ref.Revision, err = v.number("revision")
	return ref, err
}

// newSessionID is no longer than Discord's ids, since it may end up in a button's.
func newSessionID() string { return rand.Text()[:16] }

// seed is the one in a form, or else a random one. Its range is that of a command's option, so either door can replay it.
func (v *visit) seed() (int64, error) {
	typed := strings.TrimSpace(v.field("seed"))
	if typed == "" {
		return session.RandomSeed(), nil
	}
	seed, err := strconv.ParseUint(typed, 10, 53)
	if err != nil {
		return 0, badRequest("A seed is a whole number from 0 to 9007199254740991. Leave it empty for a random one.")
	}
	return int64(seed), nil
}

// quit ends the game that the page showed, if it is still there, and goes on to the page that starts another.
func quit[State any](v *visit, game session.Game[State], page string) error {
	ref, err := v.shown()
	if err != nil {
		return err
	}
	if _, err := game.End(v.ctx(), v.player(), ref); err != nil && !errors.Is(err, session.ErrEnded) {
		return err
	}
	return v.goTo(page)
}
