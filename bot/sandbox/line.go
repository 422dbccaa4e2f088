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
// text needs none when it is named or when no required option follows it.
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
	if rest, opened := strings.CutPrefix(text[at:], `"`); opened {
		value, after, _ := strings.Cut(rest, `"`)
		arg.value, arg.end = value, len(text)-len(after)
		return arg.end
	}
	next := l.nextOption()
	manyWords := isFreeText(arg.option) && (arg.named || next == nil || !next.Required)
	arg.end = at
	for word := at; word < len(text) && l.optionNamedAt(text, word) == nil; word = skipSpace(text, arg.end) {
		arg.end = wordEnd(text, word)
		if !manyWords {
			break
		}
	}
	arg.value = text[at:arg.end]
	return arg.end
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

// unused lists the options that can be typed and have no value yet.
func (l *line) unused() []*option {
	return slices.DeleteFunc(slices.Clone(l.form.Options), func(o *option) bool {
		hasValue := slices.ContainsFunc(l.args, func(a argument) bool { return a.option == o })
		return hasValue || o.Type == discordgo.ApplicationCommandOptionAttachment
	})
}

func (l *line) nextOption() *option {
	if unused := l.unused(); len(unused) > 0 {
		return unused[0]
	}
	return nil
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
