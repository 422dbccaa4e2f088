package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"recess/session"
	"recess/web/accounts"
)

const handlerTimeout = 30 * time.Second

// visit is one request, with what is known of it so far.
type visit struct {
	w http.ResponseWriter
	r *http.Request
	// Account is set once the login has been checked, and guildID once the server has.
	accounts.Account
	guildID string
	// started names the command of a game that the visit begins. /mod status counts it if the handler succeeds.
	started string
}

// handler answers a visit, or returns an error and writes nothing. A refusalError is shown. Any other is logged, and shown as an apology.
type handler func(*visit) error

func (s *site) serve(handle handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), handlerTimeout)
		defer cancel()
		v := &visit{w: w, r: r.WithContext(ctx)}
		if err := v.run(handle); err != nil {
			s.fail(v, err)
		}
	})
}

func (v *visit) run(handle handler) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	if err := v.readForm(); err != nil {
		return err
	}
	return handle(v)
}

func (v *visit) ctx() context.Context { return v.r.Context() }

// finishRegardless lets the rest of the visit go on even if the browser goes, or Recess is stopping.
func (v *visit) finishRegardless() context.CancelFunc {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(v.ctx()), handlerTimeout)
	v.r = v.r.WithContext(ctx)
	return cancel
}

// field reads the body alone, so that a password in an address is never taken.
func (v *visit) field(name string) string { return v.r.PostForm.Get(name) }

func (v *visit) number(name string) (int64, error) {
	n, err := strconv.ParseInt(v.field(name), 10, 64)
	if err != nil {
		return 0, badRequest("The field “" + name + "” must be a whole number. Please reload the page.")
	}
	return n, nil
}

func (v *visit) player() session.Player { return session.Player{GuildID: v.guildID, UserID: v.UserID} }

// isScript tells a page's own fetch from a navigation.
func (v *visit) isScript() bool { return v.r.Header.Get("X-Requested-With") == "fetch" }

// markStale tells a page's script that its move changed nothing, because it was made in an older state.
func (v *visit) markStale() { v.w.Header().Set("Recess-Stale", "true") }

// goTo takes a path on this site.
func (v *visit) goTo(path string) error {
	http.Redirect(v.w, v.r, path, http.StatusSeeOther)
	return nil
}

func (v *visit) send(status int, contentType string, body []byte) error {
	v.w.Header().Set("Content-Type", contentType)
	v.w.WriteHeader(status)
	_, _ = v.w.Write(body) // it fails only if the browser has gone
	return nil
}

func sendJSON[T any](v *visit, value T) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return v.send(http.StatusOK, "application/json", body)
}
