package discord

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	identifyTimeout = 15 * time.Second
	// resumeTimeout is short, because a slower resume only replays presses that are too old to answer.
	resumeTimeout = 3 * time.Second
	// silenceTimeout is longer than the 41 s between heartbeats, each of which Discord acknowledges.
	silenceTimeout = time.Minute
	// goodbyeTime lets discordgo send its close frame at shutdown, but not sleep for the second that follows.
	goodbyeTime = 100 * time.Millisecond
)

var (
	errInvalidSession  = errors.New("the session was invalidated")
	errOpenTimeout     = errors.New("timeout while waiting for Ready")
	errClosedByLibrary = errors.New("asked to reconnect, or the heartbeats went unanswered")
)

// connection is one opening of a discordgo.Session, from the dial until the socket closes.
type connection struct {
	client *Client
	// ctx is done once end has been called. The first cause is the one that is kept.
	ctx context.Context
	end context.CancelCauseFunc
	// released is closed when discordgo lets go of the socket. Only then can the session be opened again.
	released chan struct{}
	dialed   atomic.Bool
	wasReady atomic.Bool // Ready or Resumed has come
}

// connect opens the session, and returns the connection once that has ended or ctx has.
func (c *Client) connect(ctx context.Context, session *discordgo.Session, timeout time.Duration) *connection {
	conn := &connection{client: c, released: make(chan struct{})}
	conn.ctx, conn.end = context.WithCancelCause(context.WithoutCancel(ctx)) // it outlives ctx, to say goodbye
	session.Client = c.httpClient(conn.ctx)
	session.Dialer = &websocket.Dialer{
		Proxy:           conn.chooseProxy,
		NetDialContext:  conn.dial,
		TLSClientConfig: c.options.TLS,
		ReadBufferSize:  32 << 10,
	}

	defer c.online.Store(false)
	openTimer := time.AfterFunc(timeout, func() { conn.end(errOpenTimeout) })
	defer openTimer.Stop()
	removeHandler := session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if event.Type == "READY" || event.Type == "RESUMED" {
			openTimer.Stop()
			conn.wasReady.Store(true)
			c.online.Store(true)
			c.options.Log.Info("connected to Discord")
		}
	})
	defer removeHandler()

	go conn.run(session)
	select {
	case <-conn.ctx.Done():
	case <-ctx.Done():
		conn.stop(session)
	}
	return conn
}

// run has its own goroutine, because Open can deadlock.
func (conn *connection) run(session *discordgo.Session) {
	if err := callSafely(session, (*discordgo.Session).Open); err != nil {
		conn.end(err)
		return
	}
	<-conn.released
	conn.end(errClosedByLibrary)
}

// stop says goodbye on an open connection, so that Discord shows the bot as offline at once.
func (conn *connection) stop(session *discordgo.Session) {
	if !conn.wasReady.Load() {
		conn.end(context.Canceled)
		return
	}
	go session.Close()
	time.Sleep(goodbyeTime)
}

// cause says why the connection ended.
func (conn *connection) cause() error { return context.Cause(conn.ctx) }

// awaitRelease reports whether discordgo finished closing the connection in time for a resume.
func (conn *connection) awaitRelease(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, conn.client.resumeTimeout)
	defer cancel()
	select {
	case <-conn.released:
		return true
	case <-ctx.Done():
		return false
	}
}

// chooseProxy is the one place where the dialer shows the gateway's address, which the log hook needs.
func (conn *connection) chooseProxy(request *http.Request) (*url.URL, error) {
	watchLog(request.URL.Host, conn)
	return http.ProxyFromEnvironment(request)
}

func (conn *connection) dial(_ context.Context, network, address string) (net.Conn, error) {
	raw, err := conn.client.options.Dial(conn.ctx, network, address)
	if err != nil {
		return nil, err
	}
	conn.dialed.Store(true)
	context.AfterFunc(conn.ctx, func() { _ = raw.Close() })
	return &socket{Conn: raw, owner: conn, release: sync.OnceFunc(func() { close(conn.released) })}, nil
}

// socket is the network connection that discordgo reads and writes. No read or write can block for ever.
type socket struct {
	net.Conn
	owner   *connection
	release func()
}

func (s *socket) Read(buffer []byte) (int, error) {
	_ = s.SetReadDeadline(time.Now().Add(s.owner.client.silenceTimeout)) // if this fails, so does the read
	n, err := s.Conn.Read(buffer)
	if errors.Is(err, net.ErrClosed) { // whoever closed the socket has a better cause to give
		return n, err
	}
	if err != nil {
		s.owner.end(err)
	}
	return n, err
}

// Write sends nothing after the end. discordgo would send the close code 1000, which forfeits the resume.
func (s *socket) Write(data []byte) (int, error) {
	if s.owner.cause() != nil {
		return 0, net.ErrClosed
	}
	_ = s.SetWriteDeadline(time.Now().Add(s.owner.client.silenceTimeout)) // if this fails, so does the write
	return s.Conn.Write(data)
}

func (s *socket) Close() error {
	s.release()
	return s.Conn.Close()
}
