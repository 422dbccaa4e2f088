package discordtest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"
)

// Token is the only bot token that the server accepts.
const Token = "MTAw.loopback.not-a-real-token"

const (
	applicationID = "1"
	apiPrefix     = "/api/v9"

	// testTimeout only keeps a broken test from hanging.
	testTimeout = time.Minute
)

// Server is the loopback listener behind a Scripted or a Sandbox.
type Server struct {
	// URL is the DISCORD_API_URL that leads here.
	URL *url.URL
	// TLS trusts the server's certificate. It is nil unless Options.TLS was set.
	TLS *tls.Config

	t        testing.TB
	listener *httptest.Server
}

// newServer picks an address, and answers nothing until start is called.
func newServer(t testing.TB, useTLS bool) *Server {
	listener := httptest.NewUnstartedServer(nil)
	address := &url.URL{Scheme: "http", Host: listener.Listener.Addr().String()}
	if useTLS {
		address.Scheme = "https"
	}
	return &Server{URL: address, t: t, listener: listener}
}

// start serves requests until the test ends.
func (s *Server) start(handler http.Handler) {
	s.listener.Config.Handler = s.refuseProxying(handler)
	if s.URL.Scheme == "https" {
		s.listener.StartTLS()
		s.TLS = &tls.Config{RootCAs: x509.NewCertPool()}
		s.TLS.RootCAs.AddCert(s.listener.Certificate())
	} else {
		s.listener.Start()
	}
	s.t.Cleanup(func() {
		s.listener.CloseClientConnections()
		s.listener.Close()
	})
}

// Dial connects to this server. Any other address is refused, and fails the test.
func (s *Server) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	if address != s.URL.Host {
		return nil, s.refuseHost(address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// Env points a process at this server. It also makes the server the process's
// proxy, so that a request for any host beyond loopback comes here and fails the test.
func (s *Server) Env() []string {
	address := s.URL.String()
	return []string{"DISCORD_API_URL=" + address, "HTTP_PROXY=" + address, "HTTPS_PROXY=" + address}
}

func (s *Server) refuseProxying(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodConnect || r.URL.IsAbs() {
			http.Error(w, s.refuseHost(r.Host).Error(), http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (s *Server) refuseHost(host string) error {
	err := fmt.Errorf("the test tried to reach %s, which is not its own server", host)
	s.t.Error(err)
	return err
}

func (s *Server) gatewayURL() string {
	return strings.Replace(s.URL.String(), "http", "ws", 1)
}

func hasBotToken(r *http.Request) bool {
	return r.Header.Get("Authorization") == "Bot "+Token
}

// Await receives from a channel, or ends the test if nothing comes.
func Await[T any](t testing.TB, what string, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(testTimeout):
		t.Fatal("gave up waiting for", what)
	}
	return value
}
