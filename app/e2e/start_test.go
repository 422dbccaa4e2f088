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

func connectTo(server *discordtest.Server, more ...string) []string {
	return append([]string{"DISCORD_API_URL=" + server.URL.String(), "DISCORD_TOKEN=" + discordtest.Token}, more...)
}

// nextReply skips the registration of commands.
func nextReply(server *discordtest.Server) string {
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
	if err := json.Unmarshal([]byte(reply), &shown); err != nil || len(shown.Data.Embeds) == 0 {
		t.Fatalf("want a question, got %s (%v)", reply, err)
	}
	action := "no"
	if slices.Contains(strings.Fields(strings.Split(shown.Data.Embeds[0].Description, "```")[1]), strconv.Itoa(secret)) {
		action = "yes"
	}
	id := regexp.MustCompile(`guess:` + action + `:[^"]+`).FindString(reply)
	return fmt.Sprintf(`"type":3,"message":{"id":"900","components":%s},"data":{"component_type":2,"custom_id":%q}`, shown.Data.Components, id)
}

const slashGuess = `"type":2,"data":{"name":"guess"}`

func TestAGameOutlivesAKillAndASIGTERM(t *testing.T) {
	t.Parallel()
	arrived, release := make(chan struct{}), make(chan struct{})
	var held atomic.Bool
	server := discordtest.New(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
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
	}})
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, ".env"), []byte("\ufeffDISCORD_TOKEN=\"Bot "+discordtest.Token+"\"\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}

	first := launch(t, dir, connectTo(server, "DISCORD_TOKEN="))
	first.says(`client_id=1&permissions=274877959168&scope=bot`)
	if call := server.NextCall(); call.Route != "PUT /applications/1/commands" || !strings.Contains(call.JSON, `"name":"guess"`) {
		t.Fatalf("want the commands registered, got %+v", call)
	}
	link := server.NextLink().Open()
	link.Interact(99, `"type":3,"data":7`) // it cannot be decoded
	link.Interact(1, slashGuess)
	link.Interact(2, truthfulPress(t, nextReply(server), 22))
	reply := nextReply(server)
	first.kill()

	second := launch(t, dir, connectTo(server))
	link = server.NextLink().Open()
	for id := 3; id < 6; id++ {
		link.Interact(id, truthfulPress(t, reply, 22))
		reply = nextReply(server)
	}
	link.Interact(6, truthfulPress(t, reply, 22))
	discordtest.Await(t, "the last reply", arrived)
	second.signal(syscall.SIGTERM)
	link.AwaitEnd()
	close(release)
	if reply = nextReply(server); !strings.Contains(reply, "Your number is 22") {
		t.Errorf("got %s", reply)
	}
	second.exits(0)
}

func TestAnAlertThatIsCutOffByAKillIsRepeatedWithItsNonce(t *testing.T) {
	t.Parallel()
	held := make(chan []byte, 1)
	var once atomic.Bool
	server := discordtest.New(t, discordtest.Options{Intercept: func(_ http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "/messages") || once.Swap(true) {
			return false
		}
		body, _ := io.ReadAll(r.Body)
		held <- body
		<-r.Context().Done()
		return true
	}})
	dir := t.TempDir()
	first := launch(t, dir, connectTo(server, "PET_TICK=10ms", "PET_STARVE_TICKS=100000"))
	server.NextLink().Open().Interact(1, `"type":2,"data":{"name":"pet","options":[{"type":1,"name":"adopt","options":[
		{"type":3,"name":"type","value":"tiger"},{"type":3,"name":"name","value":"Springy"}]}]}`)
	nonce := regexp.MustCompile(`"nonce":"\w+","enforce_nonce":true`).Find(discordtest.Await(t, "the alert", held))
	first.kill()

	second := launch(t, dir, connectTo(server, "PET_STARVE_TICKS=100000"))
	link := server.NextLink().Open()
	alert := ""
	for !strings.Contains(alert, "**Springy** is hungry") {
		alert = nextReply(server)
	}
	if nonce == nil || !strings.Contains(alert, string(nonce)) {
		t.Errorf("want %s in %s", nonce, alert)
	}
	link.Interact(2, fmt.Sprintf(`"type":3,"message":{"id":"900"},"data":{"component_type":2,"custom_id":%q}`, regexp.MustCompile(`pet:feed:[^"]+`).FindString(alert)))
	for !strings.Contains(nextReply(server), "Hunger is now 0%") {
		continue
	}
	second.stop()
}

func TestAnEntryPastItsLimitIsRefused(t *testing.T) {
	t.Parallel()
	server := discordtest.New(t, discordtest.Options{})
	launch(t, t.TempDir(), connectTo(server))
	server.NextLink().Open().Interact(1, fmt.Sprintf(
		`"type":5,"data":{"custom_id":"bracket:show:","components":[{"type":1,"components":[{"type":4,"custom_id":"size","value":%q}]}]}`, strings.Repeat("9", 4000)))
	if reply := nextReply(server); !strings.Contains(reply, "longer than 40 characters") || !strings.Contains(reply, `"flags":64`) {
		t.Errorf("got %s", reply)
	}
}

func TestARefusalByDiscordExitsNonZeroAndNamesTheSetting(t *testing.T) {
	t.Parallel()
	server := discordtest.New(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		strange := strings.Contains(r.URL.Path, "/guilds/999/")
		if strange {
			http.Error(w, `{"code":50001}`, http.StatusForbidden)
		}
		return strange
	}})
	for _, setting := range []string{"DISCORD_TOKEN=secret-but-wrong", "DISCORD_GUILD_ID=999", "DATABASE_URL=."} {
		p := launch(t, t.TempDir(), connectTo(server, setting))
		p.says(`^recess: .*` + strings.Split(setting, "=")[0])
		p.exits(1)
	}

	p := launch(t, t.TempDir(), connectTo(server))
	server.NextLink().Open().Close(4011)
	p.says(`^recess: .*SHARD_COUNT`)
	p.exits(1)
}

func TestOldCommandsThatCannotBeClearedDoNotKeepTheBotOffline(t *testing.T) {
	t.Parallel()
	var recovered atomic.Bool
	server := discordtest.New(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		failing := r.URL.Path == "/api/v9/users/@me/guilds" && !recovered.Load()
		if failing {
			http.Error(w, "down", http.StatusInternalServerError)
		}
		return failing
	}})
	p := launch(t, t.TempDir(), connectTo(server))
	p.says("could not clear old commands; will try again")
	server.NextLink().Open().Interact(1, slashGuess)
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
	p = launch(t, t.TempDir(), connectTo(server))
	server.NextLink().Open().Close(4004)
	p.exits(1)
}

func TestTheShardReachesIdentify(t *testing.T) {
	t.Parallel()
	server := discordtest.New(t, discordtest.Options{})
	launch(t, t.TempDir(), connectTo(server, "SHARD_ID=1", "SHARD_COUNT=2"))
	if identify := server.NextLink().Greet(time.Minute); !strings.Contains(identify, `"shard":[1,2]`) {
		t.Errorf("got %s", identify)
	}
}

func TestAnOutageAtStartUpIsWaitedOutUntilASignal(t *testing.T) {
	t.Parallel()
	p := launch(t, t.TempDir(), []string{"DISCORD_TOKEN=" + discordtest.Token})
	p.says("will try again")
	p.stop()
}

func TestTheWebsiteServesWhileDiscordIsUnreachableAndHasNoPlayground(t *testing.T) {
	t.Parallel()
	token := "DISCORD_TOKEN=" + discordtest.Token
	p := launch(t, t.TempDir(), []string{token, "LOG_LEVEL=error"})
	address := p.website()
	newBrowser(t).get(address, http.StatusOK, "Log in")
	newBrowser(t).get(address+"/playground/state", http.StatusNotFound, "Not found")

	second := launch(t, t.TempDir(), []string{token, "HTTP_ADDR=" + strings.TrimPrefix(address, "http://")})
	second.says("change HTTP_ADDR")
	second.exits(1)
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
			p.says("no DISCORD_TOKEN")
		}
		address := p.says(`http://127\.0\.0\.1:\d+/playground`)
		newBrowser(t).get(address, http.StatusOK, "Recess playground")
		newBrowser(t).get(strings.TrimSuffix(address, "playground"), http.StatusOK, "Log in")
		p.signal(os.Interrupt)
		p.exits(0)
		if files, _ := filepath.Glob(filepath.Join(dir, "*")); len(files) == 0 || slices.ContainsFunc(files, func(file string) bool {
			return filepath.Base(strings.TrimSuffix(file, "-lock")) != "playground.db"
		}) {
			t.Errorf("it left %q", files)
		}
	}
}

func TestArguments(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]struct {
		says string
		code int
	}{
		"--help":          {"recess playground", 0},
		"serve -h":        {"Usage:", 0},
		"--version":       {`^recess \S+ go1`, 0},
		"serve":           {"DISCORD_TOKEN is not set", 1},
		"serve secret-me": {"unknown arguments", 2},
	} {
		p := launch(t, t.TempDir(), nil, strings.Fields(args)...)
		p.says(want.says)
		p.exits(want.code)
	}
}

func TestASecondCopySaysWhyItWaitsAndThenTakesOver(t *testing.T) {
	t.Parallel()
	server := discordtest.New(t, discordtest.Options{})
	env := connectTo(server, "DATABASE_URL="+storetest.URL(t))
	first := launch(t, t.TempDir(), env)
	server.NextLink().Open()
	second := launch(t, t.TempDir(), append(env, "LOG_LEVEL=error"))
	second.says("another copy of Recess is using this database")
	first.kill()
	server.NextLink().Open().Interact(1, slashGuess)
	if reply := nextReply(server); !strings.Contains(reply, "Question 1 of 5") {
		t.Errorf("got %s", reply)
	}

	third := launch(t, t.TempDir(), env)
	third.says("another copy")
	third.stop()
}

func TestTheBotPlaysWhileRegisteringItsCommandsIsRateLimited(t *testing.T) {
	t.Parallel()
	server := discordtest.New(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		limited := strings.HasSuffix(r.URL.Path, "/commands")
		if limited {
			http.Error(w, `{"code":30034,"retry_after":3600}`, http.StatusTooManyRequests)
		}
		return limited
	}})
	p := launch(t, t.TempDir(), connectTo(server))
	p.says("could not register the commands; will try again")
	server.NextLink().Open().Interact(1, slashGuess)
	if reply := nextReply(server); !strings.Contains(reply, "Question 1 of 5") {
		t.Errorf("got %s", reply)
	}
	p.stop()
}

func TestCommandsSayWhereTheyAreOfferedInContexts(t *testing.T) {
	t.Parallel()
	server := discordtest.New(t, discordtest.Options{})
	launch(t, t.TempDir(), connectTo(server))
	sent := server.NextCall().JSON
	var commands []struct {
		Name     string
		Contexts []int
	}
	if err := json.Unmarshal([]byte(sent), &commands); err != nil || len(commands) == 0 || strings.Contains(sent, "dm_permission") {
		t.Fatalf("got %s (%v)", sent, err)
	}
	for _, command := range commands {
		want := []int{0, 1}
		if command.Name == "mod" || command.Name == "tournament" {
			want = []int{0}
		}
		if !slices.Equal(command.Contexts, want) {
			t.Errorf("/%s has the contexts %v", command.Name, command.Contexts)
		}
	}
}
