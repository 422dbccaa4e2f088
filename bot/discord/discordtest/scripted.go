package discordtest

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
)

// Options change a Scripted server from the defaults.
type Options struct {
	TLS bool
	// Intercept sees each request first, and returns true if it has answered the request.
	Intercept func(http.ResponseWriter, *http.Request) bool
}

// Scripted is a Server that accepts every call, and leaves the gateway's frames to the test.
type Scripted struct {
	*Server
	calls chan Call
	conns chan *Conn
}

// Call is a REST request that changes something.
type Call struct {
	Route string // such as "PUT /applications/1/commands"
	JSON  string
	Files []string // each as name=contents
}

// NewScripted starts a server, and stops it when the test ends.
func NewScripted(t testing.TB, options Options) *Scripted {
	t.Helper()
	s := &Scripted{Server: newServer(t, options.TLS), calls: make(chan Call, 100), conns: make(chan *Conn, 100)}
	s.start(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if options.Intercept == nil || !options.Intercept(w, r) {
			s.serve(w, r)
		}
	}))
	return s
}

// NextCall waits for a request that changes something.
func (s *Scripted) NextCall() Call {
	s.t.Helper()
	return Await(s.t, "a request", s.calls)
}

// NextConn waits for a connection to the gateway.
func (s *Scripted) NextConn() *Conn {
	s.t.Helper()
	conn := Await(s.t, "a gateway connection", s.conns)
	s.t.Cleanup(conn.Drop)
	return conn
}

func (s *Scripted) serve(w http.ResponseWriter, r *http.Request) {
	if websocket.IsWebSocketUpgrade(r) {
		if socket, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			s.conns <- &Conn{t: s.t, socket: socket}
		}
		return
	}
	path := strings.TrimPrefix(r.URL.Path, apiPrefix)
	byInteraction := strings.HasPrefix(path, "/interactions/") || strings.HasPrefix(path, "/webhooks/")
	answer := `{"id":"1"}`
	switch {
	case !byInteraction && !hasBotToken(r):
		w.WriteHeader(http.StatusUnauthorized)
		answer = `{"code":0,"message":"401: Unauthorized"}`
	case strings.HasPrefix(path, "/gateway"):
		answer = fmt.Sprintf(`{"url":%q,"session_start_limit":{"total":1000,"remaining":999}}`, s.gatewayURL())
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
	for {
		part, err := parts.NextPart()
		if err != nil {
			return call
		}
		body, _ := io.ReadAll(part)
		if part.FormName() == "payload_json" {
			call.JSON = string(body)
		} else {
			call.Files = append(call.Files, part.FileName()+"="+string(body))
		}
	}
}
