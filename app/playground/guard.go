package playground

import (
	"net/http"
	"net/netip"
	"net/url"

	"recess/internal/config"
)

const contentSecurityPolicy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// localOnly keeps the playground, which has no login, to this machine and its own page.
func localOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")

		switch {
		case !isLoopbackPeer(r):
			http.Error(w, "The playground answers only the machine that it runs on.", http.StatusForbidden)
		case !config.IsLoopback((&url.URL{Host: r.Host}).Hostname()): // a site can point its own name at 127.0.0.1
			http.Error(w, "Open the playground as localhost or 127.0.0.1.", http.StatusForbidden)
		case isCrossSite(r):
			http.Error(w, "The playground refuses requests from other sites.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func isLoopbackPeer(r *http.Request) bool {
	peer, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		return false
	}
	return peer.Addr().IsLoopback()
}

// isCrossSite is stricter than http.CrossOriginProtection, which lets every GET
// through. The one thing that another site may do is link to the page.
func isCrossSite(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return true
	}
	switch r.Header.Get("Sec-Fetch-Site") {
	case "", "none", "same-origin":
		return false
	}
	return r.Method != http.MethodGet || r.URL.Path != Path || r.Header.Get("Sec-Fetch-Dest") != "document"
}
