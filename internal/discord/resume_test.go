package discord

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"recess/bot"
	"recess/internal/discord/discordtest"
)

func TestWhatIsResumedAndWhatIsNot(t *testing.T) {
	t.Parallel()
	type link = *discordtest.Link
	const resumes, identifies = `{"op":6,"d":{"token":"` + discordtest.Token + `","session_id":"s","seq":2}}`, `{"op":2,`
	for name, c := range map[string]struct {
		end  func(link)
		want string
	}{
		"a drop":             {link.Break, resumes},
		"reconnect":          {func(l link) { l.Send(`{"op":7}`) }, resumes},
		"an unknown error":   {func(l link) { l.Close(4000) }, resumes},
		"invalid session":    {func(l link) { l.Send(`{"op":9,"d":false}`) }, identifies},
		"a wrong sequence":   {func(l link) { l.Close(4007) }, identifies},
		"an expired session": {func(l link) { l.Close(4009) }, identifies},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server, client := setUp(t, discordtest.Options{})
			events, _ := start(t, client.Listen)
			first := server.NextLink().Open()
			first.Interact(1, `"type":2,"data":{}`)
			discordtest.Await(t, "an event", events)
			c.end(first)
			if got := server.NextLink().Greet(time.Minute); !strings.HasPrefix(got, c.want) {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestAResumeGoesToItsOwnAddressAndIsGivenUpIfItFails(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, discordtest.Options{})
	other := discordtest.New(t, discordtest.Options{})
	start(t, client.Listen)
	first := server.NextLink()
	first.Greet(time.Minute)
	first.Send(fmt.Sprintf(`{"op":0,"s":1,"t":"READY","d":{"session_id":"s","resume_gateway_url":"ws://%s"}}`, other.URL.Host))
	first.Send(`{"op":7}`)
	other.NextLink().Break()
	if got := server.NextLink().Greet(time.Minute); !strings.HasPrefix(got, `{"op":2,`) {
		t.Errorf("got %s", got)
	}
}

func TestResumesThatKeepFailingStop(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, discordtest.Options{})
	start(t, client.Listen)
	server.NextLink().Open().Send(`{"op":7}`)
	for range 20 {
		link := server.NextLink()
		if strings.HasPrefix(link.Greet(time.Minute), `{"op":2,`) {
			return
		}
		link.Send(`{"op":0,"s":2,"t":"RESUMED","d":{}}`)
		link.Send(`{"op":7}`)
	}
	t.Error("it resumed 20 times with no pause")
}

func TestAReplayedInteractionCountsOnlyWhileItCanBeAnswered(t *testing.T) {
	t.Parallel()
	madeAt := func(when time.Time) int {
		const discordEpoch = 1420070400000
		return int(when.UnixMilli()-discordEpoch) << 22
	}
	server, client := setUp(t, discordtest.Options{})
	handled := make(chan string, 3)
	session := &gatewaySession{address: "ws://" + server.URL.Host, id: "s", heardAt: time.Now().Add(-time.Minute)}
	session.handle = func(_ context.Context, event bot.Event) { handled <- event.ID }
	go func() { _, _ = client.connect(t.Context(), session) }()

	link := server.NextLink()
	link.Greet(time.Minute)
	// The fresh one is dated ahead, so that a slow machine cannot age it.
	stale, fresh := madeAt(time.Now().Add(-4*time.Second)), madeAt(time.Now().Add(time.Minute))
	link.Interact(stale, `"type":2,"data":{}`)
	link.Interact(fresh, `"type":2,"data":{}`)
	if got := discordtest.Await(t, "the fresh one", handled); got != strconv.Itoa(fresh) {
		t.Errorf("got %s", got)
	}
	// A live one counts whatever this machine's clock says.
	link.Send(`{"op":0,"s":3,"t":"RESUMED","d":{}}`)
	link.Interact(stale+1, `"type":2,"data":{}`)
	if got := discordtest.Await(t, "the live one", handled); got != strconv.Itoa(stale+1) {
		t.Errorf("got %s", got)
	}
}

func TestAHeartbeatCarriesTheLastSequence(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, discordtest.Options{})
	start(t, client.Listen)
	link := server.NextLink()
	link.Greet(10 * time.Millisecond)
	for range 2 {
		if got := link.Next(); got != `{"op":1,"d":null}` {
			t.Errorf("got %s", got)
		}
	}
	link.Break()

	link = server.NextLink()
	link.Greet(1000 * time.Hour)
	link.Ready()
	link.Send(`{"op":1}`)
	if got := link.Next(); got != `{"op":1,"d":1}` {
		t.Errorf("asked for a beat, got %s", got)
	}
}
