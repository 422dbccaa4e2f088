package web_test

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"net"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/internal/web"
)

// pipes is a listener with no network, so that its deadlines run on synctest's clock.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error { close(p); return nil }

func (pipes) Addr() net.Addr { return &net.TCPAddr{} }

func TestAClientThatStallsIsCutOff(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		listener, stopped := make(pipes), make(chan error)
		ctx, stop := context.WithCancel(c.t.Context())
		go func() { stopped <- web.Serve(ctx, listener, c.Website(), slog.New(slog.DiscardHandler)) }()
		const form = "POST /login HTTP/1.1\r\nHost: x\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\nusername="
		for sent, limit := range map[string]time.Duration{
			"GET /login HTTP/1.1\r\n": 10 * time.Second, form: 20 * time.Second, "GET /login HTTP/1.1\r\nHost: x\r\n\r\n": 2 * time.Minute,
		} {
			client, server := net.Pipe()
			listener <- server
			start := time.Now()
			_, unsent := io.WriteString(client, sent)
			if _, err := io.ReadAll(client); cmp.Or(unsent, err) != nil || time.Since(start).Truncate(time.Second) != limit {
				c.t.Errorf("%q was cut off after %v (%v, %v)", sent, time.Since(start), unsent, err)
			}
		}
		if stop(); <-stopped != nil {
			c.t.Error("it did not stop cleanly")
		}
	})
}
