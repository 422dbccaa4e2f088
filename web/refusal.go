package web

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"recess/internal/names"
	"recess/internal/refusal"
	"recess/internal/words"
	"recess/web/accounts"
)

// ErrNotFound is the answer for a page that does not exist. It is also the answer for a page that is
// someone else's, so that changing an id in the address gives nothing away.
var ErrNotFound = errors.New("there is no such page")

// refusalError tells the visitor what happened, and what to do next.
type refusalError struct {
	status     int
	text       string
	retryAfter time.Duration
}

func (e refusalError) Error() string { return e.text }

func (e refusalError) setHeaders(w http.ResponseWriter) {
	if e.retryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(e.retryAfter/time.Second)))
	}
}

// success is the outcome of a request that was not refused.
func success() refusalError { return refusalError{status: http.StatusOK} }

// BadRequest refuses a form that only the website has. What Discord can refuse too belongs in the game's refusals.
func BadRequest(text string) error { return refusalError{status: http.StatusBadRequest, text: text} }

// showError answers with a refusal, or else logs the error and apologises.
func (s *site) showError(v *Visit, err error) {
	refused, isRefusal := s.refusalFor(err)
	if !isRefusal {
		s.Log.Error("page failed", "route", v.r.Pattern, "error", err) // not the path, which may hold a token
		const apology = "Sorry, something went wrong on our side. Please try again."
		refused = refusalError{status: http.StatusInternalServerError, text: apology}
	}
	if v.isStreaming {
		sendLine(v, streamProblem{Problem: refused.text})
		return
	}
	if !v.isFromScript() {
		if err := v.render(s.templates, "refusal", nil, refused); err == nil {
			return
		}
	}
	refused.setHeaders(v.w)
	http.Error(v.w, refused.text, refused.status)
}

// refusalFor words an error that is the visitor's to fix.
func (s *site) refusalFor(err error) (refused refusalError, isRefusal bool) {
	if shared := s.Refusals.For(err, plainStyle{}); shared != nil {
		return refusalError{status: statusFor(shared.Kind), text: shared.Text}, true
	}
	if refused, ok := errors.AsType[refusalError](err); ok {
		return refused, true
	}
	if throttled, ok := errors.AsType[accounts.ThrottledError](err); ok {
		wait := (throttled.Wait + time.Second - 1).Truncate(time.Second)
		text := "Too many wrong passwords. Try again in " + words.Duration(wait) +
			", or use /account in Discord to get in now."
		return refusalError{status: http.StatusTooManyRequests, text: text, retryAfter: wait}, true
	}
	if errors.As(err, new(accounts.InvalidError)) || errors.As(err, new(names.Error)) {
		return refusalError{status: http.StatusBadRequest, text: err.Error()}, true
	}
	status, text := websiteRefusal(err)
	return refusalError{status: status, text: text}, text != ""
}

// websiteRefusal words the errors that only the website meets. It returns no text for any other error.
func websiteRefusal(err error) (status int, text string) {
	switch {
	case errors.Is(err, ErrNotFound):
		return http.StatusNotFound, "There is nothing here for you. It may have been deleted or cancelled. " +
			"If it belongs to a server that you are in, run /account there, and try again."
	case errors.Is(err, errMembershipUnknown):
		return http.StatusServiceUnavailable,
			"Discord didn't say whether you are in that server. Run /account there, and try again."
	case errors.Is(err, ErrRolesUnknown):
		return http.StatusServiceUnavailable,
			"Discord didn't say whether you are a TA in that server. Please try again in a moment."
	case errors.Is(err, accounts.ErrLoggedOut):
		return http.StatusUnauthorized, "You are logged out."
	case errors.Is(err, accounts.ErrWrongPassword):
		return http.StatusUnauthorized, "That username or password is wrong."
	case errors.Is(err, accounts.ErrNoLink):
		return http.StatusGone, "This link has been used, has expired, or was replaced by a newer one. " +
			"If you have just chosen a password, log in with it. Otherwise run /account in Discord for another link."
	case errors.Is(err, accounts.ErrBusy):
		return http.StatusServiceUnavailable, "A lot of people are logging in. Please try again in a moment."
	case errors.Is(err, context.Canceled): // or else the browser has left, and nobody reads the answer
		return http.StatusServiceUnavailable, "Recess is restarting. Please try again in a moment."
	}
	return 0, ""
}

func statusFor(kind refusal.Kind) int {
	switch kind {
	case refusal.NotFound:
		return http.StatusNotFound
	case refusal.Conflict:
		return http.StatusConflict
	case refusal.Forbidden:
		return http.StatusForbidden
	default:
		return http.StatusBadRequest
	}
}

// plainStyle is the refusal.Style of the website. It escapes nothing, because a refusal is shown as plain text.
type plainStyle struct{}

func (plainStyle) Command(path string) string { return "/" + path + " in Discord" }
func (plainStyle) Name(name string) string    { return "“" + name + "”" }
func (plainStyle) Typed(text string) string   { return text }
func (plainStyle) Button(label string) string { return label }
func (plainStyle) Code(text string) string    { return text }
func (plainStyle) Time(t time.Time) string    { return t.UTC().Format("2 January 2006, 15:04") + " UTC" }
