package config

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// reader looks settings up in the environment and in .env, and collects what is wrong with them.
type reader struct {
	getenv     func(string) string
	dotenv     map[string]string
	knownNames []string // the settings that this mode reads
	problems   []error
}

func newReader(getenv func(string) string, dotenvPath string) *reader {
	dotenv, err := readDotenv(dotenvPath)
	return &reader{getenv: getenv, dotenv: dotenv, problems: []error{err}}
}

// err joins all the problems. Call it after the last setting has been read.
func (r *reader) err() error {
	return errors.Join(append(r.problems, r.findMisspeltNames()...)...)
}

// lookup returns a setting's text, and where that came from. Both are empty if the setting is not set.
func (r *reader) lookup(name string) (value, source string) {
	if value := strings.TrimSpace(r.getenv(name)); value != "" {
		return unquote(value), "the environment"
	}
	if value := r.dotenv[name]; value != "" {
		return value, ".env"
	}
	return "", ""
}

// unquote removes the quotes that docker --env-file and Windows' set leave in a value.
func unquote(value string) string {
	last := len(value) - 1
	if last > 0 && value[0] == value[last] && (value[0] == '"' || value[0] == '\'') {
		return strings.TrimSpace(value[1:last])
	}
	return value
}

// read parses a setting, or its default if it is not set. A failure is added to the reader's problems.
func read[T any](r *reader, name, defaultText string, parse func(string) (T, error)) T {
	r.knownNames = append(r.knownNames, name)
	text, source := r.lookup(name)
	value, err := parse(cmp.Or(text, defaultText))
	if err != nil {
		if text != "" {
			name += " (from " + source + ")"
		}
		r.problems = append(r.problems, fmt.Errorf("%s %w", name, err))
	}
	return value
}
