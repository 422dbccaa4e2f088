package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/joho/godotenv"

	"recess/internal/textfile"
)

const maxDotenvBytes = 64 << 10

// The reasons why a line of .env is refused.
var (
	errMalformedLine = errors.New("this is not a setting. Write it as NAME=value, with any quote closed")
	errCurlyQuotes   = errors.New("the value is in curly quotes or backticks. Use straight quotes, or none")
	errNotUTF8       = errors.New("the value is not UTF-8. Save the file as UTF-8")
	errUnmarkedUTF16 = errors.New("the text from here on looks like UTF-16, which PowerShell's >> writes. " +
		"Retype it, and save the file as UTF-8")
)

// readDotenv returns the settings on the file's good lines, and an error that
// numbers the bad lines. A file that does not exist has no settings.
func readDotenv(path string) (map[string]string, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		// Notepad adds this extension, and Explorer hides it.
		if _, err := os.Stat(path + ".txt"); err == nil {
			return nil, errors.New("there is a .env.txt, but no .env: rename it")
		}
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if len(data) > maxDotenvBytes {
		return nil, fmt.Errorf(".env is larger than %d KiB", maxDotenvBytes>>10)
	}
	return parseDotenv(data)
}

func parseDotenv(data []byte) (map[string]string, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, errors.New(".env is not text. Save it as UTF-8")
	}
	values := map[string]string{}
	var problems []error
	for i, line := range textfile.SplitLines(text) {
		err := parseLine(line, values)
		if err != nil {
			problems = append(problems, fmt.Errorf(".env line %d: %w", i+1, err))
		}
		if errors.Is(err, errUnmarkedUTF16) {
			break // every later line would fail in the same way
		}
	}
	return values, errors.Join(problems...)
}

// parseLine adds a line's setting, if it has one, to values.
func parseLine(line string, values map[string]string) error {
	if textfile.IsBinary(line) {
		return errUnmarkedUTF16
	}
	parsed, err := unmarshalLiterally(line)
	if err != nil {
		return errMalformedLine // godotenv's error may quote a secret
	}
	for name, value := range parsed {
		switch {
		case len(parsed) > 1, name == "", strings.ContainsAny(name, " \t"):
			return errMalformedLine
		case strings.IndexAny(value, "“”„‘’`") == 0:
			return errCurlyQuotes
		case textfile.HasLostCharacter(value):
			return errNotUTF8
		}
		values[strings.ToUpper(name)] = value
	}
	return nil
}

// unquotedComment matches a line whose comment follows no quotes. Its group is the part before the comment.
// Left to itself, godotenv takes "NAME= # note" for a value, and keeps half of "NAME=1 # see #2".
var unquotedComment = regexp.MustCompile(`^([^"'=]*=|[^"']*?\s)#.*`)

// unmarshalLiterally calls godotenv on one line, but stops it from expanding $NAME and removing backslashes.
// Both characters are hidden behind a zero byte, which the line must not hold already.
func unmarshalLiterally(line string) (map[string]string, error) {
	hide := strings.NewReplacer("$", "\x00d", `\`, "\x00b")
	restore := strings.NewReplacer("\x00d", "$", "\x00b", `\`)

	line = unquotedComment.ReplaceAllString(line, "$1")
	parsed, err := godotenv.Unmarshal(hide.Replace(line))
	for name, value := range parsed {
		parsed[name] = strings.TrimSpace(restore.Replace(value))
	}
	return parsed, err
}
