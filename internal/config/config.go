package config

import (
	"log/slog"
	"net/netip"
	"net/url"
	"time"
)

// Mode is what the program runs.
type Mode string

// The modes. Auto becomes Serve when there is a token, and Playground otherwise.
const (
	Auto       Mode = ""
	Serve      Mode = "serve"
	Playground Mode = "playground"
)

// Config holds the settings, which docs/settings.md describes.
type Config struct {
	Mode           Mode
	Database       string
	SessionIdle    time.Duration
	UserRate       float64
	PetTick        time.Duration
	PetStarveTicks int
	LogLevel       slog.Level
	// RedrawGap is the least time between two edits of a crowded message. Only tests change it.
	RedrawGap time.Duration
	// HostFonts lets pictures use the machine's fonts. Only tests leave it off.
	HostFonts bool
	// HTTPAddr is empty if the host did not set it.
	HTTPAddr string

	// The remaining fields are filled in for Serve only.
	Token       string
	TokenSource string // ".env" or "the environment"
	GuildID     string
	APIURL      *url.URL
	ShardID     int
	ShardCount  int
	MetricsAddr string
	// PublicURL is empty if the host did not set it.
	// The website is on if PublicURL has a value when the app opens.
	PublicURL      string
	TrustedProxies []netip.Prefix
}

// Load reads the settings that mode needs, and reports every bad setting.
// An environment variable wins over the file, unless the variable is empty.
func Load(mode Mode, getenv func(string) string, dotenvPath string) (Config, error) {
	r := newReader(getenv, dotenvPath)
	token, tokenSource := r.lookup("DISCORD_TOKEN")
	if mode == Auto {
		r.knownNames = append(r.knownNames, "DISCORD_TOKEN")
		mode = Playground
		if token != "" {
			mode = Serve
		}
	}
	defaultTick := "30m"
	if mode == Playground {
		defaultTick = "5s"
	}
	c := Config{
		Mode:           mode,
		RedrawGap:      2 * time.Second,
		HostFonts:      true,
		SessionIdle:    read(r, "SESSION_IDLE", "14d", parseSessionIdle),
		UserRate:       read(r, "USER_RATE", "5", parseRate),
		PetTick:        read(r, "PET_TICK", defaultTick, parsePetTick),
		PetStarveTicks: read(r, "PET_STARVE_TICKS", "96", parseStarveTicks),
		LogLevel:       read(r, "LOG_LEVEL", "info", parseLevel),
	}
	if mode == Playground {
		c.Database = "playground.db"
		c.HTTPAddr = read(r, "HTTP_ADDR", "", parseLoopbackAddr)
		return c, r.err()
	}
	c.Token = read(r, "DISCORD_TOKEN", "", parseToken)
	c.TokenSource = tokenSource
	c.GuildID = read(r, "DISCORD_GUILD_ID", "", parseGuildID)
	c.APIURL = read(r, "DISCORD_API_URL", "https://discord.com", parseOrigin)
	c.Database = readDatabase(r)
	c.ShardCount = read(r, "SHARD_COUNT", "1", parseShardCount)
	c.ShardID = read(r, "SHARD_ID", "0", func(text string) (int, error) { return parseShardID(text, c.ShardCount) })
	c.HTTPAddr = read(r, "HTTP_ADDR", "", parseAddr)
	c.MetricsAddr = read(r, "METRICS_ADDR", "", parseAddr)
	c.PublicURL = read(r, "PUBLIC_URL", "", parsePublicURL)
	c.TrustedProxies = read(r, "TRUSTED_PROXIES", "", parseProxies)
	return c, r.err()
}

// LoadDatabase reads DATABASE_URL alone, as Load does for Serve.
func LoadDatabase(getenv func(string) string, dotenvPath string) (string, error) {
	r := newReader(getenv, dotenvPath)
	source := readDatabase(r)
	return source, r.err()
}

func readDatabase(r *reader) string { return read(r, "DATABASE_URL", "recess.db", parseDatabase) }
