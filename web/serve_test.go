package web_test

import (
	"bufio"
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
	"recess/games/race/racetest"
	"recess/web"
)

// pipeListener is a listener with no network, so that its deadlines run on synctest's clock.
type pipeListener chan net.Conn

func (p pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipeListener) Close() error { close(p); return nil }

func (pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func TestAClientThatStallsIsCutOff(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		listener, stopped := make(pipeListener), make(chan error)
		ctx, stop := context.WithCancel(c.T.Context())
		go func() { stopped <- web.Serve(ctx, listener, c.Website(), slog.New(slog.DiscardHandler)) }()
		const form = "POST /login HTTP/1.1\r\nHost: x\r\n" +
			"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\nusername="
		for sent, limit := range map[string]time.Duration{
			"GET /login HTTP/1.1\r\n":                10 * time.Second,
			form:                                     20 * time.Second,
			"GET /login HTTP/1.1\r\nHost: x\r\n\r\n": 2 * time.Minute,
		} {
			client, server := net.Pipe()
			listener <- server
			start := time.Now()
			if _, err := io.WriteString(client, sent); err != nil {
				c.T.Fatal(err)
			}
			if _, err := io.ReadAll(client); err != nil {
				c.T.Fatal(err)
			}
			if took := time.Since(start); took.Truncate(time.Second) != limit {
				c.T.Errorf("%q was cut off after %v", sent, took)
			}
		}
		stop()
		if <-stopped != nil {
			c.T.Error("the server did not stop cleanly")
		}
	})
}

func TestAStopWaitsForAMoveInHandButNotForASpareConnection(t *testing.T) {
	for stall, wantSaved := range map[time.Duration]bool{0: true, 3 * time.Second: true, 20 * time.Second: false} {
		t.Run(stall.String(), func(t *testing.T) {
			bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
				c.Ada.Type(racetest.OvalRace)
				form := url.Values{"game": {c.State(racePath).Game}, "revision": {"0"}, "arrow": {"5"}}
				address, body := origin+racePath+"/steer", strings.NewReader(form.Encode())
				request, err := http.NewRequestWithContext(c.T.Context(), http.MethodPost, address, body)
				if err != nil {
					c.T.Fatal(err)
				}
				request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
				request.AddCookie(c.Web.Cookie)

				listener, stopped := make(pipeListener), make(chan error)
				ctx, stop := context.WithCancel(c.T.Context())
				go func() { stopped <- web.Serve(ctx, listener, c.Website(), slog.New(slog.DiscardHandler)) }()
				_, spare := net.Pipe()
				client, server := net.Pipe()
				listener <- spare
				listener <- server
				c.StallDatabase(stall)
				if err := request.Write(client); err != nil {
					c.T.Fatal(err)
				}
				synctest.Wait()

				start := time.Now()
				stop()
				if saved := isAnswered(client); saved != wantSaved {
					c.T.Errorf("the move was answered: %t", saved)
				}
				if err := <-stopped; err != nil {
					c.T.Error(err)
				}
				if took := time.Since(start); took.Truncate(time.Second) != min(stall, 7*time.Second) {
					c.T.Errorf("the server stopped after %v", took)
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
	if err != nil {
		return false
	}
	return strings.Contains(string(body), `"turns":1`)
}
