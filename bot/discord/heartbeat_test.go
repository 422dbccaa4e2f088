package discord

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"
)

// pipes is a network in memory, on which synctest's clock can run.
type pipes chan net.Conn

func (p pipes) Addr() net.Addr { return new(net.TCPAddr) }
func (p pipes) Close() error   { close(p); return nil }

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p <- far
	return near, nil
}

const usualHeartbeat = 41250 * time.Millisecond

// openInMemory returns the server's end of an open connection, and a channel that is closed when the client's ends.
func openInMemory(ctx context.Context, t *testing.T) (*websocket.Conn, <-chan struct{}) {
	t.Helper()
	network, conns, ended := make(pipes), make(chan *websocket.Conn), make(chan struct{})
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, _ := new(websocket.Upgrader).Upgrade(w, r, nil)
		conns <- conn
	})}
	go func() { _ = server.Serve(network) }()
	t.Cleanup(func() { _ = server.Close() })

	client := New(Options{APIURL: new(url.URL), Log: slog.New(slog.DiscardHandler)})
	client.dialer.Proxy, client.dialer.NetDialContext = nil, network.dial
	go func() {
		defer close(ended)
		_, _ = client.connect(ctx, &gatewaySession{address: "ws://127.0.0.1"})
	}()
	conn := <-conns
	exchange(t, conn, `{"op":10,"d":{"heartbeat_interval":41250}}`)
	exchange(t, conn, `{"op":0,"s":1,"t":"READY","d":{}}`)
	return conn, ended
}

// exchange sends a frame, and waits for the client's next.
func exchange(t *testing.T, conn *websocket.Conn, frame string) {
	t.Helper()
	if err := conn.WriteMessage(websocket.TextMessage, []byte(frame)); err != nil {
		t.Fatal(err)
	}
	if _, _, err := conn.ReadMessage(); err != nil {
		t.Fatal(err)
	}
}

func TestAnIdleConnectionBeatsOnTimeUntilItsBeatsGoUnanswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn, ended := openInMemory(t.Context(), t)
		var acknowledged time.Time
		for range 100 {
			acknowledged = time.Now()
			if exchange(t, conn, `{"op":11}`); time.Since(acknowledged) != usualHeartbeat {
				t.Fatalf("a beat came after %v", time.Since(acknowledged))
			}
		}
		if <-ended; time.Since(acknowledged) != usualHeartbeat+heartbeatPatience {
			t.Errorf("it gave up %v after the last answer", time.Since(acknowledged))
		}
	})
}

func TestAStopSaysGoodbye(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		conn, ended := openInMemory(ctx, t)
		stop()
		if _, _, err := conn.ReadMessage(); !websocket.IsCloseError(err, websocket.CloseNormalClosure) {
			t.Errorf("got %v", err)
		}
		<-ended
	})
}
