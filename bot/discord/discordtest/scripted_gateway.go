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

// Conn is a Scripted server's end of one gateway connection.
type Conn struct {
	t      testing.TB
	socket *websocket.Conn
}

// Send writes one frame.
func (c *Conn) Send(frame string) {
	c.t.Helper()
	if err := c.socket.WriteMessage(websocket.TextMessage, []byte(frame)); err != nil {
		c.t.Fatal(err)
	}
}

// Next waits for a frame from the bot.
func (c *Conn) Next() string {
	c.t.Helper()
	frame, err := c.read()
	if err != nil {
		c.t.Fatal(err)
	}
	return frame
}

// Hello starts the handshake, and returns the bot's Identify or Resume.
func (c *Conn) Hello(heartbeat time.Duration) string {
	c.t.Helper()
	c.Send(fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, heartbeat.Milliseconds()))
	return c.Next()
}

// Ready accepts the Identify, and waits for the bot's first heartbeat.
func (c *Conn) Ready() {
	c.t.Helper()
	c.Send(`{"op":0,"s":1,"t":"READY","d":{"session_id":"s","user":{"id":"1"}}}`)
	c.Next()
}

// Resumed accepts the Resume, and waits for the bot's first heartbeat.
func (c *Conn) Resumed() {
	c.t.Helper()
	c.Send(`{"op":0,"s":2,"t":"RESUMED","d":{}}`)
	c.Next()
}

// Open sends Hello and then Ready.
func (c *Conn) Open() *Conn {
	c.t.Helper()
	c.Hello(time.Minute)
	c.Ready()
	return c
}

// Interact sends an interaction by user 21 in server 100. Its token is "secret-" and
// its id, and fields is the rest of its JSON, such as `"type":2,"data":{...}`.
func (c *Conn) Interact(id int, fields string) {
	c.t.Helper()
	const frame = `{"op":0,"s":2,"t":"INTERACTION_CREATE","d":{"id":"%d","token":"secret-%[1]d","application_id":"1",` +
		`"guild_id":"100","channel_id":"301","member":{"user":{"id":"21"},"permissions":"0"},%s}}`
	c.Send(fmt.Sprintf(frame, id, fields))
}

// Close sends a close frame with a code.
func (c *Conn) Close(code int) {
	c.t.Helper()
	if err := c.socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")); err != nil {
		c.t.Fatal(err)
	}
}

// Drop breaks the connection, as a failing network does.
func (c *Conn) Drop() { _ = c.socket.Close() }

// AwaitEnd waits until the bot hangs up, and returns its close code, or 1006 if it sent none.
// The test ends if the bot identifies again first.
func (c *Conn) AwaitEnd() (code int) {
	c.t.Helper()
	for {
		frame, err := c.read()
		if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
			c.t.Fatal("the bot kept the connection")
		}
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
			return closed.Code
		}
		if err != nil {
			return websocket.CloseAbnormalClosure
		}
		if strings.HasPrefix(frame, `{"op":2,`) {
			c.t.Fatal("the bot identified again on the same connection")
		}
	}
}

func (c *Conn) read() (string, error) {
	_ = c.socket.SetReadDeadline(time.Now().Add(testTimeout))
	_, frame, err := c.socket.ReadMessage()
	return strings.TrimSpace(string(frame)), err
}
