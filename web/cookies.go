package web

import (
	"net/http"
	"time"

	"recess/web/accounts"
)

const (
	loginCookie = "recess_login"
	// stampsCookie holds the browser's accounts.Stamps, and stays after a logout.
	stampsCookie = "recess_browser"
)

// cookieName adds a prefix over HTTPS, with which a browser lets no other host set the cookie.
func (s *site) cookieName(name string) string {
	if s.isHTTPS() {
		return "__Host-" + name
	}
	return name
}

// cookie returns the value of a cookie, or "" if the browser sent none.
func (s *site) cookie(v *Visit, name string) string {
	cookie, err := v.r.Cookie(s.cookieName(name))
	if err != nil {
		return ""
	}
	return cookie.Value
}

// setCookie sets a cookie, or deletes the cookie if value is empty.
func (s *site) setCookie(v *Visit, name, value string, life time.Duration) {
	cookie := &http.Cookie{
		Name:     s.cookieName(name),
		Value:    value,
		Path:     "/",
		HttpOnly: true,
		Secure:   s.isHTTPS(),
		SameSite: http.SameSiteLaxMode, // with Strict, a link from Discord would arrive logged out
		MaxAge:   -1,
	}
	if value != "" {
		cookie.MaxAge = int(life / time.Second)
	}
	http.SetCookie(v.w, cookie)
}

func (s *site) browserOf(v *Visit) accounts.Browser {
	return accounts.Browser{
		Address: clientAddress(v.r, s.TrustedProxies),
		Stamps:  accounts.Stamps(s.cookie(v, stampsCookie)),
	}
}

// stampBrowser lets the browser show, at a later login, that it has been logged in to this account before.
func (s *site) stampBrowser(v *Visit, loginToken string) error {
	stamps, err := s.Accounts.AddStamp(v.Context(), loginToken, s.browserOf(v).Stamps)
	if err != nil {
		return err
	}
	s.setCookie(v, stampsCookie, string(stamps), accounts.StampLife)
	return nil
}
