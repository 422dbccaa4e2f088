package web

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"recess/internal/names"
	"recess/web/accounts"
)

// replaceLogin ends the login that the browser had, gives it another (or none if token is empty), and sends it on to next.
func (s *site) replaceLogin(v *Visit, token, next string) error {
	defer v.ignoreDisconnect()() // a new password may have been saved already
	if old := s.cookie(v, loginCookie); old != "" {
		if err := s.Accounts.LogOut(v.Context(), old); err != nil {
			return err
		}
	}
	s.setCookie(v, loginCookie, token, accounts.LoginLife)
	if token != "" {
		if err := s.stampBrowser(v, token); err != nil {
			return err
		}
	}
	return v.Redirect(next)
}

// checkLogin finds the visitor's account. It fails with accounts.ErrLoggedOut.
func (s *site) checkLogin(v *Visit) (err error) {
	token := s.cookie(v, loginCookie)
	if v.Account, err = s.Accounts.AccountForLogin(v.Context(), token); err != nil {
		return err
	}
	if s.cookie(v, stampsCookie) == "" { // the login is older than that cookie
		return s.stampBrowser(v, token)
	}
	return nil
}

// requireLogin sends anyone else to the login page, which then brings them back.
func (s *site) requireLogin(next Handler) Handler {
	return func(v *Visit) error {
		switch err := s.checkLogin(v); {
		case err == nil:
			return next(v)
		case !errors.Is(err, accounts.ErrLoggedOut) || v.isFromScript():
			return err
		case v.r.Method == http.MethodPost || onSite(v.r.URL.Path) == "/":
			return v.Redirect("/login")
		}
		return v.Redirect("/login?next=" + url.QueryEscape(v.r.URL.Path))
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

func (s *site) loginPage(v *Visit) error {
	next := onSite(v.r.Form.Get("next"))
	switch err := s.checkLogin(v); {
	case err == nil:
		return v.Redirect(next)
	case !errors.Is(err, accounts.ErrLoggedOut):
		return err
	}
	return v.Render("login", loginForm{Next: next})
}

func (s *site) logIn(v *Visit) error {
	form := loginForm{Username: names.OneLine(v.Field("username")), Next: onSite(v.r.Form.Get("next"))}
	token, err := s.Accounts.LogIn(v.Context(), form.Username, v.Field("password"), s.browserOf(v))
	if err != nil {
		return v.RenderRefused(err, "login", form)
	}
	return s.replaceLogin(v, token, form.Next)
}

func (s *site) logOut(v *Visit) error {
	return s.replaceLogin(v, "", "/login")
}

// refuseLogoutByLink keeps a link or a picture on another site from logging anyone out.
func refuseLogoutByLink(v *Visit) error {
	v.w.Header().Set("Allow", http.MethodPost)
	return refusalError{status: http.StatusMethodNotAllowed, text: "To log out, press Log out at the top of your games."}
}
