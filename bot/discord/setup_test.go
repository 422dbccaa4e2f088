package discord

import (
	"context"
	"errors"
	"flag"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/discord/discordtest"
)

func TestMain(m *testing.M) {
	// The gateway's tests mostly wait for discordgo, which sleeps as it closes. So they can all run at once.
	if err := flag.Set("test.parallel", "64"); err != nil {
		panic(err)
	}
	m.Run()
}

// setUp starts a server, and makes a client that can reach no other host.
func setUp(t *testing.T, options discordtest.Options) (*discordtest.Scripted, *Client) {
	t.Helper()
	server := discordtest.NewScripted(t, options)
	return server, New(Options{
		Token:      discordtest.Token,
		APIURL:     server.URL,
		ShardCount: 1,
		Log:        slog.New(slog.DiscardHandler),
		TLS:        server.TLS,
		Dial:       server.Dial,
	})
}

// newStubbedClient makes a client with no network, whose REST requests go to answer.
func newStubbedClient(shardCount int, answer roundTripFunc) *Client {
	client := New(Options{
		Token:      discordtest.Token,
		APIURL:     &url.URL{Scheme: "http", Host: "proxy.test:81"},
		ShardCount: shardCount,
		Log:        slog.New(slog.DiscardHandler),
		Dial:       refuseDial,
	})
	client.transport = answer
	return client
}

type roundTripFunc func(*http.Request) (*http.Response, error)

func (f roundTripFunc) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

func okResponse(body string) *http.Response {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(body))}
}

func refuseDial(context.Context, string, string) (net.Conn, error) {
	return nil, errors.New("no network")
}

// answerWith gives one answer to every request whose path ends in suffix.
func answerWith(suffix string, status int, body string) discordtest.Options {
	return discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, suffix) {
			return false
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
		return true
	}}
}

func testInteraction() *discordgo.Interaction {
	return &discordgo.Interaction{ID: "7", AppID: "1", Token: "secret-7"}
}

func post(ctx context.Context, client *Client, channelID string) error {
	return client.Post(ctx, channelID, "", bot.Message{Content: "hi"})
}

func edit(ctx context.Context, client *Client, channelID, messageID string) error {
	return client.EditMessage(ctx, channelID, messageID, bot.Message{Content: "hi"})
}

// wantAPIError ends the test unless err is a *bot.APIError.
func wantAPIError(t *testing.T, err error) *bot.APIError {
	t.Helper()
	failure, ok := errors.AsType[*bot.APIError](err)
	if !ok {
		t.Fatalf("want an APIError, got %v", err)
	}
	return failure
}

// listen runs Listen until the test ends.
func listen(t *testing.T, client *Client) (events chan bot.Event, ended chan error) {
	t.Helper()
	events = make(chan bot.Event, 10)
	ended = make(chan error, 1)
	go func() {
		ended <- client.Listen(t.Context(), func(_ context.Context, event bot.Event) { events <- event })
	}()
	return events, ended
}

// logLines receives each line that a client logs.
type logLines chan string

func captureLog(client *Client) logLines {
	lines := make(logLines, 100)
	client.options.Log = slog.New(slog.NewTextHandler(lines, nil))
	return lines
}

func (l logLines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

// await returns the next line that holds text.
func (l logLines) await(t *testing.T, text string) string {
	t.Helper()
	for {
		if line := discordtest.Await(t, text, l); strings.Contains(line, text) {
			return line
		}
	}
}
