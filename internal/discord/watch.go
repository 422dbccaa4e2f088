package discord

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"net"
	"time"

	"github.com/gorilla/websocket"
)

// watchedConn looks at each WebSocket frame before discordgo reads it, because
// discordgo has no hook for the frames that end a session, and mishandles them:
//
//   - It discards the close code, so it cannot tell a fatal one from the rest.
//   - It answers Invalid Session with a new Identify at once, again and again.
//   - It deadlocks on a Reconnect or a heartbeat ack that comes before Ready.
//
// Each of those ends the link here instead, and so does silence.
type watchedConn struct {
	net.Conn
	in  *bufio.Reader
	end context.CancelCauseFunc

	upgraded  bool          // the HTTP response is behind us
	ready     bool          // an event has been dispatched
	heartbeat time.Duration // from Hello
	unread    uint64        // what is left of the frame that was last looked at
}

// Control messages are short. Anything longer is an event, and is not parsed twice.
const longestControlMessage = 512

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// watchedDial ties a connection to link: whichever of the two ends first ends the other.
func watchedDial(link context.Context, end context.CancelCauseFunc, dial dialFunc) dialFunc {
	return func(_ context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(link, network, address)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(link, func() { _ = conn.Close() })
		return &watchedConn{Conn: conn, in: bufio.NewReaderSize(conn, 16<<10), end: end}, nil
	}
}

func (c *watchedConn) Read(p []byte) (n int, err error) {
	if c.unread == 0 {
		if c.upgraded {
			c.unread, err = c.peekFrame()
		} else {
			c.unread, err = c.peekUpgrade()
		}
	}
	if err == nil {
		n, err = c.in.Read(p[:min(uint64(len(p)), c.unread)])
		c.unread -= uint64(n)
	}
	if err != nil {
		c.end(err)
	}
	return n, err
}

// peekUpgrade returns the length of the HTTP response that comes before the frames.
func (c *watchedConn) peekUpgrade() (uint64, error) {
	for n := 1; ; n++ {
		head, err := c.in.Peek(n)
		if c.upgraded = bytes.HasSuffix(head, []byte("\r\n\r\n")); c.upgraded || err != nil {
			return uint64(n), err
		}
	}
}

// peekFrame returns the length of the next frame (RFC 6455, section 5.2), or why it ends the session.
func (c *watchedConn) peekFrame() (uint64, error) {
	if c.heartbeat > 0 { // every heartbeat is acknowledged, so a live connection is never this quiet
		if err := c.SetReadDeadline(time.Now().Add(2 * c.heartbeat)); err != nil {
			return 0, err
		}
	}
	header, err := c.in.Peek(2)
	if err != nil {
		return 0, err
	}
	const final, text, closing = 0x80, 0x1, 0x8
	kind, length := header[0], uint64(header[1]&0x7f)
	if length >= 126 { // the true length follows, in two bytes or in eight
		if header, err = c.in.Peek(4 + 6*int(length-126)); err != nil {
			return 0, err
		}
		length = 0
		for _, b := range header[2:] {
			length = length<<8 | uint64(b)
		}
	}
	whole := uint64(len(header)) + length
	if length > longestControlMessage || kind != final|text && kind != final|closing {
		c.ready = c.ready || c.heartbeat > 0
		return whole, nil
	}

	frame, err := c.in.Peek(int(whole))
	if err != nil {
		return 0, err
	}
	payload := frame[len(header):]
	if kind == final|text {
		return whole, c.inspect(payload)
	}
	if len(payload) < 2 {
		return 0, &websocket.CloseError{Code: websocket.CloseNoStatusReceived}
	}
	return 0, &websocket.CloseError{Code: int(binary.BigEndian.Uint16(payload)), Text: string(payload[2:])}
}

func (c *watchedConn) inspect(payload []byte) error {
	const dispatch, reconnect, invalidSession, hello, heartbeatAck = 0, 7, 9, 10, 11
	var message struct {
		Op   *int            `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if json.Unmarshal(payload, &message) != nil || message.Op == nil {
		return errors.New("a message has no opcode")
	}
	switch *message.Op {
	case dispatch:
		c.ready = true
	case reconnect:
		return errors.New("asked to reconnect")
	case invalidSession:
		return errors.New("the session was invalidated")
	case heartbeatAck:
		if !c.ready {
			return errors.New("a heartbeat was acknowledged before Ready")
		}
	case hello:
		var data struct {
			Interval int64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(message.Data, &data) != nil || data.Interval <= 0 {
			return errors.New("the greeting has no heartbeat interval")
		}
		c.heartbeat = time.Duration(data.Interval) * time.Millisecond
	}
	return nil
}
