package discord

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"recess/bot"
	"recess/bot/discord/discordtest"
)

func TestWhatGoesOnTheWire(t *testing.T) {
	server, client := setUp(t, discordtest.Options{})
	ctx, to := t.Context(), testInteraction()
	const (
		callback = "POST /interactions/7/secret-7/callback"
		original = " /webhooks/1/secret-7/messages/@original"
		noPings  = `"allowed_mentions":{"parse":[],"replied_user":false}`
		plain    = `{"content":"hi","embeds":[],"components":[],"attachments":[],` + noPings
		withFile = `{"content":"","embeds":[],"components":[],` +
			`"attachments":[{"id":"0","filename":"a.png","description":"A"}],` + noPings + `}`
	)
	hi := bot.Message{Content: "hi"}
	picture := bot.Message{Files: []bot.File{{Name: "a.png", Description: "A", Data: []byte("png")}}}
	expect := func(err error, route, json string, files ...string) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(discordtest.Call{Route: route, JSON: json, Files: files}, server.NextCall()); diff != "" {
			t.Error(diff)
		}
	}
	expectResponse := func(response bot.Response, json string, files ...string) {
		t.Helper()
		expect(client.Respond(ctx, to, response), callback, json, files...)
	}

	expectResponse(bot.Response{Type: 4, Message: bot.Note("hi")}, `{"type":4,"data":`+plain+`,"flags":64}}`)
	expectResponse(bot.Response{Type: 5, Message: bot.Note("")}, `{"type":5,"data":{"flags":64}}`)
	expectResponse(bot.Response{Type: 6}, `{"type":6}`)
	expectResponse(bot.Response{Type: 7, Message: picture}, `{"type":7,"data":`+withFile+`}`, "a.png=png")
	expectResponse(bot.Response{Type: 8}, `{"type":8,"data":{"choices":[]}}`)
	modal := bot.Modal{ID: "m", Title: "T", Fields: []discordgo.TextInput{{CustomID: "f", Label: "L", Style: 1}}}
	expectResponse(bot.Response{Type: 9, Modal: modal}, `{"type":9,"data":{"custom_id":"m","title":"T","components":[`+
		`{"components":[{"custom_id":"f","label":"L","style":1,"required":false,"type":4}],"type":1}]}}`)

	expect(client.EditResponse(ctx, to, picture), "PATCH"+original, withFile, "a.png=png") // the file is whole again
	expect(client.EditResponse(ctx, to, bot.Note("hi")), "PATCH"+original, plain+`}`)
	expect(client.DeleteResponse(ctx, to), "DELETE"+original, "")
	expect(client.FollowUp(ctx, to, bot.Note("hi")), "POST /webhooks/1/secret-7", plain+`,"flags":64}`)

	const messages = " /channels/301/messages"
	expect(client.Post(ctx, "301", "n", hi), "POST"+messages, plain+`,"nonce":"n","enforce_nonce":true}`)
	expect(client.Post(ctx, "301", "", bot.Message{Content: "hi", Pings: []string{"21"}}), "POST"+messages,
		strings.Replace(plain, `"parse":[]`, `"parse":[],"users":["21"]`, 1)+`}`)
	expect(client.EditMessage(ctx, "301", "8", hi), "PATCH"+messages+"/8", plain+`}`)

	const stripped = `{"content":"over","components":[],` + noPings + `}`
	byToken, byID := bot.MessageRef{AppID: "1", Token: "secret-7"}, bot.MessageRef{ChannelID: "301", MessageID: "8"}
	expect(client.RemoveControls(ctx, byToken, "over"), "PATCH"+original, stripped)
	expect(client.RemoveControls(ctx, byID, "over"), "PATCH"+messages+"/8", stripped)

	_, err := client.OpenDM(ctx, "21")
	expect(err, "POST /users/@me/channels", `{"recipient_id":"21"}`)
	if _, err := client.Login(ctx); err != nil {
		t.Fatal(err)
	}
	_, err = client.SetCommands(ctx, "100", nil)
	expect(err, "PUT /applications/1/guilds/100/commands", `[]`)
}

func TestEachFailureIsOneAttemptAndHoldsNoToken(t *testing.T) {
	for body, want := range map[string]bot.APIError{
		`{"code":10062,"message":"Unknown interaction"}`: {Status: 404, Code: 10062},
		`{"retry_after":1.5}`:                            {Status: 429, RetryAfter: 1500 * time.Millisecond},
		`<html>banned</html>`:                            {Status: 429},
		`bad gateway for /7/secret-7/`:                   {Status: 502},
		`proxy error: secret-7 ` + discordtest.Token:     {Status: 503},
		`the connection breaks`:                          {},
	} {
		var attempts atomic.Int64
		_, client := setUp(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
			attempts.Add(1)
			if want.Status == 0 {
				panic(http.ErrAbortHandler)
			}
			return answerWith("", want.Status, body).Intercept(w, r)
		}})
		err := client.FollowUp(t.Context(), testInteraction(), bot.Note("hi"))
		got := *wantAPIError(t, err)
		hasToken := strings.Contains(err.Error(), "secret-7") || strings.Contains(err.Error(), discordtest.Token)
		if attempts.Load() != 1 || hasToken {
			t.Fatalf("%s: %d attempts gave %v", body, attempts.Load(), err)
		}
		got.Reason = ""
		if got != want {
			t.Errorf("%s: got %#v", body, got)
		}
	}
}

func TestAMessageOverTheLimitsIsNotSent(t *testing.T) {
	_, client := setUp(t, discordtest.Options{})
	ctx, empty := t.Context(), bot.Message{}
	for _, err := range []error{
		client.Respond(ctx, testInteraction(), bot.Response{Type: 4}),
		client.EditResponse(ctx, testInteraction(), empty),
		client.FollowUp(ctx, testInteraction(), empty),
		client.Post(ctx, "301", "", empty),
		client.EditMessage(ctx, "301", "8", empty),
	} {
		if !strings.Contains(fmt.Sprint(err), "the message is empty") {
			t.Errorf("got %v", err)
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
		go func() { _ = post(t.Context(), client, "301") }()
	}
	for range 4 {
		discordtest.Await(t, "calls side by side", arrived)
	}
}

func TestAPostIsInDoubtOnlyIfItWentOut(t *testing.T) {
	hangUp := func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) }
	_, cutOff := setUp(t, discordtest.Options{Intercept: hangUp})
	_, refused := setUp(t, answerWith("", http.StatusServiceUnavailable, ""))
	_, unreachable := setUp(t, discordtest.Options{})
	unreachable.transport.(*http.Transport).DialContext = refuseDial
	for client, want := range map[*Client]bool{cutOff: true, refused: false, unreachable: false} {
		got := wantAPIError(t, post(t.Context(), client, "301"))
		if !got.Temporary() || got.Unanswered() != want {
			t.Errorf("got %#v, want in doubt: %v", got, want)
		}
	}
}

// newUnansweredClient makes a client whose connections are in memory, and lead to a server that never answers.
func newUnansweredClient(t *testing.T, dials *atomic.Int64) *Client {
	t.Helper()
	dial := func(context.Context, string, string) (net.Conn, error) {
		dials.Add(1)
		near, far := net.Pipe()
		t.Cleanup(func() { _ = far.Close() })
		go func() { _, _ = io.Copy(io.Discard, far) }()
		return near, nil
	}
	return New(Options{APIURL: &url.URL{Scheme: "http", Host: "localhost"}, Dial: dial})
}

func TestAnHTTP2ConnectionThatWentSilentIsReplaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var dials atomic.Int64
		client := newUnansweredClient(t, &dials)
		transport := client.transport.(*http.Transport)
		transport.Protocols = new(http.Protocols)
		transport.Protocols.SetUnencryptedHTTP2(true)
		for range 2 {
			if client.DeleteResponse(t.Context(), testInteraction()) == nil {
				t.Error("silence was taken for an answer")
			}
		}
		if dials.Load() < 2 {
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
	ids, err := client.Guilds(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if len(ids) != 450 || ids[449] != "450" {
		t.Errorf("got %d ids", len(ids))
	}
}

func TestOnlyAnUnknownMemberCountsAsNoMember(t *testing.T) {
	for _, c := range []struct {
		status        int
		body          string
		member, fails bool
	}{
		{http.StatusOK, `{"user":{"id":"2","username":"ada"},"roles":["401"]}`, true, false},
		{http.StatusNotFound, `{"code":10007,"message":"Unknown Member"}`, false, false},
		{http.StatusNotFound, `{"code":10004,"message":"Unknown Guild"}`, false, true},
		{http.StatusInternalServerError, `{}`, false, true},
	} {
		_, client := setUp(t, answerWith("/guilds/100/members/2", c.status, c.body))
		name, roles, member, err := bot.Membership{Session: client}.Member(t.Context(), "100", "2")
		failed := err != nil
		if member != c.member || failed != c.fails {
			t.Errorf("%s: got %v, %v", c.body, member, err)
		}
		if slices.Contains(roles, "401") != c.member || (name == "ada") != c.member {
			t.Errorf("%s: got %q with the roles %q", c.body, name, roles)
		}
	}
}

func TestACallWithNoDeadlineOfItsOwnEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		_, err := newUnansweredClient(t, new(atomic.Int64)).Guilds(t.Context())
		failure := wantAPIError(t, err)
		if took := time.Since(began); took != callTimeout {
			t.Errorf("got %v after %v", failure, took)
		}
	})
}
