package discord

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"testing"

	"recess/bot"
	"recess/bot/discord/discordtest"
)

// callEveryRoute makes each call of bot.Session that uses the REST API, and returns their errors.
func callEveryRoute(ctx context.Context, client *Client) []error {
	to, hi := testInteraction(), bot.Message{Content: "hi"}
	return []error{
		errorOf(client.Login(ctx)),
		client.Respond(ctx, to, bot.Response{Type: 6}),
		client.EditResponse(ctx, to, hi),
		client.DeleteResponse(ctx, to),
		errorOf(client.ResponseID(ctx, to)),
		client.FollowUp(ctx, to, hi),
		post(ctx, client, "301"),
		edit(ctx, client, "301", "8"),
		errorOf(client.OpenDM(ctx, "21")),
		client.RemoveControls(ctx, bot.MessageRef{ChannelID: "301", MessageID: "8"}, "over"),
		errorOf(client.GuildName(ctx, "100")),
		errorOf(client.ServerRoles(ctx, "100")),
		lookUpMember(ctx, client, "100", "21"),
		errorOf(client.Guilds(ctx)),
		errorOf(client.SetCommands(ctx, "", nil)),
	}
}

func lookUpMember(ctx context.Context, client bot.Session, guildID, userID string) error {
	_, err := client.ServerMember(ctx, guildID, userID)
	return err
}

func errorOf[T any](_ T, err error) error { return err }

func TestEveryCallGoesToTheAPIURLAndSurvivesAnAnswerOfTheWrongShape(t *testing.T) {
	t.Parallel()
	for _, answer := range []string{`null`, `[null]`, `<html>`} {
		requests := 0
		client := newStubbedClient(1, func(r *http.Request) (*http.Response, error) {
			requests++
			if r.URL.Scheme != "http" || r.URL.Host != "proxy.test:81" || r.Host != r.URL.Host {
				t.Errorf("a request went to %s, for the host %s", r.URL, r.Host)
			}
			return okResponse(answer), nil
		})
		results := callEveryRoute(t.Context(), client)
		if requests != len(results) {
			t.Errorf("%d calls made %d requests", len(results), requests)
		}
		for _, err := range results {
			if err != nil {
				_ = wantAPIError(t, err)
			}
		}
	}
}

func TestARedirectIsNotFollowed(t *testing.T) {
	t.Parallel()
	_, client := setUp(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/elsewhere" {
			t.Error("the redirect was followed")
			return true
		}
		http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
		return true
	}})
	if got := wantAPIError(t, post(t.Context(), client, "301")); got.Status != http.StatusTemporaryRedirect {
		t.Errorf("got %v", got)
	}
}

func TestTheGatewayIsReachedOnlyThroughDial(t *testing.T) {
	t.Parallel()
	other := discordtest.NewScripted(t, discordtest.Options{Intercept: func(http.ResponseWriter, *http.Request) bool {
		t.Error("the gateway was reached without Dial")
		return true
	}})
	client := newStubbedClient(1, func(*http.Request) (*http.Response, error) {
		return okResponse(fmt.Sprintf(`{"url":"ws://%s"}`, other.URL.Host)), nil
	})
	dialed := make(chan string, 100)
	client.options.Dial = func(ctx context.Context, network, address string) (net.Conn, error) {
		dialed <- address
		return refuseDial(ctx, network, address)
	}
	log := captureLog(client)
	listen(t, client)
	log.await(t, "no network")
	if address := <-dialed; address != other.URL.Host {
		t.Errorf("dialed %s", address)
	}
	if left := client.sessionStarts.Tokens(); left != sessionBurst {
		t.Errorf("an attempt with no network was counted: %v sessions are left", left)
	}
}
