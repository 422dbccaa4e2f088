package web

import (
	"errors"
	"fmt"
	"net/http"
)

// maxBody has room for two of the longest passwords, percent-encoded.
const maxBody = 16 << 10

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// protect sets the headers of every response, and turns away POSTs from other sites.
func (s *site) protect(next http.Handler) (http.Handler, error) {
	sameOrigin := http.NewCrossOriginProtection()
	if err := sameOrigin.AddTrustedOrigin(s.Origin); err != nil { // a proxy may change the Host header
		return nil, err
	}
	sameOrigin.SetDenyHandler(s.serve(s.templates, func(*Visit) error {
		const text = "Nothing was done, because that request came from another site."
		return refusalError{status: http.StatusForbidden, text: text}
	}))
	next = sameOrigin.Handler(next)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "strict-origin") // a path may hold a link's token
		header.Set("Cache-Control", "no-store")
		if s.isHTTPS() {
			header.Set("Strict-Transport-Security", "max-age=31536000")
		}
		next.ServeHTTP(w, r)
	}), nil
}

// readForm parses the query and the posted form. It reads no more than limit bytes.
func (v *Visit) readForm(limit int64) error {
	tooLarge := refusalError{
		status: http.StatusRequestEntityTooLarge,
		text:   fmt.Sprintf("That request is over the limit of %d KiB.", limit>>10),
	}
	if v.r.ContentLength > limit {
		return tooLarge
	}
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, limit)
	switch err := v.r.ParseForm(); {
	case errors.As(err, new(*http.MaxBytesError)):
		return tooLarge
	case err != nil:
		return BadRequest("That form arrived damaged. Please send it again.")
	}
	return nil
}
