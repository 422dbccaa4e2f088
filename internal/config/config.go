// Package config reads the settings from the environment and from a .env file.
// Its errors name a setting or a line but never a value, since any value may be
// a token that was pasted in the wrong place.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"strings"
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
	// RedrawGap is the least time between two edits of a crowded message. It is no setting: only tests change it.
	RedrawGap time.Duration
	// HTTPAddr is empty when it is not given.
	HTTPAddr string

	// Set for Serve only.
	Token       string
	TokenSource string
	GuildID     string
	APIURL      *url.URL
	ShardID     int
	ShardCount  int
	MetricsAddr string
	// PublicURL is empty when it is not given. The website is on if it is set by the time that the app opens.
	PublicURL      string
	TrustedProxies []netip.Prefix
}

// Load reads the settings that mode needs, and reports every bad one. A variable
// of the environment wins over the file, unless it is empty.
func Load(mode Mode, getenv func(string) string, dotenvPath string) (Config, error) {
	r := newReader(getenv, dotenvPath)
	token, tokenSource := r.lookup("DISCORD_TOKEN")
	if mode == Auto {
		r.asked = append(r.asked, "DISCORD_TOKEN")
		mode = Playground
		if token != "" {
			mode = Serve
		}
	}
	usualTick := "30m"
	if mode == Playground {
		usualTick = "5s"
	}
	c := Config{
		Mode:           mode,
		RedrawGap:      2 * time.Second,
		SessionIdle:    read(r, "SESSION_IDLE", "14d", parseDuration),
		UserRate:       read(r, "USER_RATE", "5", parseRate),
		PetTick:        read(r, "PET_TICK", usualTick, parseTick),
		PetStarveTicks: read(r, "PET_STARVE_TICKS", "96", parseStarveTicks),
		LogLevel:       read(r, "LOG_LEVEL", "info", parseLevel),
	}
	if mode == Playground {
		c.Database = "playground.db"
		c.HTTPAddr = read(r, "HTTP_ADDR", "", parseLoopbackAddr)
		return c, r.err()
	}
	c.Token, c.TokenSource = read(r, "DISCORD_TOKEN", "", parseToken), tokenSource
	c.GuildID = read(r, "DISCORD_GUILD_ID", "", parseGuildID)
	c.APIURL = read(r, "DISCORD_API_URL", "https://discord.com", parseOrigin)
	c.Database = r.database()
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
	source := r.database()
	return source, r.err()
}

type reader struct {
	getenv   func(string) string
	file     map[string]string
	asked    []string // the names of the settings that were read
	problems []error
}

func newReader(getenv func(string) string, dotenvPath string) *reader {
	file, err := readDotenv(dotenvPath)
	return &reader{getenv: getenv, file: file, problems: []error{err}}
}

func (r *reader) err() error { return errors.Join(append(r.problems, r.nearMisses()...)...) }

func (r *reader) database() string { return read(r, "DATABASE_URL", "recess.db", parseDatabase) }

func (r *reader) lookup(name string) (value, source string) {
	if value := strings.TrimSpace(r.getenv(name)); value != "" {
		return unquote(value), "the environment"
	}
	if value := r.file[name]; value != "" {
		return value, ".env"
	}
	return "", ""
}

// unquote removes the quotes that docker --env-file and Windows' set leave in a value.
func unquote(value string) string {
	if last := len(value) - 1; last > 0 && value[0] == value[last] && (value[0] == '"' || value[0] == '\'') {
		return strings.TrimSpace(value[1:last])
	}
	return value
}

func read[T any](r *reader, name, fallback string, parse func(string) (T, error)) T {
	r.asked = append(r.asked, name)
	text, source := r.lookup(name)
	value, err := parse(cmp.Or(text, fallback))
	if err != nil {
		if text != "" {
			name += " (from " + source + ")"
		}
		r.problems = append(r.problems, fmt.Errorf("%s %w", name, err))
	}
	return value
}
