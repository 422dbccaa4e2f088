package config

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"recess/internal/store"
	"recess/internal/words"
)

// Each error here completes a sentence that begins with the setting's name.

func parseToken(text string) (string, error) {
	if scheme, rest, _ := strings.Cut(text, " "); strings.EqualFold(scheme, "Bot") {
		text = unquote(strings.TrimSpace(rest))
	}
	if text == "" {
		return "", errors.New("is not set: put the bot's token in .env or the environment (docs/discord-setup.md shows where to get it)")
	}
	for _, r := range text {
		if r <= ' ' || r > '~' || strings.ContainsRune("\"'`<>", r) {
			return "", fmt.Errorf("holds a character that no token has (%U), such as a space, a quote or an invisible one: copy it again", r)
		}
	}
	return text, nil
}

func parseGuildID(text string) (string, error) {
	if _, err := strconv.ParseUint(text, 10, 64); err != nil && text != "" {
		return "", errors.New("must be the server's id, which is all digits (right-click the server, Copy Server ID)")
	}
	return text, nil
}

func parseOrigin(text string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSuffix(text, "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || u.Path != "" || u.RawQuery != "" {
		return nil, errors.New("must be an origin with no path, such as https://discord.com")
	}
	return u, nil
}

func parseDatabase(text string) (string, error) {
	if store.IsPostgres(text) {
		return text, nil
	}
	// Taken for a path, a connection string would become a file's name and be logged, password and all.
	connection := regexp.MustCompile(`(?i)://|:[^/\\]*@|^file:|^:memory:$|(^|[\s;])(host|server|dbname|user|password)\s*=`)
	if connection.MatchString(text) {
		return "", errors.New("must be the path of a SQLite file, such as recess.db, or a URL that starts with postgres://")
	}
	if folder, err := os.Stat(filepath.Dir(text)); err != nil || !folder.IsDir() {
		return "", errors.New("is in a folder that does not exist or cannot be opened")
	}
	return text, nil
}

func parseDuration(text string) (time.Duration, error) {
	return durationFrom(text, time.Nanosecond, "must be a duration above zero with its unit, such as 14d, 24h or 1h30m")
}

func parseTick(text string) (time.Duration, error) {
	return durationFrom(text, 10*time.Millisecond, "must be a duration of 10ms or more with its unit, such as 30m or 5s")
}

// durationFrom fails with advice, because the errors of words.ParseDuration quote the text.
func durationFrom(text string, least time.Duration, advice string) (time.Duration, error) {
	d, err := words.ParseDuration(text)
	if either, ok := errors.AsType[words.AmbiguousDurationError](err); ok {
		return 0, fmt.Errorf("could mean %s or %s: write the one that you mean", words.SpellDuration(either.AsHours), words.SpellDuration(either.AsMinutes))
	}
	if err != nil || d < least {
		return 0, errors.New(advice)
	}
	return d, nil
}

func parseStarveTicks(text string) (int, error) {
	ticks, err := strconv.Atoi(text)
	if err != nil || ticks < 1 || ticks > 1_000_000_000 {
		return 0, errors.New("must be a whole number of ticks from 1 to 1000000000, such as 96")
	}
	return ticks, nil
}

func parseRate(text string) (float64, error) {
	rate, err := strconv.ParseFloat(text, 64)
	if err != nil || rate < 0 || math.IsNaN(rate) || math.IsInf(rate, 0) {
		return 0, errors.New("must be a number of actions a second, such as 5 or 0.5, or 0 for no limit")
	}
	return rate, nil
}

func parseLevel(text string) (slog.Level, error) {
	var level slog.Level
	if err := level.UnmarshalText([]byte(text)); err != nil {
		return 0, errors.New("must be debug, info, warn or error")
	}
	return level, nil
}

func parseShardCount(text string) (int, error) {
	count, err := strconv.Atoi(text)
	if err != nil || count < 1 || count > store.MaxShards {
		return 0, fmt.Errorf("must be a whole number from 1 to %d", store.MaxShards)
	}
	return count, nil
}

// parseShardID takes a count of 0 to mean that SHARD_COUNT is itself wrong.
func parseShardID(text string, count int) (int, error) {
	id, err := strconv.Atoi(text)
	if err != nil || id < 0 || count > 0 && id >= count {
		return 0, errors.New("must be a whole number from 0 up, and less than SHARD_COUNT")
	}
	return id, nil
}
