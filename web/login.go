package web

import (
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"recess/internal/names"
	"recess/web/accounts"
)

// replaceLogin ends the browser's login, gives the browser the login in token, and redirects to next.
// An empty token leaves the browser logged out.
func (s *site) replaceLogin(v *Visit, token, next string) error {
	cancel := v.ignoreDisconnect() // a new password may have been saved already
	defer cancel()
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
func (s *site) checkLogin(v *Visit) error {
	token := s.cookie(v, loginCookie)
	account, err := s.Accounts.AccountForLogin(v.Context(), token)
	if err != nil {
		return err
	}
	v.Account = account
	if s.cookie(v, stampsCookie) == "" { // the browser has lost its stamps, or never had any
		return s.stampBrowser(v, token)
	}
	return nil
}

// requireLogin sends a visitor who is logged out to the login page, which then brings them back.
func (s *site) requireLogin(next Handler) Handler {
	return func(v *Visit) error {
		switch err := s.checkLogin(v); {
		case err == nil:
			return next(v)
		case !errors.Is(err, accounts.ErrLoggedOut):
			return err
		case v.isFromScript():
			return err // a script cannot use the login page
		}
		if back := v.returnAddress(); back != "/" {
			return v.Redirect("/login?next=" + url.QueryEscape(back))
		}
		return v.Redirect("/login")
	}
}

// returnAddress is the page that the visitor asked for, or else the page whose form they posted.
// assets/forms.js adds that page's address to each form.
func (v *Visit) returnAddress() string {
	if v.r.Method == http.MethodPost {
		return safeAddress(v.Field("return-to"))
	}
	return safeAddress(v.r.URL.RequestURI())
}

// ownPath matches only the characters of our own paths, because browsers read "//host", "/\host" and the like as
// other sites.
var ownPath = regexp.MustCompile(`^(/[\w-]+)*/?$`)

// safeAddress returns an address on this site, with its query and its # place, and "/" for anything else.
func safeAddress(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(address, "/") || strings.HasPrefix(address, "//") {
		return "/"
	}
	if !ownPath.MatchString(parsed.Path) {
		return "/"
	}
	safe := url.URL{Path: parsed.Path, RawQuery: parsed.Query().Encode(), Fragment: parsed.Fragment}
	return safe.String()
}

type loginForm struct{ Username, Next string }

func (s *site) loginPage(v *Visit) error {
	next := safeAddress(v.r.Form.Get("next"))
	switch err := s.checkLogin(v); {
	case err == nil:
		return v.Redirect(next)
	case !errors.Is(err, accounts.ErrLoggedOut):
		return err
	}
	return v.Render("login", loginForm{Next: next})
}

func (s *site) logIn(v *Visit) error {
	form := loginForm{Username: names.OneLine(v.Field("username")), Next: safeAddress(v.r.Form.Get("next"))}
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
	const text = "Nothing was done. To log out, press Log out at the top of your games."
	return refusalError{status: http.StatusMethodNotAllowed, text: text}
}
