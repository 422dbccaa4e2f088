// Package discordtest is a thin gateway and REST server on loopback, for the
// tests of the real client. It models nothing: a test reads the
// requests that arrive, and writes the frames to send.
package discordtest

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// Token is the only bot token that the server accepts.
const Token = "MTAw.loopback.not-a-real-token"

// Options change a Server from the defaults.
type Options struct {
	TLS bool
	// Intercept sees each request first, and returns true if it has answered it.
	Intercept func(http.ResponseWriter, *http.Request) bool
}

// Server is the stand-in.
type Server struct {
	URL *url.URL
	// TLS trusts the server's certificate.
	TLS *tls.Config

	t     testing.TB
	calls chan Call
	links chan *Link
}

// Call is a REST request that changes something.
type Call struct {
	Route string // such as "PUT /applications/1/commands"
	JSON  string
	Files []string // each as name=contents
}

// New starts a server, and stops it when the test ends.
func New(t testing.TB, options Options) *Server {
	t.Helper()
	s := &Server{t: t, calls: make(chan Call, 100), links: make(chan *Link, 100)}
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if options.Intercept == nil || !options.Intercept(w, r) {
			s.serve(w, r)
		}
	}))
	s.URL = &url.URL{Scheme: "http", Host: server.Listener.Addr().String()}
	if options.TLS {
		s.URL.Scheme = "https"
		server.StartTLS()
		s.TLS = &tls.Config{RootCAs: x509.NewCertPool()}
		s.TLS.RootCAs.AddCert(server.Certificate())
	} else {
		server.Start()
	}
	t.Cleanup(server.Close)
	return s
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	if websocket.IsWebSocketUpgrade(r) {
		if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			s.links <- &Link{t: s.t, conn: conn}
		}
		return
	}
	path := strings.TrimPrefix(r.URL.Path, "/api/v9")
	byInteraction := strings.HasPrefix(path, "/interactions/") || strings.HasPrefix(path, "/webhooks/")
	answer := `{"id":"1"}`
	switch {
	case !byInteraction && r.Header.Get("Authorization") != "Bot "+Token:
		w.WriteHeader(http.StatusUnauthorized)
		answer = `{"code":0,"message":"401: Unauthorized"}`
	case strings.HasPrefix(path, "/gateway"):
		answer = fmt.Sprintf(`{"url":%q,"session_start_limit":{"total":1000,"remaining":999}}`, strings.Replace(s.URL.String(), "http", "ws", 1))
	case path == "/users/@me/guilds":
		answer = `[{"id":"100"}]`
	case r.Method != http.MethodGet:
		call := readCall(r.Method+" "+path, r)
		s.calls <- call
		if strings.HasSuffix(path, "/commands") {
			answer = call.JSON
		}
	}
	_, _ = io.WriteString(w, answer)
}

func readCall(route string, r *http.Request) Call {
	call := Call{Route: route}
	parts, err := r.MultipartReader()
	if err != nil {
		body, _ := io.ReadAll(r.Body)
		call.JSON = string(body)
		return call
	}
	for part, err := parts.NextPart(); err == nil; part, err = parts.NextPart() {
		body, _ := io.ReadAll(part)
		if part.FormName() == "payload_json" {
			call.JSON = string(body)
		} else {
			call.Files = append(call.Files, part.FileName()+"="+string(body))
		}
	}
	return call
}

// patience only keeps a broken test from hanging.
const patience = 30 * time.Second

// Await receives from a channel, or ends the test if nothing comes.
func Await[T any](t testing.TB, what string, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(patience):
		t.Fatal("gave up waiting for", what)
	}
	return value
}

// NextCall waits for a request that changes something.
func (s *Server) NextCall() Call {
	s.t.Helper()
	return Await(s.t, "a request", s.calls)
}

// NextLink waits for a connection to the gateway.
func (s *Server) NextLink() *Link {
	s.t.Helper()
	link := Await(s.t, "a gateway connection", s.links)
	s.t.Cleanup(link.Break)
	return link
}
