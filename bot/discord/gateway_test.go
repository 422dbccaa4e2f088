package discord

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot"
	"recess/bot/discord/discordtest"
)

// start runs Listen, or one connection of it, until the test ends.
func start(t *testing.T, run func(context.Context, func(context.Context, bot.Event)) error) (events chan bot.Event, ended chan error) {
	t.Helper()
	events, ended = make(chan bot.Event, 10), make(chan error, 1)
	go func() { ended <- run(t.Context(), func(_ context.Context, event bot.Event) { events <- event }) }()
	return events, ended
}

func once(server *discordtest.Server, client *Client) func(context.Context, func(context.Context, bot.Event)) error {
	return func(ctx context.Context, handle func(context.Context, bot.Event)) error {
		_, err := client.connect(ctx, &gatewaySession{address: "ws://" + server.URL.Host, handle: handle})
		return err
	}
}

func TestEventsOfEverySizeArriveOverTLSAndAfterAReconnect(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, discordtest.Options{TLS: true})
	events, _ := start(t, client.Listen)
	for _, want := range []string{`"intents":1}`, `"op":6`} {
		link := server.NextLink()
		if client.Online() {
			t.Error("online before Ready")
		}
		if greeting := link.Greet(time.Minute); !strings.Contains(greeting, want) {
			t.Errorf("want %s in %s", want, greeting)
		}
		link.Ready()
		link.Send(`{"op":11}`)
		for _, size := range []int{1, 1000, 70000} {
			link.Interact(size, fmt.Sprintf(`"type":3,"data":{"custom_id":%q}`, strings.Repeat("x", size)))
			if event := discordtest.Await(t, "an event", events); len(event.MessageComponentData().CustomID) != size || len(event.Raw) < size {
				t.Errorf("the event of %d bytes arrived damaged", size)
			}
		}
		if !client.Online() {
			t.Error("not online while events arrive")
		}
		link.Break()
	}
}

func TestAConnectionEndsRatherThanHangs(t *testing.T) {
	t.Parallel()
	type link = *discordtest.Link
	for name, c := range map[string]struct {
		misbehave func(link)
		want      string
	}{
		"reconnect before Hello":       {func(l link) { l.Send(`{"op":7}`) }, "asked to reconnect"},
		"reconnect before Ready":       {func(l link) { l.Greet(time.Minute); l.Send(`{"op":7}`) }, "asked to reconnect"},
		"reconnect":                    {func(l link) { l.Open().Send(`{"t":null,"s":null,"op":7,"d":null}`) }, "asked to reconnect"},
		"invalid session before Ready": {func(l link) { l.Greet(time.Minute); l.Send(`{"op":9,"d":false}`) }, "invalidated"},
		"invalid session":              {func(l link) { l.Open().Send(`{"op":9,"d":false}`) }, "invalidated"},
		"no heartbeat interval":        {func(l link) { l.Send(`{"op":10,"d":{}}`) }, "no heartbeat interval"},
		"null":                         {func(l link) { l.Open().Send(`null`) }, "no opcode"},
		"a passing close code":         {func(l link) { l.Open().Close(4009) }, "4009"},
		"silence":                      {func(l link) { l.Greet(10 * time.Millisecond); l.Ready() }, "timeout"},
	} {
		t.Run(name, func(t *testing.T) {
			server, client := setUp(t, discordtest.Options{})
			_, ended := start(t, once(server, client))
			link := server.NextLink()
			c.misbehave(link)
			link.AwaitEnd()
			if err := discordtest.Await(t, "the end", ended); !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

func TestASilentServerIsAbandoned(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, discordtest.Options{})
	client.dialer.HandshakeTimeout = 50 * time.Millisecond
	_, ended := start(t, once(server, client))
	if err := discordtest.Await(t, "the end", ended); !strings.Contains(err.Error(), "timeout") {
		t.Errorf("got %v", err)
	}
}

func TestAFatalCloseCodeNamesTheSettingToFix(t *testing.T) {
	t.Parallel()
	for code, setting := range map[int]string{
		4004: "DISCORD_TOKEN", 4010: "SHARD_ID", 4011: "SHARD_COUNT", 4012: "DISCORD_API_URL", 4013: "DISCORD_TOKEN", 4014: "DISCORD_TOKEN",
	} {
		for _, afterReady := range []bool{false, true} {
			server, client := setUp(t, discordtest.Options{})
			_, ended := start(t, client.Listen)
			link := server.NextLink()
			if link.Greet(time.Minute); afterReady {
				link.Ready()
			}
			link.Close(code)
			if err := discordtest.Await(t, "the end", ended); err == nil || !strings.Contains(err.Error(), setting) {
				t.Errorf("code %d: got %v, want %s", code, err, setting)
			}
		}
	}
}

func TestANearlySpentIdentifyBudgetIsWaitedOut(t *testing.T) {
	_, client := setUp(t, answering("/gateway/bot", http.StatusOK, `{"session_start_limit":{"total":1000,"remaining":3,"reset_after":7200000}}`))
	logged := make(lines, 10)
	client.options.Log = slog.New(slog.NewTextHandler(logged, nil))
	start(t, client.Listen)
	if line := discordtest.Await(t, "a warning", logged); !strings.Contains(line, "in=2h0m0s") || !strings.Contains(line, "nearly used up") {
		t.Errorf("got %s", line)
	}
}

type lines chan string

func (l lines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func TestNoPatternOfFailuresReachesAThousandAttemptsADay(t *testing.T) {
	for quickFailures := range 15 {
		for _, lifetime := range []time.Duration{0, time.Second, 90 * time.Second, stableAfter} {
			synctest.Test(t, func(t *testing.T) {
				day, cancel := context.WithTimeout(t.Context(), 24*time.Hour)
				defer cancel()
				attempts := 0
				err := Persist(day, slog.New(slog.DiscardHandler), "down", func() error {
					if attempts++; attempts%(quickFailures+1) == 0 {
						<-time.After(lifetime)
					}
					return &bot.APIError{}
				})
				if err != nil || attempts >= 800 || attempts < 90 {
					t.Errorf("%d quick failures, then %v connected: %d attempts, %v", quickFailures, lifetime, attempts, err)
				}
			})
		}
	}
}

func TestTheWaitGrowsUntilAConnectionLasts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var waits []time.Duration
		failed := time.Now()
		err := Persist(t.Context(), slog.New(slog.DiscardHandler), "down", func() error {
			defer func() { failed = time.Now() }()
			switch waits = append(waits, time.Since(failed)); len(waits) {
			case 4:
				<-time.After(time.Hour)
			case 5:
				return &bot.APIError{Status: 429, RetryAfter: time.Minute}
			case 6:
				return nil
			}
			return &bot.APIError{Status: 500}
		})
		if want := []time.Duration{0, firstWait, 2 * firstWait, 4 * firstWait, firstWait, time.Minute}; err != nil || !slices.Equal(waits, want) {
			t.Errorf("waited %v, want %v; %v", waits, want, err)
		}
	})
}
