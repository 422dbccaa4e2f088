package discord

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"
	"golang.org/x/time/rate"

	"recess/bot/discord/discordtest"
)

// wantHandshake sends Hello, and checks how the bot's answer starts.
func wantHandshake(t *testing.T, conn *discordtest.Conn, want string) {
	t.Helper()
	if got := conn.Hello(time.Minute); !strings.HasPrefix(got, want) {
		t.Fatalf("got %s, want %s", got, want)
	}
}

func TestWhatIsResumedAndWhatIsNot(t *testing.T) {
	t.Parallel()
	type conn = *discordtest.Conn
	const resumes = resumeFrame + `"d":{"token":"Bot ` + discordtest.Token + `","session_id":"s","seq":2}}`
	for name, test := range map[string]struct {
		end  func(conn)
		want string
	}{
		"a drop":             {conn.Drop, resumes},
		"reconnect":          {func(c conn) { c.Send(reconnectFrame) }, resumes},
		"an unknown error":   {func(c conn) { c.Close(4000) }, resumes},
		"invalid session":    {func(c conn) { c.Send(invalidSessionFrame) }, identifyFrame},
		"a wrong sequence":   {func(c conn) { c.Close(4007) }, identifyFrame},
		"an expired session": {func(c conn) { c.Close(4009) }, identifyFrame},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server, client := setUp(t, discordtest.Options{})
			events, _ := listen(t, client)
			first := server.NextConn().Open()
			first.Interact(1, slashCommand)
			discordtest.Await(t, "an event", events)
			test.end(first)
			if code := first.AwaitEnd(); code == websocket.CloseNormalClosure {
				t.Error("the bot forfeited its session")
			}
			wantHandshake(t, server.NextConn(), test.want)
		})
	}
}

func TestAResumeThatFailsIsFollowedByANewSession(t *testing.T) {
	t.Parallel()
	type conn = *discordtest.Conn
	for name, fail := range map[string]func(conn){
		"a drop":    conn.Drop,
		"a refusal": func(c conn) { c.Send(invalidSessionFrame) },
		"reconnect": func(c conn) { c.Send(reconnectFrame) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server, client := setUp(t, discordtest.Options{})
			listen(t, client)
			server.NextConn().Open().Drop()
			second := server.NextConn()
			wantHandshake(t, second, resumeFrame)
			fail(second)
			second.AwaitEnd()
			wantHandshake(t, server.NextConn(), identifyFrame)
		})
	}
}

func TestResumesThatKeepDroppingStop(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, discordtest.Options{})
	client.resumes = rate.NewLimiter(rate.Every(time.Hour), 2)
	listen(t, client)
	server.NextConn().Open().Drop()
	for range 2 {
		conn := server.NextConn()
		wantHandshake(t, conn, resumeFrame)
		conn.Resumed()
		conn.Drop()
	}
	wantHandshake(t, server.NextConn(), identifyFrame)
}

func TestSessionsThatWorkedNeverLengthenTheWait(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, discordtest.Options{})
	log := captureLog(client)
	listen(t, client)
	for range 3 {
		server.NextConn().Drop()
		if line := log.await(t, "will try again"); !strings.Contains(line, "in=500ms") {
			t.Errorf("got %s", line)
		}
		server.NextConn().Open().Close(4009)
	}
}

func TestAnInvalidSessionLoopCostsTwoIdentifyCallsAndShardsTakeTurns(t *testing.T) {
	t.Parallel()
	for shard, want := range []string{"in=5.5s", "in=11s", "in=16.5s"} {
		server, client := setUp(t, discordtest.Options{})
		client.options.ShardID = shard
		client.options.ShardCount = 3
		log := captureLog(client)
		listen(t, client)
		conn := server.NextConn()
		wantHandshake(t, conn, identifyFrame)
		conn.Send(invalidSessionFrame)
		if got := conn.Next(); !strings.HasPrefix(got, identifyFrame) {
			t.Fatalf("got %s", got)
		}
		conn.Send(invalidSessionFrame)
		conn.AwaitEnd()
		if line := log.await(t, "invalidated"); !strings.Contains(line, want) {
			t.Errorf("shard %d: got %s", shard, line)
		}
	}
}

func TestEachSessionSpendsFromTheProcesssBudget(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, discordtest.Options{})
	client.sessionStarts = rate.NewLimiter(rate.Every(sessionInterval), 2)
	log := captureLog(client)
	listen(t, client)
	server.NextConn().Drop()
	server.NextConn().Open().Close(4009)
	if line := log.await(t, "slowing down"); !strings.Contains(line, "in=3m") {
		t.Errorf("got %s", line)
	}
}

func TestTheBudgetOfSessionsStaysWellUnderAThousandIdentifyCallsADay(t *testing.T) {
	const identifiesPerSession = 2
	budget := newStubbedClient(1, nil).sessionStarts
	midnight := time.Now()
	identifies := 0
	for second := range 24 * 60 * 60 {
		if budget.AllowN(midnight.Add(time.Duration(second)*time.Second), 1) {
			identifies += identifiesPerSession
		}
	}
	if identifies >= 800 || identifies < 90 {
		t.Errorf("%d Identify calls in a day", identifies)
	}
}

func TestANearlySpentIdentifyBudgetIsWaitedOut(t *testing.T) {
	t.Parallel()
	const budget = `{"session_start_limit":{"total":1000,"remaining":3,"reset_after":7200000}}`
	_, client := setUp(t, answerWith("/gateway/bot", http.StatusOK, budget))
	log := captureLog(client)
	listen(t, client)
	if line := log.await(t, "nearly used up"); !strings.Contains(line, "in=2h0m0s") {
		t.Errorf("got %s", line)
	}
}

func TestAnUnknownIdentifyBudgetDoesNotKeepTheBotOffline(t *testing.T) {
	t.Parallel()
	server, client := setUp(t, answerWith("/gateway/bot", http.StatusInternalServerError, ``))
	listen(t, client)
	wantHandshake(t, server.NextConn(), identifyFrame)
}

// This test is not parallel, so that it sees only its own goroutines.
func TestEndedConnectionsLeaveNothingBehind(t *testing.T) {
	server, client := setUp(t, discordtest.Options{})
	before := goleak.IgnoreCurrent()
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- client.Listen(ctx, nil) }()

	server.NextConn().Open().Send(invalidSessionFrame)
	server.NextConn().Open().Drop()
	server.NextConn().Hello(time.Minute)
	stop()
	if err := discordtest.Await(t, "the end", ended); err != nil {
		t.Error(err)
	}
	client.transport.(*http.Transport).CloseIdleConnections()
	goleak.VerifyNone(t, before)
	if _, isWatched := logHook.connections.Load(server.URL.Host); isWatched {
		t.Error("the log hook still holds a connection")
	}
}
