package web

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"recess/internal/accounts"
	"recess/internal/names"
)

// cookieName has a prefix over HTTPS, with which a browser lets no other host set it.
func (s *site) cookieName() string {
	if s.isHTTPS() {
		return "__Host-recess_login"
	}
	return "recess_login"
}

func (s *site) tokenOf(v *visit) string {
	cookie, err := v.r.Cookie(s.cookieName())
	if err != nil {
		return ""
	}
	return cookie.Value
}

// replaceLogin ends the login that the browser had, gives it another (or none if token is empty), and sends it on to next.
func (s *site) replaceLogin(v *visit, token, next string) error {
	if old := s.tokenOf(v); old != "" {
		if err := s.Accounts.LogOut(v.ctx(), old); err != nil {
			return err
		}
	}
	// With Strict, a link from Discord would arrive logged out.
	cookie := &http.Cookie{Name: s.cookieName(), Value: token, Path: "/", HttpOnly: true, Secure: s.isHTTPS(), SameSite: http.SameSiteLaxMode, MaxAge: -1}
	if token != "" {
		cookie.MaxAge = int(accounts.LoginLife / time.Second)
	}
	http.SetCookie(v.w, cookie)
	return v.goTo(next)
}

// loggedIn sends anyone else to the login page, which then brings them back.
func (s *site) loggedIn(next handler) handler {
	return func(v *visit) (err error) {
		switch v.Account, err = s.Accounts.LoggedIn(v.ctx(), s.tokenOf(v)); {
		case err == nil:
			return next(v)
		case !errors.Is(err, accounts.ErrLoggedOut) || v.isScript():
			return err
		case v.r.Method == http.MethodPost || onSite(v.r.URL.Path) == "/":
			return v.goTo("/login")
		}
		return v.goTo("/login?next=" + url.QueryEscape(v.r.URL.Path))
	}
}

// onSite returns a path of this site as it is, and "/" for anything else. Browsers read
// "//host", "/\host" and the like as other sites, so it takes only what our own paths hold.
func onSite(path string) string {
	const allowed = "abcdefghijklmnopqrstuvwxyz0123456789/"
	if !strings.HasPrefix(path, "/") || strings.Contains(path, "//") || strings.Trim(path, allowed) != "" {
		return "/"
	}
	return path
}

type loginForm struct{ Username, Next string }

func (s *site) loginPage(v *visit) error {
	next := onSite(v.r.Form.Get("next"))
	switch _, err := s.Accounts.LoggedIn(v.ctx(), s.tokenOf(v)); {
	case err == nil:
		return v.goTo(next)
	case !errors.Is(err, accounts.ErrLoggedOut):
		return err
	}
	return s.render(v, "login", loginForm{Next: next})
}

func (s *site) logIn(v *visit) error {
	form := loginForm{Username: names.Line(v.field("username")), Next: onSite(v.r.Form.Get("next"))}
	token, err := s.Accounts.LogIn(v.ctx(), form.Username, v.field("password"), clientAddress(v.r, s.TrustedProxies))
	if err != nil {
		return s.renderForm(v, err, "login", form)
	}
	return s.replaceLogin(v, token, form.Next)
}

func (s *site) logOut(v *visit) error {
	return s.replaceLogin(v, "", "/login")
}

// needsPost keeps a link or a picture on another site from logging anyone out.
func needsPost(v *visit) error {
	v.w.Header().Set("Allow", http.MethodPost)
	return refusalError{status: http.StatusMethodNotAllowed, text: "To log out, press Log out at the top of your games."}
}
