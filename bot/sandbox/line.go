package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"

	"recess/bot/spec"
)

type option = discordgo.ApplicationCommandOption

// line is a typed command. A value is given as name:value or, without a name,
// goes to the next option that has none. Quotes keep words together, but free
// text needs none when it is named or when no required option follows it. Nor
// does a choice. Inside quotes, two quotes stand for one.
type line struct {
	form spec.Form
	args []argument
	// extra is the first word that no option was left for.
	extra string
}

type argument struct {
	option *option
	value  string
	start  int // where the name starts in the line, or the value if there is no name
	end    int
	named  bool
	// open says that a word typed after the value would become part of it.
	open bool
}

func parseLine(text string, forms []spec.Form) (line, error) {
	body, isCommand := strings.CutPrefix(strings.TrimLeftFunc(text, unicode.IsSpace), "/")
	if !isCommand {
		return line{}, errors.New("the bot cannot read chat; start with / to see its commands")
	}
	words := strings.Fields(strings.ToLower(body))
	var related []string
	for _, form := range forms {
		if len(words) >= len(form.Path) && slices.Equal(words[:len(form.Path)], form.Path) {
			at := len(text) - len(body)
			for range form.Path {
				at = wordEnd(text, skipSpace(text, at))
			}
			l := line{form: form}
			l.readArguments(text, at)
			return l, nil
		}
		if len(words) > 0 && words[0] == form.Path[0] {
			related = append(related, "/"+form.Name())
		}
	}
	if len(related) > 0 {
		return line{}, fmt.Errorf("choose one of %s", strings.Join(related, ", "))
	}
	return line{}, errors.New("there is no such command here; type / to see them")
}

func (l *line) readArguments(text string, at int) {
	for at = skipSpace(text, at); at < len(text); at = skipSpace(text, at) {
		arg := argument{start: at}
		if arg.option = l.optionNamedAt(text, at); arg.option != nil {
			arg.named = true
			at = skipSpace(text, at+strings.IndexByte(text[at:], ':')+1)
		} else if arg.option = l.nextOption(); arg.option == nil {
			l.extra = text[at:wordEnd(text, at)]
			return
		}
		l.args = append(l.args, arg)
		at = l.readValue(text, at, &l.args[len(l.args)-1])
	}
}

// readValue reads the value that starts at the offset at into arg, and returns the offset where the value ends.
func (l *line) readValue(text string, at int, arg *argument) int {
	if strings.HasPrefix(text[at:], `"`) {
		arg.value, arg.end = readQuoted(text, at)
		return arg.end
	}
	next := l.nextOption()
	arg.open = isFreeText(arg.option) && (arg.named || next == nil || !next.Required)
	arg.end = at
	for word := at; word < len(text) && l.optionNamedAt(text, word) == nil; {
		end := wordEnd(text, word)
		if word == at || arg.open || isChoice(arg.option, text[at:end]) {
			arg.end = end
		}
		word = skipSpace(text, end)
	}
	arg.value = text[at:arg.end]
	return arg.end
}

// readQuoted reads the value whose opening quote is at the offset at. The end of the text closes a value too.
func readQuoted(text string, at int) (value string, end int) {
	var parts []string
	rest := text[at:]
	for strings.HasPrefix(rest, `"`) {
		var part string
		part, rest, _ = strings.Cut(rest[1:], `"`)
		parts = append(parts, part)
	}
	return strings.Join(parts, `"`), len(text) - len(rest)
}

// write returns the text that gives an option a value, with quotes if the value would be misread without them.
func (l *line) write(o *option, value string) string {
	plain := o.Name + ":" + value
	reread := line{form: l.form}
	reread.readArguments(plain, 0)
	if reread.args[0].value == value {
		return plain
	}
	return o.Name + `:"` + strings.ReplaceAll(value, `"`, `""`) + `"`
}

func (l *line) optionNamedAt(text string, at int) *option {
	name, _, hasColon := strings.Cut(text[at:wordEnd(text, at)], ":")
	for _, o := range l.form.Options {
		if hasColon && strings.EqualFold(name, o.Name) {
			return o
		}
	}
	return nil
}

// unused lists the options that the line has not used yet.
func (l *line) unused() []*option {
	return slices.DeleteFunc(slices.Clone(l.form.Options), func(o *option) bool {
		return slices.ContainsFunc(l.args, func(a argument) bool { return a.option == o })
	})
}

// nextOption returns the first unused option whose value is typed, or nil.
func (l *line) nextOption() *option {
	for _, o := range l.unused() {
		if !isFile(o) {
			return o
		}
	}
	return nil
}

func isFile(o *option) bool { return o.Type == discordgo.ApplicationCommandOptionAttachment }

func isChoice(o *option, text string) bool {
	return slices.ContainsFunc(o.Choices, func(c *discordgo.ApplicationCommandOptionChoice) bool {
		return strings.EqualFold(c.Name, text)
	})
}

func isFreeText(o *option) bool {
	return o.Type == discordgo.ApplicationCommandOptionString && len(o.Choices) == 0
}

func skipSpace(text string, at int) int {
	return len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsSpace))
}

func wordEnd(text string, at int) int {
	if n := strings.IndexFunc(text[at:], unicode.IsSpace); n >= 0 {
		return at + n
	}
	return len(text)
}
