package discord

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"recess/bot"
	"recess/bot/discord/discordtest"
)

const (
	identifyFrame       = `{"op":2,`
	resumeFrame         = `{"op":6,`
	reconnectFrame      = `{"t":null,"s":null,"op":7,"d":null}`
	invalidSessionFrame = `{"op":9,"d":false}`

	slashCommand = `"type":2,"data":{}`
)

func TestEventsOfEverySizeArriveOverTLSAndAfterAReconnect(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, discordtest.Options{TLS: true})
	events, _ := listen(t, client)
	for _, want := range []string{`"intents":1}`, resumeFrame} {
		conn := server.NextConn()
		if client.Online() {
			t.Error("online before Ready")
		}
		if handshake := conn.Hello(time.Minute); !strings.Contains(handshake, want) {
			t.Errorf("want %s in %s", want, handshake)
		}
		conn.Ready()
		conn.Send(`{"op":11}`)
		for _, size := range []int{1, 1000, 70000} {
			conn.Interact(size, fmt.Sprintf(`"type":3,"data":{"custom_id":%q}`, strings.Repeat("x", size)))
			event := discordtest.Await(t, "an event", events)
			if len(event.MessageComponentData().CustomID) != size || len(event.Raw) < size {
				t.Errorf("the event of %d bytes arrived damaged", size)
			}
		}
		if !client.Online() {
			t.Error("not online while events arrive")
		}
		conn.Drop()
	}
}

func TestAConnectionEndsRatherThanHangs(t *testing.T) {
	t.Parallel()
	type conn = *discordtest.Conn
	const short = 2 * time.Second
	afterHello := func(frame string) func(conn) {
		return func(c conn) {
			c.Hello(time.Minute)
			c.Send(frame)
		}
	}
	for name, test := range map[string]struct {
		misbehave func(conn)
		want      string
	}{
		"no Hello":                 {func(conn) {}, "timeout"},
		"no Ready":                 {func(c conn) { c.Hello(time.Minute) }, "timeout"},
		"reconnect before Hello":   {func(c conn) { c.Send(reconnectFrame) }, "timeout"},
		"reconnect before Ready":   {afterHello(reconnectFrame), "timeout"},
		"an ack before Ready":      {afterHello(`{"op":11}`), "timeout"},
		"null before Ready":        {afterHello(`null`), "not the JSON expected"},
		"an error page, not Hello": {func(c conn) { c.Send(`<html>`) }, "invalid character"},
		"reconnect":                {func(c conn) { c.Open().Send(reconnectFrame) }, "asked to reconnect"},
		"invalid session":          {func(c conn) { c.Open().Send(invalidSessionFrame) }, "invalidated"},
		"a passing close code":     {func(c conn) { c.Open().Close(4009) }, "4009"},
		"silence":                  {func(c conn) { c.Open() }, "i/o timeout"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server, client := setUp(t, discordtest.Options{})
			if name == "silence" {
				client.silenceTimeout = short
			} else {
				client.identifyTimeout = short
			}
			log := captureLog(client)
			listen(t, client)
			first := server.NextConn()
			test.misbehave(first)
			first.AwaitEnd()
			log.await(t, test.want)
			server.NextConn()
			if client.Online() {
				t.Error("online after the connection ended")
			}
		})
	}
}

func TestAFatalCloseCodeNamesTheSettingToFix(t *testing.T) {
	t.Parallel()
	for code, setting := range map[int]string{
		4004: "DISCORD_TOKEN", 4010: "SHARD_ID", 4011: "SHARD_COUNT",
		4012: "DISCORD_API_URL", 4013: "DISCORD_TOKEN", 4014: "DISCORD_TOKEN",
	} {
		for _, afterReady := range []bool{false, true} {
			server, client := setUp(t, discordtest.Options{TLS: afterReady})
			_, ended := listen(t, client)
			conn := server.NextConn()
			conn.Hello(time.Minute)
			if afterReady {
				conn.Ready()
			}
			conn.Close(code)
			if err := discordtest.Await(t, "the end", ended); !strings.Contains(fmt.Sprint(err), setting) {
				t.Errorf("code %d: got %v, want %s", code, err, setting)
			}
		}
	}
}

func TestARefusedTokenEndsListen(t *testing.T) {
	t.Parallel()
	_, client := setUp(t, answerWith("/gateway/bot", http.StatusUnauthorized, `{}`))
	_, ended := listen(t, client)
	if err := discordtest.Await(t, "the end", ended); !strings.Contains(fmt.Sprint(err), "DISCORD_TOKEN") {
		t.Errorf("got %v", err)
	}
}

func TestOddEventsAndAPanicStopNothingAndLogNoToken(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, discordtest.Options{})
	log := captureLog(client)
	handled := make(chan string, 10)
	go func() {
		_ = client.Listen(t.Context(), func(_ context.Context, event bot.Event) {
			if event.ID == "1" {
				panic("cannot answer " + event.Token)
			}
			handled <- event.ID
		})
	}()
	conn := server.NextConn().Open()
	conn.Interact(1, slashCommand)
	if line := log.await(t, "panic"); strings.Contains(line, "secret-1") {
		t.Errorf("got %s", line)
	}

	for _, frame := range []string{`{}`, `[`, `{"op":99}`, `{"op":0,"t":"SOMETHING_NEW","d":{"token":"secret-2"}}`} {
		conn.Send(frame)
	}
	for _, unreadable := range []string{`null`, `7`, `{}`, `{"id":"2","type":3,"data":7}`, `{"id":"2","type":99}`} {
		conn.Send(`{"op":0,"s":2,"t":"INTERACTION_CREATE","d":` + unreadable + `}`)
		log.await(t, "could not read an interaction")
	}
	conn.Interact(3, slashCommand)
	if id := discordtest.Await(t, "an event", handled); id != "3" {
		t.Errorf("interaction %s was handled", id)
	}
}

func TestHeartbeatsKeepComingAndCarryTheLastSequence(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, discordtest.Options{})
	events, _ := listen(t, client)
	conn := server.NextConn().Open()
	conn.Interact(1, slashCommand)
	discordtest.Await(t, "an event", events)
	const beat = `{"op":1,"d":2}`
	conn.Send(`{"op":1}`)
	if got := conn.Next(); got != beat {
		t.Errorf("asked for a beat, got %s", got)
	}

	conn.Drop()
	conn = server.NextConn()
	conn.Hello(300 * time.Millisecond)
	conn.Resumed()
	for range 2 {
		conn.Send(`{"op":11}`)
		if got := conn.Next(); got != beat {
			t.Errorf("got %s", got)
		}
	}
}

func TestAStopSaysGoodbyeAndEndsListenInAnyState(t *testing.T) {
	t.Parallel()
	for _, isOpen := range []bool{false, true} {
		server, client := setUp(t, discordtest.Options{})
		client.identifyTimeout = time.Hour
		ctx, stop := context.WithCancel(t.Context())
		ended := make(chan error, 1)
		go func() { ended <- client.Listen(ctx, nil) }()
		conn := server.NextConn()
		wantCode := websocket.CloseAbnormalClosure
		if isOpen {
			conn.Open()
			wantCode = websocket.CloseNormalClosure
		}
		stop()
		if err := discordtest.Await(t, "the end", ended); err != nil {
			t.Error(err)
		}
		if code := conn.AwaitEnd(); code != wantCode || client.Online() {
			t.Errorf("closed with %d, want %d; online: %t", code, wantCode, client.Online())
		}
	}
}
