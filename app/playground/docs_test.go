package playground_test

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"recess/bot/spec"
	"recess/bot/ui"
)

// quote is a command line that the project shows to its readers.
type quote struct {
	file, line string
	// isUsage marks a line that has options' names in place of their values, such as "/bracket size [private]".
	isUsage bool
}

func TestEveryQuotedCommandLineWorksAsTyped(t *testing.T) {
	// These are the website's paths, a folder, and the game that the guide has its reader add.
	notCommands := []string{"/healthz", "/metrics", "/password", "/data", "/nim"}
	r := newRecorder(t)
	quotes := findQuotes(t, os.DirFS("../.."))
	for _, q := range quotes {
		if slices.Contains(notCommands, strings.Fields(q.line)[0]) {
			continue
		}
		if err := r.check(t.Context(), q); err != nil {
			t.Errorf("%s: %s: %v", q.file, q.line, err)
		}
	}
	for _, kind := range []string{"README.md", "docs/games/", "games/", "class/"} {
		if !slices.ContainsFunc(quotes, func(q quote) bool { return strings.HasPrefix(q.file, kind) }) {
			t.Errorf("no command line was found in %s", kind)
		}
	}
}

func TestAWrongCommandLineInTheDocsIsCaught(t *testing.T) {
	r := newRecorder(t)
	for text, want := range map[string]string{
		"Run `/pets`.":                         "no such command",
		"Run [`/pet cuddle`](pet.md).":         "choose one of",
		"Run `/pet rename\nname:Tom Jerry`.":   "needs to",
		"Run `/race levl:hard`.":               "no option levl",
		"Run `/mod end @sam`.":                 "must be one of",
		"```\n/guess\n/guess bits:99\n```":     "at most",
		"| `/pet rename name new` | Renames |": "no option new",
		"`/bracket [size] [private]`":          "is size [private]",
	} {
		var problems []error
		for _, q := range quotesInMarkdown(text) {
			problems = append(problems, r.check(t.Context(), q))
		}
		if got := fmt.Sprint(errors.Join(problems...)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

// check accepts the bare name of a command or of a group, a true usage, or a line that can be sent.
func (r *recorder) check(ctx context.Context, q quote) error {
	words := strings.Fields(q.line[1:])
	for _, form := range r.Commands() {
		shared := min(len(words), len(form.Path))
		switch {
		case !slices.Equal(words[:shared], form.Path[:shared]):
		case len(words) == shared:
			return nil
		case q.isUsage:
			return checkUsage(form, words[shared:])
		}
	}
	received, err := r.send(ctx, q.line)
	if err != nil {
		return err
	}
	// A misspelt option is no error to the parser, which takes it for part of some free text.
	for _, word := range words {
		isClockTime := unicode.IsDigit(rune(word[0]))
		if name, _, isNamed := strings.Cut(word, ":"); isNamed && !isClockTime && received[name] == "" {
			return fmt.Errorf("there is no option %s", name)
		}
	}
	return nil
}

// checkUsage lets a usage leave out optional options, but no required one.
func checkUsage(form spec.Form, words []string) error {
	for _, word := range words {
		name := strings.Trim(word, "[]")
		if !slices.ContainsFunc(form.Options, func(o *ui.Option) bool { return o.Name == name }) {
			return fmt.Errorf("there is no option %s", name)
		}
	}
	for _, o := range form.Options {
		if o.Required != slices.Contains(words, o.Name) {
			return fmt.Errorf("the usage is %s", form.Usage())
		}
	}
	return nil
}

// findQuotes reads the docs, the website's pages and the bot's own messages.
func findQuotes(t *testing.T, project fs.FS) (quotes []quote) {
	t.Helper()
	readers := map[string]func(string) []quote{
		".md":   quotesInMarkdown,
		".html": quotesInCodeSpans,
		".go":   func(source string) []quote { return quotesInGo(t, source) },
	}
	must(t, fs.WalkDir(project, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && file != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		read := readers[path.Ext(file)]
		if read == nil || strings.HasSuffix(file, "_test.go") {
			return nil
		}
		text, err := fs.ReadFile(project, file)
		for _, q := range read(string(text)) {
			q.file = file
			quotes = append(quotes, q)
		}
		return err
	}))
	return quotes
}

// commandLine matches a slash and a name, and then any more words. It leaves out a path such as /etc/hosts.
const commandLine = "(/[a-z][a-z-]*(?:\\s[^`<]*?)?)"

var (
	fencedBlock = regexp.MustCompile("(?s)```.*?```")
	wholeLine   = regexp.MustCompile("(?m)^" + commandLine + "$")
	codeSpan    = regexp.MustCompile("(?m)(^\\| )?(?:`|<code>)" + commandLine + "(?:`|</code>)")
	// plainExample finds a line with named values in text that has no markdown, such as a picture's description.
	plainExample = regexp.MustCompile(`(?:^|\s)(/[a-z]+(?: [a-z-]+){0,2}(?: [a-z-]+:\w+)+)`)
)

func quotesInMarkdown(text string) (quotes []quote) {
	for _, block := range fencedBlock.FindAllString(text, -1) {
		for line := range strings.Lines(block) {
			if line = strings.TrimSpace(line); wholeLine.MatchString(line) {
				quotes = append(quotes, quote{line: line})
			}
		}
	}
	return append(quotes, quotesInCodeSpans(fencedBlock.ReplaceAllString(text, ""))...)
}

func quotesInCodeSpans(text string) (quotes []quote) {
	for _, match := range codeSpan.FindAllStringSubmatch(text, -1) {
		startsTableRow, line := match[1] != "", match[2]
		isUsage := strings.Contains(line, "[") || startsTableRow && !strings.Contains(line, ":")
		quotes = append(quotes, quote{line: line, isUsage: isUsage})
	}
	return quotes
}

// quotesInGo reads string literals, and the names that are given to Mention. It leaves out a line that is
// finished at run time.
func quotesInGo(t *testing.T, source string) (quotes []quote) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	must(t, err)
	for node := range ast.Preorder(file) {
		text := stringIn(node)
		quotes = append(quotes, quotesInCodeSpans(text)...)
		for _, match := range plainExample.FindAllStringSubmatch(text, -1) {
			quotes = append(quotes, quote{line: match[1]})
		}
		if name := mentionedBy(node); name != "" {
			quotes = append(quotes, quote{line: "/" + name, isUsage: true})
		}
	}
	return slices.DeleteFunc(quotes, func(q quote) bool { return strings.Contains(q.line, "%") })
}

// stringIn returns the text of a string literal, or "" for any other node.
func stringIn(node ast.Node) string {
	literal, ok := node.(*ast.BasicLit)
	if !ok {
		return ""
	}
	text, _ := strconv.Unquote(literal.Value) // a number gives ""
	return text
}

// mentionedBy returns the name in a call such as req.Mention("pet list"), or "" for any other node.
func mentionedBy(node ast.Node) string {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) != 1 {
		return ""
	}
	if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "Mention" {
		return stringIn(call.Args[0])
	}
	return ""
}
