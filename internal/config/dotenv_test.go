package config

import (
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const tokenLine = "DISCORD_TOKEN=" + token

func encodeUTF16(text string, order unicode.Endianness, bom unicode.BOMPolicy) string {
	encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
	return encoded
}

func TestADotenvAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	const clean = "# Réglages\n" + tokenLine + "\nUSER_RATE=2\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	want := Config{
		Mode:           Serve,
		Token:          token,
		TokenSource:    ".env",
		Database:       "recess.db",
		SessionIdle:    14 * 24 * time.Hour,
		UserRate:       2,
		RedrawGap:      2 * time.Second,
		HostFonts:      true,
		LogLevel:       slog.LevelInfo,
		APIURL:         &url.URL{Scheme: "https", Host: "discord.com"},
		ShardCount:     1,
		PetTick:        30 * time.Minute,
		PetStarveTicks: 96,
	}
	for name, dotenv := range map[string]string{
		"clean":             clean,
		"BOM":               "\ufeff" + clean,
		"CRLF":              windows,
		"CR":                strings.ReplaceAll(clean, "\n", "\r"),
		"Latin-1 comment":   strings.ReplaceAll(clean, "é", "\xe9"),
		"UTF-16 LE":         encodeUTF16(windows, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":         encodeUTF16(windows, unicode.BigEndian, unicode.UseBOM),
		"quotes":            "DISCORD_TOKEN=\" " + token + " \"\nUSER_RATE='2'",
		"Bot prefix":        "DISCORD_TOKEN=Bot " + token + "\nUSER_RATE=2",
		"quoted Bot prefix": "DISCORD_TOKEN=\"bot " + token + "\"\nUSER_RATE=2",
		"shell":             "export DISCORD_TOKEN = " + token + " # mine\n\n  USER_RATE: 2  \n",
		"only a comment":    clean + "DISCORD_GUILD_ID= # none yet\nDATABASE_URL=#none\n",
		"a # in a comment":  clean + "DATABASE_URL=recess.db # it's room #2\n",
		"no-break spaces":   "\u00a0" + tokenLine + "\u00a0\n\u00a0\nUSER_RATE=2",
		"lower case":        "discord_token=" + token + "\nuser_rate=2",
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(want, mustLoad(t, Auto, nil, dotenv)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestValuesAreTakenLiterally(t *testing.T) {
	check := func(typed, want string) {
		got, err := parseDotenv([]byte("DATABASE_URL=" + typed))
		if err != nil {
			t.Errorf("%s: %v", typed, err)
		}
		if got["DATABASE_URL"] != want {
			t.Errorf("%s: got %q", typed, got)
		}
	}
	for _, path := range []string{
		`C:\new\data.db`, `pa$SWORD1x.db`, `${HOME}.db`, `a#b.db`, `a=#b.db`, `dir\`, "\ue000\ue001.db",
	} {
		for _, quote := range []string{``, `"`, `'`} {
			check(quote+path+quote, path)
		}
	}
	check(`"room #2.db" # a comment`, "room #2.db")
}

func TestABrokenLineIsReportedByNumberWithoutItsContents(t *testing.T) {
	for _, line := range []string{
		token,
		"s3cret",
		"DISCORD-TOKEN=" + token,
		"$env:" + tokenLine,
		"set " + tokenLine,
		`DISCORD_TOKEN="` + token,
		`DISCORD_TOKEN="` + token + `" s3cret`,
		"DISCORD_TOKEN=“" + token + "”",
		"DISCORD_TOKEN=`" + token + "`",
		"DATABASE_URL=s3cret-caf\xe9.db",
	} {
		for _, bom := range []string{"", "\ufeff"} {
			got := loadError(t, Auto, nil, bom+"# settings\r\n\r\n"+line+"\r\nOTHER=\"s3cret\"")
			if !strings.HasPrefix(got, ".env line 3:") {
				t.Errorf("%q: got %q", line, got)
			}
		}
	}
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	if got := loadError(t, Auto, nil, strings.Repeat("# padding\n", 7000)); !strings.Contains(got, "64 KiB") {
		t.Errorf("got %q", got)
	}
}

func TestUTF16WithNoByteOrderMarkIsRefused(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		got := loadError(t, Auto, nil, encodeUTF16("# a\r\n"+tokenLine+"\r\n", order, unicode.IgnoreBOM))
		if got != ".env line 1: "+errUnmarkedUTF16.Error() {
			t.Errorf("got %q", got)
		}
	}
}

func TestUTF16AddedToAUTF8FileIsReportedOnceWhereItBegins(t *testing.T) {
	for _, start := range []string{"# a\nUSER_RATE=2\n", "# ab\nUSER_RATE=2\n", "\ufeff# a\r\nUSER_RATE=2\r\n"} {
		for _, bom := range []unicode.BOMPolicy{unicode.IgnoreBOM, unicode.UseBOM} {
			added := encodeUTF16(tokenLine+"\r\nLOG_LEVEL=warn\r\n", unicode.LittleEndian, bom)
			if got := loadError(t, Auto, nil, start+added); got != ".env line 3: "+errUnmarkedUTF16.Error() {
				t.Errorf("after %q: got %q", start, got)
			}
		}
	}
}

func TestAMisspeltNameIsReportedWithTheSettingThatWasMeant(t *testing.T) {
	for meant, spellings := range map[string][]string{
		"DISCORD_TOKEN":    {"DISCORD_BOT_TOKEN", "TOKEN", "bot_token", "DISCROD_TOKEN", "DISCORDTOKEN"},
		"DISCORD_GUILD_ID": {"GUILD_ID", "DISCORD_SERVER_ID"},
		"DATABASE_URL":     {"DATABSE_URL", "DB_PATH", "DATABASE"},
		"HTTP_ADDR":        {"HTTP_ADDRESS"},
		"SESSION_IDLE":     {"SESSION_IDEL"},
		"LOG_LEVEL":        {"LOGLEVEL"},
		"TRUSTED_PROXIES":  {"TRUSTED_PROXY"},
	} {
		environment := env{"DISCORD_TOKEN": token}
		delete(environment, meant)
		for _, typed := range spellings {
			want := strings.ToUpper(typed) + " (in .env) is not a setting: did you mean " + meant + "?"
			if got := loadError(t, Auto, environment, typed+"="+token); !strings.HasPrefix(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestOtherProgramsMayShareTheFile(t *testing.T) {
	const others = "POSTGRES_PASSWORD=a\nGITHUB_TOKEN=a\nPORT=1\nTZ=UTC\nDB_USER=a\nDISCORD_APP_ID=1\n" +
		"DISCORD_PUBLIC_KEY=a\nHTTP_PROXY=a\nAPI_KEY=a\nUSER_NAME=a\nDB_URL=\n"
	mustLoad(t, Auto, nil, others)
	mustLoad(t, Serve, nil, others+"TOKEN=a\n"+tokenLine)
	mustLoad(t, Playground, nil, others+"TOKEN=a")
}

func TestAFileThatNotepadRenamedIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path+".txt", []byte(tokenLine), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := Load(Auto, func(string) string { return "" }, path)
	if !strings.Contains(fmt.Sprint(err), ".env.txt") {
		t.Errorf("got %v", err)
	}
}

func FuzzDotenvErrorsQuoteNothing(f *testing.F) {
	seeds := []string{"A=s3cret", "s3cret", "A=\"s3cret", "\xff\xfes\x003\x00", "A= #", "export", "=s3cret"}
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, err := parseDotenv(data)
		if strings.Contains(fmt.Sprint(err), secret) {
			t.Error(err)
		}
	})
}
