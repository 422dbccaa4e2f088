package web_test

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
	"recess/web"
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

func TestAStopWaitsForAMoveInHandButNotForASpareConnection(t *testing.T) {
	for stall, wantSaved := range map[time.Duration]bool{0: true, 3 * time.Second: true, 20 * time.Second: false} {
		t.Run(stall.String(), func(t *testing.T) {
			inClass(t, bottest.Options{}, func(c class) {
				c.ada.Type(bottest.OvalRace)
				form := url.Values{"game": {c.state(racePath).Game}, "revision": {"0"}, "arrow": {"5"}}
				request, err := http.NewRequestWithContext(c.t.Context(), http.MethodPost, origin+racePath+"/steer", strings.NewReader(form.Encode()))
				if err != nil {
					c.t.Fatal(err)
				}
				request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
				request.AddCookie(c.web.Cookie)

				listener, stopped := make(pipes), make(chan error)
				ctx, stop := context.WithCancel(c.t.Context())
				go func() { stopped <- web.Serve(ctx, listener, c.Website(), slog.New(slog.DiscardHandler)) }()
				_, spare := net.Pipe()
				client, server := net.Pipe()
				listener <- spare
				listener <- server
				c.StallDatabase(stall)
				if err := request.Write(client); err != nil {
					c.t.Fatal(err)
				}
				synctest.Wait()

				start := time.Now()
				stop()
				if saved := isAnswered(client); saved != wantSaved {
					c.t.Errorf("the move was answered: %t", saved)
				}
				if err := <-stopped; err != nil || time.Since(start).Truncate(time.Second) != min(stall, 7*time.Second) {
					c.t.Errorf("it stopped after %v: %v", time.Since(start), err)
				}
				<-time.After(stall)
			})
		})
	}
}

func isAnswered(conn net.Conn) bool {
	answer, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return false
	}
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	return err == nil && strings.Contains(string(body), `"turns":1`)
}
