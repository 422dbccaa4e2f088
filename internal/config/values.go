package config

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"recess/internal/store"
	"recess/internal/words"
)

// Each error in this file completes a sentence that begins with the setting's name.

func parseToken(text string) (string, error) {
	if scheme, rest, _ := strings.Cut(text, " "); strings.EqualFold(scheme, "Bot") {
		text = unquote(strings.TrimSpace(rest))
	}
	if text == "" {
		return "", errors.New("is not set: put the bot's token in .env or the environment " +
			"(docs/setup.md shows where to get it)")
	}
	for _, r := range text {
		if r <= ' ' || r > '~' || strings.ContainsRune("\"'`<>", r) {
			return "", fmt.Errorf("holds a character that no token has (%U), "+
				"such as a space, a quote or an invisible one: copy it again", r)
		}
	}
	return text, nil
}

func parseGuildID(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	if _, err := strconv.ParseUint(text, 10, 64); err != nil {
		return "", errors.New("must be the server's id, which is all digits (right-click the server, Copy Server ID)")
	}
	return text, nil
}

// connectionString matches the ways to name a database that Recess does not support. If one
// were taken for a path, it would become a file's name and be logged, with its password.
var connectionString = regexp.MustCompile(
	`(?i)://|:[^/\\]*@|^file:|^:memory:$|(^|[\s;])(host|server|dbname|user|password)\s*=`)

func parseDatabase(text string) (string, error) {
	if store.IsPostgres(text) {
		return text, nil
	}
	if connectionString.MatchString(text) {
		return "", errors.New("must be the path of a SQLite file, such as recess.db, " +
			"or a URL that starts with postgres://")
	}
	if !isFolder(filepath.Dir(text)) {
		return "", errors.New("is in a folder that does not exist or cannot be opened")
	}
	return text, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	return info.IsDir()
}

func parseSessionIdle(text string) (time.Duration, error) {
	const advice = "must be a duration above zero with its unit, such as 14d, 24h or 1h30m"
	return parseDuration(text, time.Nanosecond, advice)
}

func parsePetTick(text string) (time.Duration, error) {
	const advice = "must be a duration of 10ms or more with its unit, such as 30m or 5s"
	return parseDuration(text, 10*time.Millisecond, advice)
}

// parseDuration fails with the advice given, because the errors of words.ParseDuration quote the text.
func parseDuration(text string, shortest time.Duration, advice string) (time.Duration, error) {
	d, err := words.ParseDuration(text)
	if ambiguous, ok := errors.AsType[words.AmbiguousDurationError](err); ok {
		return 0, fmt.Errorf("could mean %s or %s: write the one that you mean",
			words.SpellDuration(ambiguous.AsHours), words.SpellDuration(ambiguous.AsMinutes))
	}
	if err != nil {
		return 0, errors.New(advice)
	}
	if d < shortest {
		return 0, errors.New(advice)
	}
	return d, nil
}

// parseIntBetween reads a whole number, and reports whether it is from low to high.
func parseIntBetween(text string, low, high int) (n int, ok bool) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, false
	}
	return n, low <= n && n <= high
}

func parseStarveTicks(text string) (int, error) {
	ticks, ok := parseIntBetween(text, 1, 1_000_000_000)
	if !ok {
		return 0, errors.New("must be a whole number of ticks from 1 to 1000000000, such as 96")
	}
	return ticks, nil
}

func parseRate(text string) (float64, error) {
	const advice = "must be a number of actions a second, such as 5 or 0.5, or 0 for no limit"
	rate, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, errors.New(advice)
	}
	if rate < 0 || math.IsNaN(rate) || math.IsInf(rate, 0) {
		return 0, errors.New(advice)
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
	count, ok := parseIntBetween(text, 1, store.MaxShards)
	if !ok {
		return 0, fmt.Errorf("must be a whole number from 1 to %d", store.MaxShards)
	}
	return count, nil
}

// parseShardID takes a count of 0 to mean that SHARD_COUNT is itself wrong.
func parseShardID(text string, count int) (int, error) {
	if count == 0 {
		count = store.MaxShards
	}
	id, ok := parseIntBetween(text, 0, count-1)
	if !ok {
		return 0, errors.New("must be a whole number from 0 up, and less than SHARD_COUNT")
	}
	return id, nil
}
