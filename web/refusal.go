package web

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"recess/class/moderation"
	"recess/games/bracket/tournaments"
	"recess/games/garden/gardens"
	"recess/games/nonogram"
	"recess/games/pet"
	"recess/games/pet/pets"
	"recess/games/race/races"
	"recess/internal/names"
	"recess/internal/words"
	"recess/session"
	"recess/web/accounts"
)

// refusalError tells the visitor what to do next.
type refusalError struct {
	status     int
	text       string
	retryAfter time.Duration
}

func (e refusalError) Error() string { return e.text }

func badRequest(text string) refusalError {
	return refusalError{status: http.StatusBadRequest, text: text}
}

// errNotFound is for what is someone else's too, so that changing an id shows nothing.
var errNotFound = errors.New("there is no such page")

// refusalOf words the errors that are the visitor's to fix.
func refusalOf(err error) (refusal refusalError, ok bool) {
	if refusal, ok := errors.AsType[refusalError](err); ok {
		return refusal, true
	}
	if banned, ok := errors.AsType[*moderation.RefusedError](err); ok {
		return refusalError{status: http.StatusForbidden, text: banText(banned)}, true
	}
	if throttled, ok := errors.AsType[accounts.ThrottledError](err); ok {
		wait := (throttled.Wait + time.Second - 1).Truncate(time.Second)
		return refusalError{status: http.StatusTooManyRequests, retryAfter: wait,
			text: "Too many wrong passwords. Try again in " + words.Duration(wait) + ", or use /account in Discord to get in now."}, true
	}
	if unknown, ok := errors.AsType[races.ChoiceError](err); ok {
		return badRequest("There is no such " + unknown.Of + ". Pick one from the list."), true
	}
	if errors.As(err, new(accounts.InvalidError)) || errors.As(err, new(names.Error)) {
		return badRequest(err.Error()), true
	}
	for _, known := range plainRefusals() {
		if errors.Is(err, known.cause) {
			return refusalError{status: known.status, text: known.text}, true
		}
	}
	return refusalError{}, false
}

type plainRefusal struct {
	cause  error
	status int
	text   string
}

func plainRefusals() []plainRefusal {
	const notFound = "There is nothing here for you. It may have been deleted or cancelled. If it belongs to a server that you are in, run /account there, and try again."
	return []plainRefusal{
		{errNotFound, http.StatusNotFound, notFound},
		{gardens.ErrNoGarden, http.StatusNotFound, notFound},
		{tournaments.ErrNoTournament, http.StatusNotFound, notFound},
		{ErrCannotTell, http.StatusServiceUnavailable, "Discord didn't say whether you are in that server. Run /account there, and try again."},
		{accounts.ErrLoggedOut, http.StatusUnauthorized, "You are logged out. Reload the page to log in."},
		{accounts.ErrWrongPassword, http.StatusUnauthorized, "That username or password is wrong."},
		{accounts.ErrNoLink, http.StatusGone, "This link has been used, has expired, or was replaced by a newer one. If you have just chosen a password, log in with it. Otherwise run /account in Discord for another link."},
		{accounts.ErrBusy, http.StatusServiceUnavailable, "A lot of people are logging in. Please try again in a moment."},
		{session.ErrEnded, http.StatusConflict, "This game has ended: it was quit, ended by a TA, or left idle for too long."},
		{session.ErrReplaced, http.StatusConflict, "This game was replaced by a newer one."},
		{nonogram.ErrNothingToUndo, http.StatusConflict, "There is no move to undo."},
		{pets.ErrNoPet, http.StatusNotFound, "You have no such pet. It may have been released."},
		{pet.ErrDead, http.StatusConflict, "It is too late for that. You can start again with /pet adopt in Discord."},
		{context.Canceled, http.StatusServiceUnavailable, "Recess is restarting. Please try again in a moment."}, // or the browser has gone
	}
}

// banText does not name the TA.
func banText(refused *moderation.RefusedError) string {
	describe := func(what string, ban moderation.Ban) string {
		if !ban.InForce {
			return ""
		}
		text := what + " until a TA resumes them."
		if !ban.Until.IsZero() {
			text = what + " until " + ban.Until.UTC().Format("2 January 2006, 15:04") + " UTC."
		}
		if ban.Reason != "" {
			text += " Reason: " + ban.Reason
		}
		return text
	}
	return words.Join("\n", describe("A TA has muted you from the games in this server", refused.Mute), describe("Games in this server are paused", refused.Pause))
}

func (s *site) fail(v *visit, err error) {
	refusal, expected := refusalOf(err)
	if !expected {
		s.Log.Error("page failed", "route", v.r.Pattern, "error", err) // not the path, which may hold a token
		refusal = refusalError{status: http.StatusInternalServerError, text: "Sorry, something went wrong on our side. Please try again."}
	}
	if v.isScript() || s.renderRefusal(v, refusal, "refusal", nil) != nil {
		refusal.setHeaders(v.w)
		http.Error(v.w, refusal.text, refusal.status)
	}
}

func (e refusalError) setHeaders(w http.ResponseWriter) {
	if e.retryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(e.retryAfter/time.Second)))
	}
}
