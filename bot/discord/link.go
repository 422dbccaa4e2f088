package discord

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"recess/bot"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
)

// A heartbeat is acknowledged at once, so a connection that stays silent this long after one is dead.
const heartbeatPatience = 10 * time.Second

var errInvalidSession = errors.New("the session was invalidated")

// gatewaySession is what one Identify starts. A Resume carries it over to a new connection, with the events in between.
type gatewaySession struct {
	address  string
	id       string // empty before Ready
	sequence atomic.Int64
	handle   func(context.Context, bot.Event)
}

// link is one connection to the gateway. One goroutine reads it, and another sends its heartbeats.
type link struct {
	*Client
	session   *gatewaySession
	conn      *websocket.Conn
	writing   sync.Mutex
	received  bytes.Buffer
	heartbeat time.Duration // from Hello
	open      bool          // Ready or Resumed has come
}

// connect runs one connection. It returns whether that opened, and why it ended.
func (c *Client) connect(ctx context.Context, s *gatewaySession) (opened bool, err error) {
	conn, _, err := c.dialer.DialContext(ctx, strings.TrimSuffix(s.address, "/")+"/?encoding=json&v="+apiVersion, nil) //nolint:bodyclose // the library says not to
	if err != nil {
		return false, err
	}
	defer conn.Close()
	defer c.online.Store(false)
	l := &link{Client: c, session: s, conn: conn}
	defer context.AfterFunc(ctx, l.sayGoodbye)()

	if err := l.greet(); err != nil {
		return false, err
	}
	ended := make(chan struct{})
	defer close(ended)
	go l.keepBeating(ended)
	err = l.follow(ctx)
	return l.open, err
}

// sayGoodbye takes the bot offline at once. Any other end of a connection leaves its session open for a Resume.
func (l *link) sayGoodbye() {
	_ = l.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""), time.Now().Add(time.Second))
	_ = l.conn.Close()
}

// greet waits for Hello, and answers it.
func (l *link) greet() error {
	if err := l.conn.SetReadDeadline(time.Now().Add(l.dialer.HandshakeTimeout)); err != nil {
		return err
	}
	f, err := l.read()
	if err != nil {
		return err
	}
	var hello struct {
		Interval int64 `json:"heartbeat_interval"`
	}
	if f.Op != opHello || decode(f.Data, &hello) != nil || hello.Interval <= 0 {
		return errors.New("the greeting has no heartbeat interval")
	}
	l.heartbeat = time.Duration(hello.Interval) * time.Millisecond

	if l.session.id != "" {
		return write(l, opResume, resume{Token: l.options.Token, SessionID: l.session.id, Sequence: l.session.sequence.Load()})
	}
	return write(l, opIdentify, identify{
		Token: l.options.Token, Shard: [2]int{l.options.ShardID, l.options.ShardCount}, Intents: discordgo.IntentsGuilds,
		Properties: map[string]string{"os": runtime.GOOS, "browser": "recess", "device": "recess"},
	})
}

// follow reads frames until one of them, or their absence, ends the connection.
func (l *link) follow(ctx context.Context) error {
	for {
		f, err := l.read()
		switch {
		case err != nil:
		case f.Op == opHeartbeat:
			err = l.beat()
		case f.Op == opDispatch:
			l.dispatch(ctx, f)
		}
		if err == nil && l.open {
			err = l.conn.SetReadDeadline(time.Now().Add(l.heartbeat + min(l.heartbeat, heartbeatPatience)))
		}
		if err != nil {
			return err
		}
	}
}

// read returns the next frame, or an error if that ends the connection.
func (l *link) read() (frame, error) {
	_, message, err := l.conn.NextReader()
	if err != nil {
		return frame{}, err
	}
	l.received.Reset()
	if _, err := l.received.ReadFrom(message); err != nil {
		return frame{}, err
	}
	var f frame
	switch err := decode(l.received.Bytes(), &f); {
	case err != nil || f.Op == opDispatch && f.Type == "":
		return f, errors.New("a message has no opcode")
	case f.Op == opReconnect:
		return f, errors.New("asked to reconnect")
	case f.Op == opInvalidSession:
		return f, errInvalidSession
	}
	return f, nil
}

func (l *link) dispatch(ctx context.Context, f frame) {
	l.session.sequence.Store(max(f.Sequence, l.session.sequence.Load()))
	switch f.Type {
	case "READY":
		var ready struct {
			SessionID string `json:"session_id"`
			Address   string `json:"resume_gateway_url"`
		}
		_ = decode(f.Data, &ready) // without these, the next connection identifies afresh
		l.session.id, l.session.address = ready.SessionID, cmp.Or(ready.Address, l.session.address)
		l.opened()
	case "RESUMED":
		l.opened()
	case "INTERACTION_CREATE":
		if event, err := decodeInteraction(f.Data); err != nil {
			l.options.Log.Warn("could not read an interaction", "error", err)
		} else {
			go l.session.handle(ctx, event)
		}
	}
}

func (l *link) opened() {
	l.open = true
	l.online.Store(true)
	l.options.Log.Info("connected to Discord")
}

// keepBeating starts at a random point of the interval, as Discord asks. The reader notices if a beat fails.
func (l *link) keepBeating(ended <-chan struct{}) {
	for wait := rand.N(l.heartbeat); ; wait = l.heartbeat {
		select {
		case <-time.After(wait):
			_ = l.beat()
		case <-ended:
			return
		}
	}
}

func (l *link) beat() error {
	var last *int64 // null before the first event
	if sequence := l.session.sequence.Load(); sequence > 0 {
		last = &sequence
	}
	return write(l, opHeartbeat, last)
}

func write[T identify | resume | *int64](l *link, op int, data T) error {
	l.writing.Lock()
	defer l.writing.Unlock()
	if err := l.conn.SetWriteDeadline(time.Now().Add(heartbeatPatience)); err != nil {
		return err
	}
	return l.conn.WriteJSON(struct {
		Op   int `json:"op"`
		Data T   `json:"d"`
	}{op, data})
}
