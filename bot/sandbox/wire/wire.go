// Package wire serves a sandbox on loopback as Discord's gateway and REST API, so that
// its members can play against the real program. The rules stay the sandbox's: this
// package only carries its events and calls, and lets a test break the way between.
package wire

import (
	"cmp"
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/sandbox"
)

const (
	applicationID = "1"

	// patience is how long a member waits for a reply that has been deferred.
	patience = time.Minute
	// linger leaves time for the retries and follow-ups that come after a reply.
	linger = 15 * time.Second
)

// Options change a Server from the defaults.
type Options struct {
	// Deadline is the time for a first answer. The default is far longer than Discord's, so that a busy machine fails no test.
	Deadline time.Duration
	// Heartbeat is the interval that the gateway asks for. The default is Discord's.
	Heartbeat time.Duration
}

// Server is a sandbox that can be reached over loopback. A member's action
// returns once its reply is shown, its deadline has passed or its context has ended.
type Server struct {
	*sandbox.Discord
	Gateway *Gateway
	// URL is the DISCORD_API_URL that leads here.
	URL string

	t        testing.TB
	deadline time.Duration

	mu      sync.Mutex
	waiting map[string]*action // by the sandbox's token
	faults  map[string]Fault   // by channel
}

// action is an interaction whose member is still waiting.
type action struct {
	deferred, replied chan struct{}
}

// Fault stands between the bot and the sandbox. It may call apply, which carries out the call and writes Discord's answer.
type Fault func(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter))

// New starts a server, and stops it when the test ends.
func New(t testing.TB, world sandbox.World, options Options) *Server {
	t.Helper()
	server := httptest.NewUnstartedServer(nil)
	s := &Server{
		Discord: sandbox.New(world), URL: "http://" + server.Listener.Addr().String(),
		t: t, deadline: cmp.Or(options.Deadline, patience), waiting: map[string]*action{}, faults: map[string]Fault{},
	}
	s.Gateway = newGateway(strings.Replace(s.URL, "http", "ws", 1), cmp.Or(options.Heartbeat, 41250*time.Millisecond))
	s.ConnectRemote(s.deliver, s.deadline, linger)
	server.Config.Handler = s.routes()
	server.Start()
	t.Cleanup(func() {
		s.Gateway.Drop()
		server.CloseClientConnections()
		server.Close()
	})
	return s
}

// Intercept hands fault each call that posts in a channel, or answers an interaction there. Nil ends that.
func (s *Server) Intercept(channelID string, fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[channelID] = fault
}

func (s *Server) faultIn(channelID string) Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.faults[channelID]
}

func (s *Server) deliver(ctx context.Context, event bot.Event) {
	encoded, err := s.encode(event.Interaction)
	if err != nil {
		s.t.Errorf("encode an interaction: %v", err)
		return
	}
	a := &action{deferred: make(chan struct{}), replied: make(chan struct{})}
	s.mu.Lock()
	s.waiting[event.Token] = a
	s.mu.Unlock()
	defer s.replied(event.Token)

	tooLate := time.After(s.deadline)
	s.Gateway.dispatch(event.GuildID, encoded)
	for deferred := a.deferred; ; deferred = nil {
		select {
		case <-deferred:
			tooLate = time.After(patience)
			continue
		case <-a.replied:
		case <-tooLate:
		case <-ctx.Done():
		}
		return
	}
}

// deferred is called once at most for a token, since the sandbox refuses a second first answer.
func (s *Server) deferred(token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if a := s.waiting[token]; a != nil {
		close(a.deferred)
	}
}

func (s *Server) replied(token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if a := s.waiting[token]; a != nil {
		close(a.replied)
		delete(s.waiting, token)
	}
}
