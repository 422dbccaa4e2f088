package web

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"recess/web/accounts"
)

// HandlerTimeout is how long a handler has to answer.
const HandlerTimeout = 30 * time.Second

// Visit is one request, with its visitor and its server.
type Visit struct {
	accounts.Account
	// GuildID is the server in the path. It is empty for direct messages.
	GuildID string
	// Arrived is when Recess received the request, which is before any wait.
	Arrived time.Time

	w           http.ResponseWriter
	r           *http.Request
	site        *site
	templates   *templates
	startedGame string

	connected   context.Context // ends when the browser leaves, or Recess stops
	endMove     func()          // set for a move
	isStreaming bool            // a Stream has sent its first value
}

// Handler answers a visit, or returns an error and writes nothing.
// A refusal is shown. Any other error is logged, and shown as an apology.
type Handler func(*Visit) error

// serve makes an http.Handler that runs handle, and shows any error.
func (s *site) serve(templates *templates, handle Handler) http.Handler {
	return s.serveUpTo(maxBody, templates, handle)
}

// serveUpTo is serve with another limit on the size of a form.
func (s *site) serveUpTo(bodyLimit int64, templates *templates, handle Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), HandlerTimeout)
		defer cancel()
		v := &Visit{
			Arrived: time.Now(), w: w, r: r.WithContext(ctx), site: s, templates: templates, connected: r.Context(),
		}
		if err := v.run(bodyLimit, handle); err != nil {
			s.showError(v, err)
		}
	})
}

// run calls a handler, and turns its panic into an error.
func (v *Visit) run(bodyLimit int64, handle Handler) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	if err := v.readForm(bodyLimit); err != nil {
		return err
	}
	return handle(v)
}

// Context is the context of the request.
func (v *Visit) Context() context.Context { return v.r.Context() }

// ignoreDisconnect lets the rest of the visit go on even if the browser leaves, or Recess is stopping.
func (v *Visit) ignoreDisconnect() context.CancelFunc {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(v.Context()), HandlerTimeout)
	v.r = v.r.WithContext(ctx)
	return cancel
}

// Field returns a field of the posted form. It never reads the address, so a password there is not accepted.
func (v *Visit) Field(name string) string { return v.r.PostForm.Get(name) }

// IntField returns a field that must hold a whole number.
func (v *Visit) IntField(name string) (int64, error) {
	n, err := strconv.ParseInt(v.Field(name), 10, 64)
	if err != nil {
		return 0, BadRequest("The field “" + name + "” must be a whole number. Please reload the page.")
	}
	return n, nil
}

// Query returns a parameter from after the question mark in the address.
func (v *Visit) Query(name string) string { return v.r.URL.Query().Get(name) }

// PathValue returns a wildcard of the route's path.
func (v *Visit) PathValue(name string) string { return v.r.PathValue(name) }

// PathID returns a wildcard that must hold one of Discord's ids, which are all digits.
func (v *Visit) PathID(name string) (string, error) {
	id := v.PathValue(name)
	if _, err := strconv.ParseUint(id, 10, 64); err != nil {
		return "", ErrNotFound
	}
	return id, nil
}

// ServerName returns the name of the visit's server.
func (v *Visit) ServerName() string {
	if v.GuildID == "" {
		return "Direct messages"
	}
	return cmp.Or(v.site.Members.Name(v.Context(), v.GuildID), "Server "+v.GuildID)
}

// StartedGame notes that the move begins a game. /mod status counts the game if the handler succeeds.
func (v *Visit) StartedGame(name string) { v.startedGame = name }

// isFromScript tells a page's own fetch from a navigation.
func (v *Visit) isFromScript() bool { return v.r.Header.Get("X-Requested-With") == "fetch" }

// MarkStale tells a page's script that its move changed nothing, because the move was made in an older state.
func (v *Visit) MarkStale() { v.w.Header().Set("Recess-Stale", "true") }

// Redirect sends the browser on to a path of this site.
func (v *Visit) Redirect(path string) error {
	http.Redirect(v.w, v.r, path, http.StatusSeeOther)
	return nil
}

// SendNothing answers 204 No Content.
func (v *Visit) SendNothing() error {
	v.w.WriteHeader(http.StatusNoContent)
	return nil
}

// SendFile answers with a file, such as a picture.
func (v *Visit) SendFile(contentType string, body []byte) error {
	return v.send(http.StatusOK, contentType, body)
}

// SendJSON answers a page's script.
func SendJSON[T any](v *Visit, value T) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return v.SendFile("application/json", body)
}

func (v *Visit) send(status int, contentType string, body []byte) error {
	v.w.Header().Set("Content-Type", contentType)
	v.w.WriteHeader(status)
	_, _ = v.w.Write(body) // a write fails only if the browser has left
	return nil
}
