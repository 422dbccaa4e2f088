package config

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// secret is in every value that an error must not quote.
const (
	secret = "s3cret"
	token  = "MTIz." + secret + "-Token_x"
)

type env = map[string]string

// load calls Load with an environment and the text of a .env file. An empty text means no file.
func load(t *testing.T, mode Mode, environment env, dotenv string) (Config, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), ".env")
	if dotenv != "" {
		if err := os.WriteFile(path, []byte(dotenv), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Load(mode, func(name string) string { return environment[name] }, path)
}

func mustLoad(t *testing.T, mode Mode, environment env, dotenv string) Config {
	t.Helper()
	settings, err := load(t, mode, environment, dotenv)
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

// loadError returns the message of a load that must fail, and checks that it quotes no secret.
func loadError(t *testing.T, mode Mode, environment env, dotenv string) string {
	t.Helper()
	_, err := load(t, mode, environment, dotenv)
	if err == nil {
		t.Fatalf("want an error for %v and %.80q", environment, dotenv)
	}
	if strings.Contains(err.Error(), secret) {
		t.Errorf("the error quotes a value: %v", err)
	}
	return err.Error()
}

func TestADatabaseThatIsNoPathIsRefusedWithoutItsValue(t *testing.T) {
	for value, want := range map[string]string{
		"host=db user=recess password=s3cret": "SQLite file",
		"Server=db;Password=s3cret":           "SQLite file",
		"file:s3cret.db":                      "SQLite file",
		":memory:":                            "SQLite file",
		"recess:s3cret@tcp(db)/recess":        "SQLite file",
		"recess:s3cret@127.0.0.1:5432":        "SQLite file",
		"config.go/s3cret.db":                 "folder that does not exist",
	} {
		got := loadError(t, Serve, env{"DISCORD_TOKEN": token, "DATABASE_URL": value}, "")
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", value, got, want)
		}
	}
}

func TestEveryBadSettingIsReportedAtOnceWithoutItsValue(t *testing.T) {
	bad := env{
		"DISCORD_TOKEN":    token + "\u200b",
		"DISCORD_GUILD_ID": token,
		"DISCORD_API_URL":  "https://u:s3cret@example.test",
		"DATABASE_URL":     "mysql://u:s3cret@example.test/db",
		"SESSION_IDLE":     "10",
		"USER_RATE":        "NaN",
		"LOG_LEVEL":        "loud",
		"SHARD_COUNT":      "0",
		"SHARD_ID":         "-1",
		"PET_TICK":         "9ms",
		"PET_STARVE_TICKS": "0",
		"HTTP_ADDR":        "s3cret",
		"PUBLIC_URL":       "https://u:s3cret@example.test",
		"TRUSTED_PROXIES":  "10.0.0.1 s3cret",
	}
	got := loadError(t, Auto, bad, "broken line\n")
	if !strings.Contains(got, ".env line 1") {
		t.Errorf("the broken line is not in: %s", got)
	}
	for name := range bad {
		if !strings.Contains(got, name+" (from the environment)") {
			t.Errorf("%s is not in: %s", name, got)
		}
	}
}

func TestDurationsAreReadAsPeopleTypeThem(t *testing.T) {
	got := mustLoad(t, Playground, nil, "SESSION_IDLE=1d\nPET_TICK=30 min")
	if got.SessionIdle != 24*time.Hour || got.PetTick != 30*time.Minute {
		t.Errorf("got %+v", got)
	}
	message := loadError(t, Playground, nil, "PET_TICK=1:30")
	if !strings.Contains(message, "1 hour 30 minutes or 1 minute 30 seconds") {
		t.Errorf("got %q", message)
	}
}

func TestTheEnvironmentWinsUnlessItIsEmpty(t *testing.T) {
	got := mustLoad(t, Auto, env{"DISCORD_TOKEN": "", "USER_RATE": `"0"`}, "DISCORD_TOKEN="+token+"\nUSER_RATE=9")
	if got.Token != token || got.UserRate != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestModes(t *testing.T) {
	if got := mustLoad(t, Auto, nil, ""); got.Mode != Playground {
		t.Errorf("no token: got %q", got.Mode)
	}
	if got := loadError(t, Serve, nil, ""); !strings.Contains(got, "DISCORD_TOKEN is not set") {
		t.Errorf("serve without a token: got %q", got)
	}
	got := mustLoad(t, Playground, env{"DISCORD_TOKEN": "not a token", "DATABASE_URL": "class.db"}, "")
	if got.Token != "" || got.Database != "playground.db" || got.PetTick != 5*time.Second {
		t.Errorf("playground: got %+v", got)
	}
}

func TestThePlaygroundListensOnLoopbackOnly(t *testing.T) {
	for _, addr := range []string{"127.0.0.1:0", "localhost:9000", "[::1]:80"} {
		mustLoad(t, Playground, env{"HTTP_ADDR": addr}, "")
	}
	for _, addr := range []string{
		":8080", "0.0.0.0:8080", "[::]:8080", "192.0.2.1:80", "example.test:80", "8080", "127.0.0.1:99999",
	} {
		loadError(t, Playground, env{"HTTP_ADDR": addr}, "")
	}
}

func TestPublicURLBecomesAnOriginAsABrowserWritesIt(t *testing.T) {
	longest := "https://" + strings.Repeat("a", 100)
	for typed, want := range map[string]string{
		"HTTPS://Recess.Example.EDU/": "https://recess.example.edu",
		"https://a.test:443":          "https://a.test",
		"http://a.test:443":           "http://a.test:443",
		"http://[::1]:8080":           "http://[::1]:8080",
		longest:                       longest,
	} {
		got := mustLoad(t, Serve, env{"DISCORD_TOKEN": token, "PUBLIC_URL": typed}, "")
		if got.PublicURL != want {
			t.Errorf("%s: got %q", typed, got.PublicURL)
		}
	}
	for _, typed := range []string{
		"recess.example.edu", "https://a.test/recess", "https://a.test/#x", "ftp://a.test", "https://a.test)",
		longest + "a",
	} {
		got, err := load(t, Serve, env{"DISCORD_TOKEN": token, "PUBLIC_URL": typed}, "")
		if err == nil {
			t.Errorf("%s was accepted", typed)
		}
		if got.PublicURL != "" {
			t.Errorf("%s: got %q", typed, got.PublicURL)
		}
	}
}

func TestTrustedProxiesAreAddressesOrNetworks(t *testing.T) {
	const dotenv = "TRUSTED_PROXIES=127.0.0.1, ::1,172.16.0.0/12 ::ffff:10.0.0.1"
	got := fmt.Sprint(mustLoad(t, Serve, env{"DISCORD_TOKEN": token}, dotenv).TrustedProxies)
	if got != "[127.0.0.1/32 ::1/128 172.16.0.0/12 10.0.0.1/32]" {
		t.Errorf("got %s", got)
	}
}

func TestTheExampleFileGivesTheDefaults(t *testing.T) {
	example, err := os.ReadFile("../../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	uncommented := regexp.MustCompile(`(?m)^#([A-Z_]+=)`).ReplaceAllString(string(example), "$1")
	want := mustLoad(t, Serve, env{"DISCORD_TOKEN": token}, "")
	got := mustLoad(t, Serve, env{"DISCORD_TOKEN": token}, uncommented)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
