package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"recess/bot"
	"recess/bot/discord/discordtest"
)

func setUp(t *testing.T, options discordtest.Options) (*discordtest.Server, *Client) {
	t.Helper()
	server := discordtest.New(t, options)
	return server, New(Options{Token: discordtest.Token, APIURL: server.URL, TLS: server.TLS, ShardCount: 1, Log: slog.New(slog.DiscardHandler)})
}

// answering gives one answer to every request whose path ends in suffix.
func answering(suffix string, status int, body string) discordtest.Options {
	return discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, suffix) {
			return false
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
		return true
	}}
}

func interaction() *discordgo.Interaction {
	return &discordgo.Interaction{ID: "7", AppID: "1", Token: "secret-7"}
}

func TestWhatGoesOnTheWire(t *testing.T) {
	server, client := setUp(t, discordtest.Options{})
	ctx, to := t.Context(), interaction()
	const (
		callback = "POST /interactions/7/secret-7/callback"
		original = " /webhooks/1/secret-7/messages/@original"
		noPings  = `"allowed_mentions":{"parse":[],"replied_user":false}`
		plain    = `{"content":"hi","embeds":[],"components":[],"attachments":[],` + noPings
		withFile = `{"content":"","embeds":[],"components":[],"attachments":[{"id":"0","filename":"a.png","description":"A"}],` + noPings + `}`
	)
	hi, picture := bot.Message{Content: "hi"}, bot.Message{Files: []bot.File{{Name: "a.png", Description: "A", Data: []byte("png")}}}
	expect := func(err error, route, json string, files ...string) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(discordtest.Call{Route: route, JSON: json, Files: files}, server.NextCall()); diff != "" {
			t.Error(diff)
		}
	}

	expect(client.Respond(ctx, to, bot.Response{Type: 4, Message: bot.Note("hi")}), callback, `{"type":4,"data":`+plain+`,"flags":64}}`)
	expect(client.Respond(ctx, to, bot.Response{Type: 5, Message: bot.Note("")}), callback, `{"type":5,"data":{"flags":64}}`)
	expect(client.Respond(ctx, to, bot.Response{Type: 6}), callback, `{"type":6}`)
	expect(client.Respond(ctx, to, bot.Response{Type: 7, Message: picture}), callback, `{"type":7,"data":`+withFile+`}`, "a.png=png")
	expect(client.Respond(ctx, to, bot.Response{Type: 8}), callback, `{"type":8,"data":{"choices":[]}}`)
	expect(client.Respond(ctx, to, bot.Response{Type: 9, Modal: bot.Modal{ID: "m", Title: "T", Fields: []discordgo.TextInput{{CustomID: "f", Label: "L", Style: 1}}}}), callback,
		`{"type":9,"data":{"custom_id":"m","title":"T","components":[{"components":[{"custom_id":"f","label":"L","style":1,"required":false,"type":4}],"type":1}]}}`)
	expect(client.EditResponse(ctx, to, picture), "PATCH"+original, withFile, "a.png=png") // the same file, sent whole again
	expect(client.EditResponse(ctx, to, bot.Note("hi")), "PATCH"+original, plain+`}`)
	expect(client.DeleteResponse(ctx, to), "DELETE"+original, "")
	expect(client.FollowUp(ctx, to, bot.Note("hi")), "POST /webhooks/1/secret-7", plain+`,"flags":64}`)
	expect(client.Post(ctx, "301", "n", hi), "POST /channels/301/messages", plain+`,"nonce":"n","enforce_nonce":true}`)
	expect(client.Post(ctx, "301", "", bot.Message{Content: "hi", Pings: []string{"21"}}), "POST /channels/301/messages",
		strings.Replace(plain, `"parse":[]`, `"parse":[],"users":["21"]`, 1)+`}`)
	const stripped = `{"content":"over","components":[],` + noPings + `}`
	expect(client.RemoveControls(ctx, bot.MessageRef{AppID: "1", Token: "secret-7"}, "over"), "PATCH"+original, stripped)
	expect(client.RemoveControls(ctx, bot.MessageRef{ChannelID: "301", MessageID: "8"}, "over"), "PATCH /channels/301/messages/8", stripped)

	_, err := client.OpenDM(ctx, "21")
	expect(err, "POST /users/@me/channels", `{"recipient_id":"21"}`)
	if _, err := client.Login(ctx); err != nil {
		t.Fatal(err)
	}
	_, err = client.SetCommands(ctx, "100", nil)
	expect(err, "PUT /applications/1/guilds/100/commands", `[]`)
}

func TestEachFailureIsOneAttemptAndHoldsNoToken(t *testing.T) {
	for body, c := range map[string]struct {
		status int
		want   bot.APIError
	}{
		`{"code":10062,"message":"Unknown interaction"}`: {404, bot.APIError{Status: 404, Code: 10062}},
		`{"retry_after":1.5}`:                            {429, bot.APIError{Status: 429, RetryAfter: 1500 * time.Millisecond}},
		`<html>banned</html>`:                            {429, bot.APIError{Status: 429}},
		`bad gateway for /7/secret-7/`:                   {502, bot.APIError{Status: 502}},
		`proxy error: secret-7 ` + discordtest.Token:     {503, bot.APIError{Status: 503}},
		`the connection breaks`:                          {0, bot.APIError{}},
	} {
		attempts := make(chan struct{}, 10)
		_, client := setUp(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
			if attempts <- struct{}{}; c.status == 0 {
				panic(http.ErrAbortHandler)
			}
			return answering("", c.status, body).Intercept(w, r)
		}})
		got, ok := errors.AsType[*bot.APIError](client.FollowUp(t.Context(), interaction(), bot.Note("hi")))
		if !ok || len(attempts) != 1 || strings.Contains(got.Error(), "secret-7") || strings.Contains(got.Error(), discordtest.Token) {
			t.Fatalf("%s: %d attempts gave %v", body, len(attempts), got)
		}
		if got.Reason = ""; *got != c.want {
			t.Errorf("%s: got %#v", body, got)
		}
	}
}

func TestAMessageOverTheLimitsIsNotSent(t *testing.T) {
	_, client := setUp(t, discordtest.Options{})
	ctx, empty := t.Context(), bot.Message{}
	for _, err := range []error{
		client.Respond(ctx, interaction(), bot.Response{Type: 4}), client.EditResponse(ctx, interaction(), empty),
		client.FollowUp(ctx, interaction(), empty), client.Post(ctx, "301", "", empty),
	} {
		if err == nil || !strings.Contains(err.Error(), "the message is empty") {
			t.Errorf("got %v", err)
		}
	}
}

func TestOnlyARouteThatIsSpentIsRemembered(t *testing.T) {
	_, client := setUp(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		w.Header().Set("X-RateLimit-Reset-After", "60")
		w.Header().Set("X-RateLimit-Remaining", "0")
		if strings.Contains(r.URL.Path, "/301/") {
			w.Header().Set("X-RateLimit-Remaining", "7")
		}
		return true
	}})
	client.limits.until = map[string]time.Time{"long ago": {}}
	ctx, hi := t.Context(), bot.Message{Content: "hi"}
	if err := errors.Join(client.DeleteResponse(ctx, interaction()), client.Post(ctx, "301", "", hi), client.Post(ctx, "302", "", hi)); err != nil {
		t.Fatal(err)
	}
	if len(client.limits.until) != 1 || client.limits.wait("/channels/302/messages") == 0 {
		t.Errorf("it remembers %v", client.limits.until)
	}
}

func TestA429HoldsItsRouteOrEveryRoute(t *testing.T) {
	for global, want := range map[string]int{"": 2, "true": 1} {
		attempts := make(chan struct{}, 10)
		_, client := setUp(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
			attempts <- struct{}{}
			w.Header().Set("X-RateLimit-Global", global)
			w.Header().Set("X-RateLimit-Reset-After", "60")
			return answering("", http.StatusTooManyRequests, `{"retry_after":60}`).Intercept(w, r)
		}})
		for _, channelID := range []string{"301", "301", "302"} {
			if got, ok := errors.AsType[*bot.APIError](client.Post(t.Context(), channelID, "", bot.Message{Content: "hi"})); !ok || got.RetryAfter <= 0 {
				t.Errorf("got %v", got)
			}
		}
		if len(attempts) != want {
			t.Errorf("global %q: %d requests, want %d", global, len(attempts), want)
		}
	}
}

func TestASlowCallHoldsUpNoOtherOnItsRoute(t *testing.T) {
	arrived := make(chan struct{}, 4)
	_, client := setUp(t, discordtest.Options{Intercept: func(http.ResponseWriter, *http.Request) bool {
		arrived <- struct{}{}
		<-t.Context().Done()
		return true
	}})
	for range 2 {
		go func() { _, _ = client.OpenDM(t.Context(), "21") }()
		go func() { _ = client.Post(t.Context(), "301", "", bot.Message{Content: "hi"}) }()
	}
	for range 4 {
		discordtest.Await(t, "calls side by side", arrived)
	}
}

func TestAPostIsInDoubtOnlyIfItWentOut(t *testing.T) {
	_, cutOff := setUp(t, discordtest.Options{Intercept: func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) }})
	_, refused := setUp(t, answering("", http.StatusServiceUnavailable, ""))
	_, unreachable := setUp(t, discordtest.Options{})
	unreachable.transport.(sharing).next.(*http.Transport).DialContext = func(context.Context, string, string) (net.Conn, error) {
		return nil, errors.New("no network")
	}
	for client, want := range map[*Client]bool{cutOff: true, refused: false, unreachable: false} {
		got, ok := errors.AsType[*bot.APIError](client.Post(t.Context(), "301", "", bot.Message{Content: "hi"}))
		if !ok || !got.Temporary() || got.Unanswered() != want {
			t.Errorf("got %#v, want in doubt: %v", got, want)
		}
	}
}

func TestASpentRateLimitIsReportedRatherThanSleptOut(t *testing.T) {
	attempts := make(chan struct{}, 10)
	_, client := setUp(t, discordtest.Options{Intercept: func(w http.ResponseWriter, _ *http.Request) bool {
		attempts <- struct{}{}
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset-After", "60")
		return true
	}})
	post := func(channelID string) error {
		return client.Post(t.Context(), channelID, "", bot.Message{Content: "hi"})
	}
	if err := errors.Join(post("301"), post("302")); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if got, ok := errors.AsType[*bot.APIError](post("301")); !ok || got.Status != http.StatusTooManyRequests || got.RetryAfter <= 0 || len(attempts) != 2 {
			t.Fatalf("got %v after %d requests", got, len(attempts))
		}
	}
}

func TestAnHTTP2ConnectionThatWentSilentIsReplaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client := New(Options{APIURL: &url.URL{Scheme: "http", Host: "127.0.0.1:1"}})
		transport := client.transport.(sharing).next.(*http.Transport)
		transport.Protocols = new(http.Protocols)
		transport.Protocols.SetUnencryptedHTTP2(true)
		dials := make(chan struct{}, 10)
		transport.DialContext = func(context.Context, string, string) (net.Conn, error) {
			dials <- struct{}{}
			near, far := net.Pipe()
			t.Cleanup(func() { _ = far.Close() })
			go func() { _, _ = io.Copy(io.Discard, far) }()
			return near, nil
		}
		for range 2 {
			if client.DeleteResponse(t.Context(), interaction()) == nil {
				t.Error("silence was taken for an answer")
			}
		}
		if len(dials) < 2 {
			t.Error("the second call used the dead connection")
		}
	})
}

func TestGuildsAreListedAcrossPagesThatEachSpendTheRateLimit(t *testing.T) {
	_, client := setUp(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		after, _ := strconv.Atoi(r.URL.Query().Get("after"))
		var page []string
		for id := after + 1; id <= min(after+200, 450); id++ {
			page = append(page, fmt.Sprintf(`{"id":"%d"}`, id))
		}
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset-After", "0.05")
		_, _ = io.WriteString(w, "["+strings.Join(page, ",")+"]")
		return true
	}})
	if ids, err := client.Guilds(t.Context()); err != nil || len(ids) != 450 || ids[449] != "450" {
		t.Errorf("got %d ids, %v", len(ids), err)
	}
}

func TestOnlyAnUnknownMemberCountsAsNoMember(t *testing.T) {
	for _, c := range []struct {
		status        int
		body          string
		member, fails bool
	}{
		{http.StatusOK, `{"user":{"id":"2"}}`, true, false},
		{http.StatusNotFound, `{"code":10007,"message":"Unknown Member"}`, false, false},
		{http.StatusNotFound, `{"code":10004,"message":"Unknown Guild"}`, false, true},
		{http.StatusInternalServerError, `{}`, false, true},
	} {
		_, client := setUp(t, answering("/guilds/100/members/2", c.status, c.body))
		if member, err := client.IsMember(t.Context(), "100", "2"); member != c.member || (err != nil) != c.fails {
			t.Errorf("%s: got %v, %v", c.body, member, err)
		}
	}
}

func TestAShortWaitDoesNotCutALongOne(t *testing.T) {
	var limits rateLimits
	limits.learn("a", http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"3600"}}, time.Second)
	if wait := limits.wait("a"); wait < time.Minute {
		t.Errorf("it waits %v", wait)
	}
}

func TestACallWithNoDeadlineOfItsOwnEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, began := New(Options{APIURL: &url.URL{Scheme: "http", Host: "127.0.0.1:1"}}), time.Now()
		unheard := make(pipes, 1)
		client.transport.(sharing).next.(*http.Transport).DialContext = unheard.dial
		if _, err := client.Guilds(t.Context()); err == nil || time.Since(began) != callTimeout {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
	})
}
