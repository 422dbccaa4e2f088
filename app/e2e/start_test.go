package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"recess/bot/discord/discordtest"
	"recess/internal/store/storetest"
)

// envFor is the environment of a program that logs in to server.
func envFor(server *discordtest.Scripted, more ...string) []string {
	return slices.Concat(server.Env(), []string{"DISCORD_TOKEN=" + discordtest.Token}, more)
}

// nextReply skips the registration of commands.
func nextReply(server *discordtest.Scripted) string {
	for {
		if call := server.NextCall(); !strings.HasSuffix(call.Route, "/commands") {
			return call.JSON
		}
	}
}

// truthfulPress is the interaction that answers the question in reply for secret.
func truthfulPress(t *testing.T, reply string, secret int) string {
	t.Helper()
	var shown struct {
		Data struct {
			Embeds     []struct{ Description string }
			Components json.RawMessage
		}
	}
	must(t, json.Unmarshal([]byte(reply), &shown))
	if len(shown.Data.Embeds) == 0 {
		t.Fatalf("want a question, got %s", reply)
	}
	action := "no"
	if isOnCard(shown.Data.Embeds[0].Description, secret) {
		action = "yes"
	}
	id := regexp.MustCompile(`guess:` + action + `:[^"]+`).FindString(reply)
	const press = `"type":3,"message":{"id":"900","components":%s},"data":{"component_type":2,"custom_id":%q}`
	return fmt.Sprintf(press, shown.Data.Components, id)
}

// isOnCard reports whether the code block of a guessing question lists a number.
func isOnCard(question string, number int) bool {
	_, card, _ := strings.Cut(question, "```")
	card, _, _ = strings.Cut(card, "```")
	return slices.Contains(strings.Fields(card), strconv.Itoa(number))
}

const slashGuess = `"type":2,"data":{"name":"guess"}`

func TestAGameOutlivesAKillAndASIGTERM(t *testing.T) {
	t.Parallel()
	arrived, release := make(chan struct{}), make(chan struct{})
	var held atomic.Bool
	intercept := func(w http.ResponseWriter, r *http.Request) bool {
		// The last reply is held until the program is stopping, and then needs a retry.
		if !strings.Contains(r.URL.Path, "/interactions/6/") || held.Swap(true) {
			return false
		}
		close(arrived)
		select {
		case <-release:
		case <-t.Context().Done():
		}
		http.Error(w, "try again", http.StatusInternalServerError)
		return true
	}
	server := discordtest.NewScripted(t, discordtest.Options{Intercept: intercept})
	dir := t.TempDir()
	dotenv := "\ufeffDISCORD_TOKEN=\"Bot " + discordtest.Token + "\"\r\n"
	must(t, os.WriteFile(filepath.Join(dir, ".env"), []byte(dotenv), 0o600))

	first := launch(t, dir, envFor(server, "DISCORD_TOKEN="))
	first.awaitLog(`client_id=1&permissions=274877959168&scope=bot`)
	call := server.NextCall()
	if call.Route != "PUT /applications/1/commands" || !strings.Contains(call.JSON, `"name":"guess"`) {
		t.Fatalf("want the commands registered, got %+v", call)
	}
	conn := server.NextConn().Open()
	conn.Interact(99, `"type":3,"data":7`) // this event cannot be decoded
	conn.Interact(1, slashGuess)
	conn.Interact(2, truthfulPress(t, nextReply(server), 22))
	reply := nextReply(server)
	first.kill()

	second := launch(t, dir, envFor(server))
	conn = server.NextConn().Open()
	for id := 3; id < 6; id++ {
		conn.Interact(id, truthfulPress(t, reply, 22))
		reply = nextReply(server)
	}
	conn.Interact(6, truthfulPress(t, reply, 22))
	discordtest.Await(t, "the last reply", arrived)
	second.signal(syscall.SIGTERM)
	conn.AwaitEnd()
	close(release)
	if reply = nextReply(server); !strings.Contains(reply, "Your number is 22") {
		t.Errorf("got %s", reply)
	}
	second.awaitExit(0)
}

func TestAnAlertThatIsCutOffByAKillIsRepeatedWithItsNonce(t *testing.T) {
	t.Parallel()
	held := make(chan []byte, 1)
	var hasHeld atomic.Bool
	intercept := func(_ http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "/messages") || hasHeld.Swap(true) {
			return false
		}
		body, _ := io.ReadAll(r.Body)
		held <- body
		<-r.Context().Done()
		return true
	}
	server := discordtest.NewScripted(t, discordtest.Options{Intercept: intercept})
	dir := t.TempDir()
	first := launch(t, dir, envFor(server, "PET_TICK=10ms", "PET_STARVE_TICKS=100000"))
	server.NextConn().Open().Interact(1, `"type":2,"data":{"name":"pet","options":[{"type":1,"name":"adopt","options":[
		{"type":3,"name":"type","value":"tiger"},{"type":3,"name":"name","value":"Springy"}]}]}`)
	nonce := regexp.MustCompile(`"nonce":"\w+","enforce_nonce":true`).Find(discordtest.Await(t, "the alert", held))
	first.kill()

	second := launch(t, dir, envFor(server, "PET_STARVE_TICKS=100000"))
	conn := server.NextConn().Open()
	alert := ""
	for !strings.Contains(alert, "**Springy** is hungry") {
		alert = nextReply(server)
	}
	if nonce == nil || !strings.Contains(alert, string(nonce)) {
		t.Errorf("want %s in %s", nonce, alert)
	}
	feed := regexp.MustCompile(`pet:feed:[^"]+`).FindString(alert)
	conn.Interact(2, fmt.Sprintf(`"type":3,"message":{"id":"900"},"data":{"component_type":2,"custom_id":%q}`, feed))
	for !strings.Contains(nextReply(server), "Hunger is now 0%") {
		continue
	}
	second.stop()
}

func TestAnEntryPastItsLimitIsRefused(t *testing.T) {
	t.Parallel()
	server := discordtest.NewScripted(t, discordtest.Options{})
	launch(t, t.TempDir(), envFor(server))
	const form = `"type":5,"data":{"custom_id":"bracket:show:","components":[
		{"type":1,"components":[{"type":4,"custom_id":"size","value":%q}]}]}`
	server.NextConn().Open().Interact(1, fmt.Sprintf(form, strings.Repeat("9", 4000)))
	reply := nextReply(server)
	if !strings.Contains(reply, "longer than 40 characters") || !strings.Contains(reply, `"flags":64`) {
		t.Errorf("got %s", reply)
	}
}

func TestARefusalByDiscordExitsNonZeroAndNamesTheSetting(t *testing.T) {
	t.Parallel()
	intercept := func(w http.ResponseWriter, r *http.Request) bool {
		isOtherServer := strings.Contains(r.URL.Path, "/guilds/999/")
		if isOtherServer {
			http.Error(w, `{"code":50001}`, http.StatusForbidden)
		}
		return isOtherServer
	}
	server := discordtest.NewScripted(t, discordtest.Options{Intercept: intercept})
	for _, setting := range []string{"DISCORD_TOKEN=secret-but-wrong", "DISCORD_GUILD_ID=999", "DATABASE_URL=."} {
		p := launch(t, t.TempDir(), envFor(server, setting))
		p.awaitLog(`^recess: .*` + strings.Split(setting, "=")[0])
		p.awaitExit(1)
	}

	p := launch(t, t.TempDir(), envFor(server))
	server.NextConn().Open().Close(4011)
	p.awaitLog(`^recess: .*SHARD_COUNT`)
	p.awaitExit(1)
}

func TestOldCommandsThatCannotBeClearedDoNotKeepTheBotOffline(t *testing.T) {
	t.Parallel()
	var recovered atomic.Bool
	intercept := func(w http.ResponseWriter, r *http.Request) bool {
		failing := r.URL.Path == "/api/v9/users/@me/guilds" && !recovered.Load()
		if failing {
			http.Error(w, "down", http.StatusInternalServerError)
		}
		return failing
	}
	server := discordtest.NewScripted(t, discordtest.Options{Intercept: intercept})
	p := launch(t, t.TempDir(), envFor(server))
	p.awaitLog("could not clear old commands; will try again")
	server.NextConn().Open().Interact(1, slashGuess)
	if reply := nextReply(server); !strings.Contains(reply, "Question 1 of 5") {
		t.Errorf("got %s", reply)
	}
	recovered.Store(true)
	if call := server.NextCall(); call.Route != "PUT /applications/1/guilds/100/commands" || call.JSON != "[]" {
		t.Errorf("want the server's commands cleared, got %+v", call)
	}

	// Nor may the retries keep a process alive that has to exit.
	recovered.Store(false)
	p.kill()
	p = launch(t, t.TempDir(), envFor(server))
	server.NextConn().Open().Close(4004)
	p.awaitExit(1)
}

func TestTheShardReachesIdentify(t *testing.T) {
	t.Parallel()
	server := discordtest.NewScripted(t, discordtest.Options{})
	launch(t, t.TempDir(), envFor(server, "SHARD_ID=1", "SHARD_COUNT=2"))
	if identify := server.NextConn().Hello(time.Minute); !strings.Contains(identify, `"shard":[1,2]`) {
		t.Errorf("got %s", identify)
	}
}

func TestAnOutageAtStartUpIsWaitedOutUntilASignal(t *testing.T) {
	t.Parallel()
	p := launch(t, t.TempDir(), []string{"DISCORD_TOKEN=" + discordtest.Token})
	p.awaitLog("will try again")
	p.stop()
}

func TestTheWebsiteServesWhileDiscordIsUnreachableAndHasNoPlayground(t *testing.T) {
	t.Parallel()
	token := "DISCORD_TOKEN=" + discordtest.Token
	p := launch(t, t.TempDir(), []string{token, "LOG_LEVEL=error"})
	address := p.websiteURL()
	newBrowser(t).get(address, http.StatusOK, "Log in")
	newBrowser(t).get(address+"/playground/state", http.StatusNotFound, "Not found")

	second := launch(t, t.TempDir(), []string{token, "HTTP_ADDR=" + strings.TrimPrefix(address, "http://")})
	second.awaitLog("change HTTP_ADDR")
	second.awaitExit(1)
	p.stop()
}

func TestThePlaygroundStartsWithoutATokenOrDespiteOne(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{nil, {"playground"}} {
		dir, env := t.TempDir(), []string{"DATABASE_URL=class.db"}
		if args != nil {
			env = append(env, "DISCORD_TOKEN="+discordtest.Token, "LOG_LEVEL=error")
		}
		p := launch(t, dir, env, args...)
		if args == nil {
			p.awaitLog("no DISCORD_TOKEN")
		}
		address := p.awaitLog(`http://127\.0\.0\.1:\d+/playground`)
		newBrowser(t).get(address, http.StatusOK, "Recess playground")
		newBrowser(t).get(strings.TrimSuffix(address, "playground"), http.StatusOK, "Log in")
		p.signal(os.Interrupt)
		p.awaitExit(0)
		files, _ := filepath.Glob(filepath.Join(dir, "*"))
		isStray := func(file string) bool { return filepath.Base(strings.TrimSuffix(file, "-lock")) != "playground.db" }
		if len(files) == 0 || slices.ContainsFunc(files, isStray) {
			t.Errorf("it left %q", files)
		}
	}
}

func TestArguments(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]struct {
		output string
		code   int
	}{
		"--help":          {"recess playground", 0},
		"serve -h":        {"Usage:", 0},
		"--version":       {`^recess \S+ go1`, 0},
		"serve":           {"DISCORD_TOKEN is not set", 1},
		"serve secret-me": {"unknown arguments", 2},
	} {
		p := launch(t, t.TempDir(), nil, strings.Fields(args)...)
		p.awaitLog(want.output)
		p.awaitExit(want.code)
	}
}

func TestASecondCopySaysWhyItWaitsAndThenTakesOver(t *testing.T) {
	t.Parallel()
	server := discordtest.NewScripted(t, discordtest.Options{})
	env := envFor(server, "DATABASE_URL="+storetest.URL(t))
	first := launch(t, t.TempDir(), env)
	server.NextConn().Open()
	second := launch(t, t.TempDir(), append(env, "LOG_LEVEL=error"))
	second.awaitLog("another copy of Recess is using this database")
	first.kill()
	server.NextConn().Open().Interact(1, slashGuess)
	if reply := nextReply(server); !strings.Contains(reply, "Question 1 of 5") {
		t.Errorf("got %s", reply)
	}

	third := launch(t, t.TempDir(), env)
	third.awaitLog("another copy")
	third.stop()
}

func TestTheBotPlaysWhileRegisteringItsCommandsIsRateLimited(t *testing.T) {
	t.Parallel()
	intercept := func(w http.ResponseWriter, r *http.Request) bool {
		limited := strings.HasSuffix(r.URL.Path, "/commands")
		if limited {
			http.Error(w, `{"code":30034,"retry_after":3600}`, http.StatusTooManyRequests)
		}
		return limited
	}
	server := discordtest.NewScripted(t, discordtest.Options{Intercept: intercept})
	p := launch(t, t.TempDir(), envFor(server))
	p.awaitLog("could not register the commands; will try again")
	server.NextConn().Open().Interact(1, slashGuess)
	if reply := nextReply(server); !strings.Contains(reply, "Question 1 of 5") {
		t.Errorf("got %s", reply)
	}
	p.stop()
}

func TestCommandsSayWhereTheyAreOfferedInContexts(t *testing.T) {
	t.Parallel()
	server := discordtest.NewScripted(t, discordtest.Options{})
	launch(t, t.TempDir(), envFor(server))
	sent := server.NextCall().JSON
	var commands []struct {
		Name     string
		Contexts []int
	}
	must(t, json.Unmarshal([]byte(sent), &commands))
	if len(commands) == 0 || strings.Contains(sent, "dm_permission") {
		t.Fatalf("got %s", sent)
	}
	for _, command := range commands {
		want := []int{0, 1}
		if slices.Contains(strings.Fields("assign class driver gradebook homework live mod tournament"), command.Name) {
			want = []int{0}
		}
		if !slices.Equal(command.Contexts, want) {
			t.Errorf("/%s has the contexts %v", command.Name, command.Contexts)
		}
	}
}
