package discord

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"recess/bot/discord/discordtest"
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

func TestShardsWhoseIdentifyIsRefusedTryAgainOneAfterAnother(t *testing.T) {
	t.Parallel()
	for shard, want := range []string{"in=5.5s", "in=11s", "in=16.5s"} {
		server, client := setUp(t, discordtest.Options{})
		logged := make(lines, 10)
		client.options.ShardID, client.options.ShardCount, client.options.Log = shard, 3, slog.New(slog.NewTextHandler(logged, nil))
		start(t, client.Listen)
		link := server.NextLink()
		link.Greet(time.Minute)
		link.Send(`{"op":9,"d":false}`)
		if line := discordtest.Await(t, "a warning", logged); !strings.Contains(line, want) {
			t.Errorf("shard %d: got %s", shard, line)
		}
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
