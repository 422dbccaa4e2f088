package discordtest

import (
	"errors"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// Link is the server's end of one gateway connection.
type Link struct {
	t    testing.TB
	conn *websocket.Conn
}

// Send writes one frame.
func (l *Link) Send(frame string) {
	l.t.Helper()
	if err := l.conn.WriteMessage(websocket.TextMessage, []byte(frame)); err != nil {
		l.t.Fatal(err)
	}
}

// Greet sends Hello, and returns the Identify or the Resume that answers it.
func (l *Link) Greet(heartbeat time.Duration) string {
	l.t.Helper()
	l.Send(fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, heartbeat.Milliseconds()))
	return l.Next()
}

// Next waits for a frame from the bot.
func (l *Link) Next() string {
	l.t.Helper()
	frame, err := l.read()
	if err != nil {
		l.t.Fatal(err)
	}
	return strings.TrimSpace(frame)
}

// Ready accepts the Identify.
func (l *Link) Ready() {
	l.t.Helper()
	l.Send(`{"op":0,"s":1,"t":"READY","d":{"session_id":"s","user":{"id":"1"}}}`)
}

// Open greets the bot and accepts it.
func (l *Link) Open() *Link {
	l.t.Helper()
	l.Greet(time.Minute)
	l.Ready()
	return l
}

// Interact sends an interaction by user 21 in server 100. Its token is "secret-" and
// its id, and fields is the rest of its JSON, such as `"type":2,"data":{...}`.
func (l *Link) Interact(id int, fields string) {
	l.t.Helper()
	l.Send(fmt.Sprintf(`{"op":0,"s":2,"t":"INTERACTION_CREATE","d":{"id":"%d","token":"secret-%[1]d","application_id":"1",`+
		`"guild_id":"100","channel_id":"301","member":{"user":{"id":"21"},"permissions":"0"},%s}}`, id, fields))
}

// Close sends a close frame with a code.
func (l *Link) Close(code int) {
	l.t.Helper()
	if err := l.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")); err != nil {
		l.t.Fatal(err)
	}
}

// Break drops the connection, as a failing network does.
func (l *Link) Break() { _ = l.conn.Close() }

// AwaitEnd waits until the bot hangs up, and ends the test if it identifies again first.
func (l *Link) AwaitEnd() {
	l.t.Helper()
	for {
		frame, err := l.read()
		if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
			l.t.Fatal("the bot kept the connection")
		}
		if strings.Contains(frame, `"op":2`) {
			l.t.Fatal("the bot identified twice on one connection")
		}
		if err != nil {
			return
		}
	}
}

func (l *Link) read() (string, error) {
	_ = l.conn.SetReadDeadline(time.Now().Add(patience))
	_, frame, err := l.conn.ReadMessage()
	return string(frame), err
}
