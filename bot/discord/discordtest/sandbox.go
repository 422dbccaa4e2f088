package discordtest

import (
	"cmp"
	"context"
	"net/http"
	"sync"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/sandbox"
)

const (
	usualHeartbeat = 41250 * time.Millisecond
	// lateCallTime leaves room for the retries and follow-ups that come after a reply.
	lateCallTime = 15 * time.Second
)

// SandboxOptions change a Sandbox from the defaults.
type SandboxOptions struct {
	// Deadline is the time for a first answer. The default is a minute, so that a busy machine fails no test.
	Deadline time.Duration
	// Heartbeat is the interval that the gateway asks for. The default is Discord's.
	Heartbeat time.Duration
}

// Sandbox is a Server in front of a sandbox.Discord. A member's action returns
// once its reply is shown, its deadline has passed or its context has ended.
type Sandbox struct {
	*Server
	*sandbox.Discord
	Gateway *Gateway

	deadline time.Duration

	mu      sync.Mutex
	waiting map[string]*pendingAction // by the sandbox's token
	faults  map[string]Fault          // by channel
}

// pendingAction is an interaction whose member is still waiting.
type pendingAction struct {
	deferred chan struct{}
	replied  chan struct{}
}

// Fault stands between the bot and the sandbox.
// It may call apply, which carries out the call and writes Discord's answer.
type Fault func(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter))

// NewSandbox starts a server, and stops it when the test ends.
func NewSandbox(t testing.TB, world sandbox.World, options SandboxOptions) *Sandbox {
	t.Helper()
	s := &Sandbox{
		Server:   newServer(t, false),
		Discord:  sandbox.New(world),
		deadline: cmp.Or(options.Deadline, testTimeout),
		waiting:  map[string]*pendingAction{},
		faults:   map[string]Fault{},
	}
	s.Gateway = &Gateway{url: s.gatewayURL(), heartbeat: cmp.Or(options.Heartbeat, usualHeartbeat)}
	s.ConnectRemote(s.deliver, s.deadline, lateCallTime)
	s.start(s.routes())
	t.Cleanup(s.Gateway.Drop)
	return s
}

// Intercept hands fault each call that posts in a channel, or answers an interaction there. Nil removes the fault.
func (s *Sandbox) Intercept(channelID string, fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[channelID] = fault
}

func (s *Sandbox) faultIn(channelID string) Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.faults[channelID]
}

// deliver sends an interaction to the bot, and waits for the reply.
func (s *Sandbox) deliver(ctx context.Context, event bot.Event) {
	encoded, err := s.encodeInteraction(event.Interaction)
	if err != nil {
		s.t.Errorf("encode an interaction: %v", err)
		return
	}
	action := &pendingAction{deferred: make(chan struct{}), replied: make(chan struct{})}
	s.mu.Lock()
	s.waiting[event.Token] = action
	s.mu.Unlock()
	defer s.markReplied(event.Token)

	tooLate := time.After(s.deadline)
	s.Gateway.dispatch(event.GuildID, encoded)
	select {
	case <-action.deferred:
		select {
		case <-action.replied:
		case <-time.After(testTimeout):
		case <-ctx.Done():
		}
	case <-action.replied:
	case <-tooLate:
	case <-ctx.Done():
	}
}

// markDeferred is called once at most for a token, since the sandbox refuses a second first answer.
func (s *Sandbox) markDeferred(token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if action := s.waiting[token]; action != nil {
		close(action.deferred)
	}
}

func (s *Sandbox) markReplied(token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if action := s.waiting[token]; action != nil {
		close(action.replied)
		delete(s.waiting, token)
	}
}
