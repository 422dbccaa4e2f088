package sandbox

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"

	"recess/bot/spec"
)

// Completion is the list that Discord's client shows above a half-typed command.
type Completion struct {
	Heading     string       `json:"heading"`
	Suggestions []Suggestion `json:"suggestions,omitempty"`
	// Runnable says that the line names a command and has all its required values.
	Runnable bool `json:"runnable"`
}

// Suggestion is one entry of a Completion.
type Suggestion struct {
	Label  string `json:"label"`
	Usage  string `json:"usage,omitempty"`
	Detail string `json:"detail,omitempty"`
	// Line is the whole line once the suggestion is taken.
	Line string `json:"line"`
	// File marks an option that is filled by attaching a file, and not by typing.
	File bool `json:"file,omitempty"`
}

// Complete suggests what may come next at the end of text: commands, options or values.
//
// As in Discord's client, nobody has to type an option's name. Taking a command or a value names the next
// required option, and after the last of those the optional ones are offered.
func (m Member) Complete(ctx context.Context, text string) (Completion, error) {
	forms := m.Commands()
	commands := Completion{Heading: "Commands", Suggestions: suggestCommands(forms, text)}
	typed, err := parseLine(text, forms)
	if err != nil {
		return commands, nil //nolint:nilerr // A line that names no command yet is what completion is for.
	}
	afterSpace := strings.TrimRightFunc(text, unicode.IsSpace) != text
	if len(typed.args) == 0 && !afterSpace { // the command's name may not be finished
		commands.Runnable = typed.isRunnable()
		return commands, nil
	}
	c := Completion{Heading: "Options of /" + typed.form.Name(), Runnable: typed.isRunnable()}
	if typed.extra != "" {
		return c, nil
	}

	current, hasCurrent := typed.current(text)
	if !hasCurrent {
		c.Suggestions = suggestOptions(typed.unused(), text, "")
		return c, nil
	}
	values, err := m.suggestValues(ctx, typed, current, text[:current.start])
	names := typed.suggestNames(text, current)
	switch {
	case !current.named && len(names) > 0 && (len(values) == 0 || current.option.Autocomplete):
		c.Suggestions = names
		return c, err
	case len(values)+len(names) > 0:
		c.Suggestions = slices.Concat(values, names)
	default:
		c.Suggestions = m.suggestMovingOn(typed, current, text)
	}
	c.Heading = current.option.Name + ": " + current.option.Description
	return c, err
}

// suggestCommands lists the forms whose names contain what has been typed after the slash.
func suggestCommands(forms []spec.Form, text string) []Suggestion {
	wanted, isCommand := strings.CutPrefix(strings.ToLower(strings.Join(strings.Fields(text), " ")), "/")
	var starting, containing []Suggestion
	for _, form := range forms {
		name, empty := "/"+form.Name(), line{form: form}
		s := Suggestion{Label: name, Usage: form.Usage(), Detail: form.Description, Line: name + " " + empty.prompt()}
		switch at := strings.Index(form.Name(), wanted); {
		case !isCommand:
		case at == 0:
			starting = append(starting, s)
		case at > 0:
			containing = append(containing, s)
		}
	}
	return append(starting, containing...)
}

// suggestOptions offers the options whose names start with prefix. before is the text that comes before the name.
func suggestOptions(options []*option, before, prefix string) (suggestions []Suggestion) {
	for _, o := range options {
		if !strings.HasPrefix(o.Name, prefix) {
			continue
		}
		s := Suggestion{Label: o.Name, Detail: o.Description, Line: before, File: isFile(o)}
		if !s.File {
			s.Line += o.Name + ":"
		}
		suggestions = append(suggestions, s)
	}
	return suggestions
}

// suggestNames offers the options whose name the user may have begun to type, though it reads as part of current.
func (l *line) suggestNames(text string, current argument) []Suggestion {
	words := strings.Fields(current.value)
	if len(words) == 0 || !strings.HasSuffix(text, words[len(words)-1]) {
		return nil
	}
	last := words[len(words)-1]
	before := strings.TrimSuffix(text, last)
	switch next := l.nextRequired(); {
	case len(words) == 1 && current.named:
		return nil
	case len(words) == 1:
		others := l.without(current)
		return suggestOptions(others.unused(), before, strings.ToLower(last))
	case next != nil:
		return suggestOptions([]*option{next}, before, last)
	default:
		return suggestOptions(l.unused(), before, last)
	}
}

// suggestMovingOn offers the step that Tab takes in Discord when there is no value to pick:
// from a finished value to the next required option.
func (m Member) suggestMovingOn(typed line, current argument, text string) []Suggestion {
	next := typed.nextRequired()
	if next == nil {
		return nil
	}
	before := text[:current.start]
	if current.value != "" {
		if _, err := m.typedValue(current); err != nil {
			return nil // sending the line says what is wrong
		}
		before += typed.write(current.option, current.value) + " "
	} else if current.named {
		return nil
	}
	before += typed.prompt()
	return []Suggestion{{Label: next.Name, Usage: "comes next", Detail: next.Description, Line: before}}
}

// suggestValues lists values for the argument that is being typed. before is the text that comes before it.
func (m Member) suggestValues(ctx context.Context, typed line, current argument, before string) ([]Suggestion, error) {
	others := typed.without(current)
	choices := slices.DeleteFunc(m.choices(current.option), func(c choice) bool {
		return !strings.Contains(strings.ToLower(c.label), strings.ToLower(current.value))
	})
	if current.option.Autocomplete {
		var err error
		if choices, err = m.autocomplete(ctx, others, current); err != nil {
			return nil, err
		}
	}

	after := line{form: typed.form, args: append(others.args, current)}
	suggestions := make([]Suggestion, len(choices))
	for i, c := range choices {
		text := c.label
		if current.option.Autocomplete {
			text = c.value
		}
		suggestions[i] = Suggestion{
			Label: c.label, Line: before + typed.write(current.option, text) + " " + after.prompt(),
		}
	}
	return suggestions, nil
}

// autocomplete asks the bot for values for the current argument.
func (m Member) autocomplete(ctx context.Context, others line, current argument) ([]choice, error) {
	// The focused value is text whatever the option's type, and the others may be missing.
	values := []*optionValue{
		{Name: current.option.Name, Type: current.option.Type, Value: current.value, Focused: true},
	}
	for _, arg := range others.args {
		if value, err := m.typedValue(arg); err == nil {
			values = append(values, value)
		}
	}
	data := nestInSubcommands(others.form, values, nil)
	outcome, err := m.send(ctx, discordgo.InteractionApplicationCommandAutocomplete, data, "", "")
	return toChoices(outcome.Choices), err
}

// current returns the argument that the next letter typed at the end of text would belong to.
// It reports false if the user has finished every required value, and has begun no other.
func (l *line) current(text string) (argument, bool) {
	next := l.nextRequired()
	if n := len(l.args); n > 0 {
		last := l.args[n-1]
		if last.end == len(text) || last.open && next != nil {
			return last, true
		}
	}
	return argument{option: next, start: len(text)}, next != nil
}

// without returns a copy of the line that lacks an argument.
func (l *line) without(arg argument) line {
	return line{form: l.form, args: slices.DeleteFunc(slices.Clone(l.args), func(a argument) bool { return a == arg })}
}

// nextRequired returns the first unused option whose value must be typed, or nil.
func (l *line) nextRequired() *option {
	if next := l.nextOption(); next != nil && next.Required {
		return next
	}
	return nil
}

// prompt names the next required option, ready for its value. It is empty if there is none.
func (l *line) prompt() string {
	if next := l.nextRequired(); next != nil {
		return next.Name + ":"
	}
	return ""
}

// isRunnable reports whether every required option has been used, and the last option named has its value.
func (l *line) isRunnable() bool {
	awaitsValue := len(l.args) > 0 && l.args[len(l.args)-1].value == ""
	return l.nextRequired() == nil && !awaitsValue
}
