package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"

	"recess/internal/textfile"
)

const maxDotenvBytes = 64 << 10

// readDotenv returns the settings on the file's good lines, and an error that
// numbers the bad ones. A file that does not exist is empty.
func readDotenv(path string) (map[string]string, error) {
	file, err := os.Open(path)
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
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxDotenvBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxDotenvBytes {
		return nil, fmt.Errorf(".env is larger than %d KiB", maxDotenvBytes>>10)
	}
	return parseDotenv(data)
}

// parseDotenv hands godotenv one line at a time, because its errors have no line
// number and quote the rest of the file, secrets included.
func parseDotenv(data []byte) (map[string]string, error) {
	lines, err := textfile.Lines(data, unicode.UTF8)
	if err != nil {
		return nil, errors.New(".env is not text; save it as UTF-8")
	}
	values := map[string]string{}
	var problems []error
	for i, line := range lines {
		// Windows PowerShell's >> adds UTF-16 to a file of any encoding. Past that point, lines cannot be told apart.
		if strings.Contains(line, "\x00") {
			problems = append(problems, fmt.Errorf(".env line %d: the encoding changes here, as after PowerShell's >>; retype it from there on, and save the file as UTF-8", i+1))
			break
		}
		if err := parseLine(line, values); err != nil {
			problems = append(problems, fmt.Errorf(".env line %d: %w", i+1, err))
		}
	}
	return values, errors.Join(problems...)
}

// godotenv expands $NAME and eats backslashes, which spoils passwords and Windows
// paths. These two private-use characters stand in for them while it parses.
const (
	hiddenDollar    = "\uE000"
	hiddenBackslash = "\uE001"
)

func parseLine(line string, values map[string]string) error {
	line = strings.Trim(line, " \t\u00a0\ufeff")
	if line == "" || line[0] == '#' {
		return nil
	}
	malformed := errors.New("write it as NAME=value, with any quote closed, and save the file as UTF-8")
	parsed, err := godotenv.Unmarshal(strings.NewReplacer("$", hiddenDollar, `\`, hiddenBackslash).Replace(line))
	if err != nil || len(parsed) != 1 {
		return malformed
	}
	for name, value := range parsed {
		if name == "" || strings.ContainsAny(name, " \t") {
			return malformed
		}
		value = strings.TrimSpace(strings.NewReplacer(hiddenDollar, "$", hiddenBackslash, `\`).Replace(value))
		if strings.IndexAny(value, "“”„‘’`") == 0 {
			return errors.New("the value is in curly quotes or backticks; use straight quotes, or none")
		}
		// godotenv takes the comment in "NAME= # note" for the value.
		if strings.HasPrefix(value, "#") && strings.HasSuffix(line, value) {
			value = ""
		}
		// The bytes do not say which code page they are in, and a wrong guess at a path would open an empty database.
		if strings.Contains(value, "\uFFFD") {
			return errors.New("the value is not UTF-8; save the file as UTF-8")
		}
		values[strings.ToUpper(name)] = value
	}
	return nil
}
