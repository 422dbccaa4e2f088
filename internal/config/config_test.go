package config

import (
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const token = "MTIz.s3cret-Token_x"

type env = map[string]string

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

func utf16(text string, order unicode.Endianness, bom unicode.BOMPolicy) string {
	encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
	return encoded
}

func TestADotenvAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	const clean = "# Réglages\nDISCORD_TOKEN=" + token + "\nUSER_RATE=2\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	want := Config{
		Mode: Serve, Token: token, TokenSource: ".env", Database: "recess.db", SessionIdle: 14 * 24 * time.Hour, UserRate: 2, RedrawGap: 2 * time.Second,
		LogLevel: slog.LevelInfo, APIURL: &url.URL{Scheme: "https", Host: "discord.com"}, ShardCount: 1,
		PetTick: 30 * time.Minute, PetStarveTicks: 96,
	}
	for name, dotenv := range map[string]string{
		"clean":              clean,
		"BOM":                "\ufeff" + clean,
		"CRLF":               windows,
		"CR":                 strings.ReplaceAll(clean, "\n", "\r"),
		"Latin-1":            strings.ReplaceAll(clean, "é", "\xe9"),
		"UTF-16 LE":          utf16(windows, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":          utf16(windows, unicode.BigEndian, unicode.UseBOM),
		"UTF-16 LE, no BOM":  utf16(windows, unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16 BE, no BOM":  utf16(windows, unicode.BigEndian, unicode.IgnoreBOM),
		"quotes":             "DISCORD_TOKEN=\" " + token + " \"\nUSER_RATE='2'",
		"Bot prefix":         "DISCORD_TOKEN=Bot " + token + "\nUSER_RATE=2",
		"quoted Bot prefix":  "DISCORD_TOKEN=\"bot " + token + "\"\nUSER_RATE=2",
		"shell and comments": "export DISCORD_TOKEN = " + token + " # mine\n\n  USER_RATE: 2  \nDISCORD_GUILD_ID= # none yet\n",
		"lower case":         "discord_token=" + token + "\nuser_rate=2",
	} {
		got, err := load(t, Auto, nil, dotenv)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v %s", name, err, diff)
		}
	}
}

func TestValuesAreTakenLiterally(t *testing.T) {
	for _, path := range []string{`C:\new\data.db`, `pa$SWORD1x.db`, `${HOME}.db`, `a#b.db`, `dir\`} {
		for _, quote := range []string{``, `"`, `'`} {
			got, err := parseDotenv([]byte("DATABASE_URL=" + quote + path + quote))
			if err != nil || got["DATABASE_URL"] != path {
				t.Errorf("%s in %q quotes: got %q, %v", path, quote, got, err)
			}
		}
	}
}

func TestABrokenLineIsReportedByNumberWithoutItsContents(t *testing.T) {
	for _, line := range []string{
		token, "s3cret", "DISCORD-TOKEN=" + token, "$env:DISCORD_TOKEN=" + token, "set DISCORD_TOKEN=" + token,
		`DISCORD_TOKEN="` + token, `DISCORD_TOKEN="` + token + `" s3cret`, "DISCORD_TOKEN=“" + token + "”", "DISCORD_TOKEN=`" + token + "`",
		"DATABASE_URL=s3cret-caf\xe9.db",
	} {
		_, err := load(t, Auto, nil, "# settings\r\n\r\n"+line+"\r\nOTHER=\"s3cret\"")
		if err == nil || !strings.HasPrefix(err.Error(), ".env line 3:") || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	if _, err := load(t, Auto, nil, strings.Repeat("# padding\n", 7000)); err == nil || !strings.Contains(err.Error(), "64 KiB") {
		t.Errorf("got %v", err)
	}
}

func TestUTF16AddedToAUTF8FileIsReportedOnceWhereItBegins(t *testing.T) {
	for _, start := range []string{"# a\nUSER_RATE=2\n", "# ab\nUSER_RATE=2\n", "\ufeff# a\r\nUSER_RATE=2\r\n"} {
		for _, bom := range []unicode.BOMPolicy{unicode.IgnoreBOM, unicode.UseBOM} {
			_, err := load(t, Auto, nil, start+utf16("DISCORD_TOKEN="+token+"\r\nLOG_LEVEL=warn\r\n", unicode.LittleEndian, bom))
			if err == nil || !strings.HasPrefix(err.Error(), ".env line 3: the encoding changes") || strings.Contains(err.Error(), "\n") {
				t.Errorf("after %q: got %v", start, err)
			}
		}
	}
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
		_, err := load(t, Serve, env{"DISCORD_TOKEN": token, "DATABASE_URL": value}, "")
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s: got %v, want %q", value, err, want)
		}
	}
}

func TestEveryBadSettingIsReportedAtOnceWithoutItsValue(t *testing.T) {
	bad := env{
		"DISCORD_TOKEN": token + "\u200b", "DISCORD_GUILD_ID": token, "DISCORD_API_URL": "https://u:s3cret@example.test",
		"DATABASE_URL": "mysql://u:s3cret@example.test/db", "SESSION_IDLE": "10", "USER_RATE": "NaN", "LOG_LEVEL": "loud",
		"SHARD_COUNT": "0", "SHARD_ID": "-1", "PET_TICK": "9ms", "PET_STARVE_TICKS": "0",
		"HTTP_ADDR": "s3cret", "PUBLIC_URL": "https://u:s3cret@example.test", "TRUSTED_PROXIES": "10.0.0.1 s3cret",
	}
	_, err := load(t, Auto, bad, "broken line\n")
	if err == nil || !strings.Contains(err.Error(), ".env line 1") || strings.Contains(err.Error(), "s3cret") {
		t.Fatalf("got %v", err)
	}
	for name := range bad {
		if !strings.Contains(err.Error(), name+" (from the environment)") {
			t.Errorf("%s is not in: %v", name, err)
		}
	}
}

func TestDurationsAreReadAsPeopleTypeThem(t *testing.T) {
	got, err := load(t, Playground, nil, "SESSION_IDLE=1d\nPET_TICK=30 min")
	if err != nil || got.SessionIdle != 24*time.Hour || got.PetTick != 30*time.Minute {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := load(t, Playground, nil, "PET_TICK=1:30"); err == nil || !strings.Contains(err.Error(), "1 hour 30 minutes or 1 minute 30 seconds") {
		t.Errorf("got %v", err)
	}
}

func TestANearMissNamesTheSettingThatWasMeant(t *testing.T) {
	for typed, meant := range map[string]string{
		"DISCORD_BOT_TOKEN": "DISCORD_TOKEN", "TOKEN": "DISCORD_TOKEN", "bot_token": "DISCORD_TOKEN", "DISCROD_TOKEN": "DISCORD_TOKEN", "DISCORDTOKEN": "DISCORD_TOKEN",
		"GUILD_ID": "DISCORD_GUILD_ID", "DISCORD_SERVER_ID": "DISCORD_GUILD_ID", "DATABSE_URL": "DATABASE_URL", "DB_PATH": "DATABASE_URL", "DATABASE": "DATABASE_URL",
		"HTTP_ADDRESS": "HTTP_ADDR", "SESSION_IDEL": "SESSION_IDLE", "LOGLEVEL": "LOG_LEVEL", "TRUSTED_PROXY": "TRUSTED_PROXIES",
	} {
		environment := env{}
		if meant != "DISCORD_TOKEN" {
			environment["DISCORD_TOKEN"] = token
		}
		_, err := load(t, Auto, environment, typed+"="+token)
		if want := strings.ToUpper(typed) + " (in .env) is not a setting: did you mean " + meant + "?"; err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestOtherProgramsMayShareTheFile(t *testing.T) {
	const others = "POSTGRES_PASSWORD=a\nGITHUB_TOKEN=a\nPORT=1\nTZ=UTC\nDB_USER=a\nDISCORD_APP_ID=1\nDISCORD_PUBLIC_KEY=a\nHTTP_PROXY=a\nAPI_KEY=a\nUSER_NAME=a\nDB_URL=\n"
	for mode, dotenv := range map[Mode]string{Auto: others, Serve: others + "TOKEN=a\nDISCORD_TOKEN=" + token, Playground: others + "TOKEN=a"} {
		if _, err := load(t, mode, nil, dotenv); err != nil {
			t.Errorf("%q: %v", mode, err)
		}
	}
}

func TestAFileThatNotepadRenamedIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path+".txt", []byte("DISCORD_TOKEN="+token), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(Auto, func(string) string { return "" }, path); err == nil || !strings.Contains(err.Error(), ".env.txt") {
		t.Errorf("got %v", err)
	}
}

func TestTheEnvironmentWinsUnlessItIsEmpty(t *testing.T) {
	got, err := load(t, Auto, env{"DISCORD_TOKEN": "", "USER_RATE": `"0"`}, "DISCORD_TOKEN="+token+"\nUSER_RATE=9")
	if err != nil || got.Token != token || got.UserRate != 0 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestModes(t *testing.T) {
	if got, err := load(t, Auto, nil, ""); err != nil || got.Mode != Playground {
		t.Errorf("no token: got %q, %v", got.Mode, err)
	}
	if _, err := load(t, Serve, nil, ""); err == nil || !strings.Contains(err.Error(), "DISCORD_TOKEN is not set") {
		t.Errorf("serve without a token: %v", err)
	}
	got, err := load(t, Playground, env{"DISCORD_TOKEN": "not a token", "DATABASE_URL": "class.db"}, "")
	if err != nil || got.Token != "" || got.Database != "playground.db" || got.PetTick != 5*time.Second {
		t.Errorf("playground: got %+v, %v", got, err)
	}
}

func TestThePlaygroundListensOnLoopbackOnly(t *testing.T) {
	for addr, allowed := range map[string]bool{
		"127.0.0.1:0": true, "localhost:9000": true, "[::1]:80": true,
		":8080": false, "0.0.0.0:8080": false, "[::]:8080": false, "192.0.2.1:80": false, "example.test:80": false,
		"8080": false, "127.0.0.1:99999": false,
	} {
		if _, err := load(t, Playground, env{"HTTP_ADDR": addr}, ""); (err == nil) != allowed {
			t.Errorf("%s: %v", addr, err)
		}
	}
}

func TestPublicURLBecomesAnOriginAsABrowserWritesIt(t *testing.T) {
	for typed, want := range map[string]string{
		"HTTPS://Recess.Example.EDU/": "https://recess.example.edu", "https://a.test:443": "https://a.test", "http://a.test:443": "http://a.test:443",
		"http://[::1]:8080": "http://[::1]:8080", "https://" + strings.Repeat("a", 100): "https://" + strings.Repeat("a", 100),
		"recess.example.edu": "", "https://a.test/recess": "", "https://a.test/#x": "", "ftp://a.test": "", "https://a.test)": "", "https://" + strings.Repeat("a", 101): "",
	} {
		if got, err := load(t, Serve, env{"DISCORD_TOKEN": token, "PUBLIC_URL": typed}, ""); got.PublicURL != want || (err == nil) != (want != "") {
			t.Errorf("%s: got %q, %v", typed, got.PublicURL, err)
		}
	}
}

func TestTrustedProxiesAreAddressesOrNetworks(t *testing.T) {
	got, err := load(t, Serve, env{"DISCORD_TOKEN": token}, "TRUSTED_PROXIES=127.0.0.1, ::1,172.16.0.0/12 ::ffff:10.0.0.1")
	if text := fmt.Sprint(got.TrustedProxies); err != nil || text != "[127.0.0.1/32 ::1/128 172.16.0.0/12 10.0.0.1/32]" {
		t.Error(text, err)
	}
}

func TestTheExampleFileGivesTheDefaults(t *testing.T) {
	example, err := os.ReadFile("../../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	uncommented := regexp.MustCompile(`(?m)^#([A-Z_]+=)`).ReplaceAllString(string(example), "$1")
	want, _ := load(t, Serve, env{"DISCORD_TOKEN": token}, "")
	got, err := load(t, Serve, env{"DISCORD_TOKEN": token}, uncommented)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func FuzzDotenvErrorsQuoteNothing(f *testing.F) {
	for _, seed := range []string{"A=s3cret", "s3cret", "A=\"s3cret", "\xff\xfes\x003\x00", "A= #", "export", "=s3cret"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := parseDotenv(data); err != nil && strings.Contains(err.Error(), "s3cret") {
			t.Error(err)
		}
	})
}
