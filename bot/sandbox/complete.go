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
}

// Complete suggests what may come next at the end of text: commands, options or values.
func (m Member) Complete(ctx context.Context, text string) (Completion, error) {
	forms := m.Commands()
	commands := Completion{Heading: "Commands", Suggestions: SuggestCommands(forms, text)}
	typed, err := parseLine(text, forms)
	if err != nil {
		return commands, nil //nolint:nilerr // A line that names no command yet is what completion is for.
	}
	afterSpace := strings.TrimRightFunc(text, unicode.IsSpace) != text
	if len(typed.args) == 0 && !afterSpace { // the command's name may not be finished
		commands.Runnable = !typed.lacksRequired()
		return commands, nil
	}
	c := Completion{Heading: "Options of /" + typed.form.Name(), Runnable: !typed.lacksRequired()}
	if typed.extra != "" {
		return c, nil
	}

	// The last value is still being typed, unless a space has closed it.
	current := argument{start: len(text)}
	if n := len(typed.args); n > 0 && typed.args[n-1].end == len(text) {
		current, typed.args = typed.args[n-1], typed.args[:n-1]
	} else if next := typed.nextOption(); next != nil && next.Required {
		current.option = next
	}
	before := text[:current.start]

	if !current.named && (current.option == nil || current.value != "") {
		for _, o := range typed.unused() {
			if strings.HasPrefix(o.Name, strings.ToLower(current.value)) {
				suggestion := Suggestion{Label: o.Name, Detail: o.Description, Line: before + o.Name + ":"}
				c.Suggestions = append(c.Suggestions, suggestion)
			}
		}
	}
	if current.option == nil {
		return c, nil
	}
	values, err := m.suggestValues(ctx, typed, current, before)
	if len(c.Suggestions) == 0 || len(values) > 0 && !current.option.Autocomplete {
		c.Heading = current.option.Name + ": " + current.option.Description
		c.Suggestions = append(values, c.Suggestions...)
	}
	return c, err
}

// SuggestCommands lists the forms whose names contain what has been typed after the slash.
func SuggestCommands(forms []spec.Form, text string) []Suggestion {
	wanted, isCommand := strings.CutPrefix(strings.ToLower(strings.Join(strings.Fields(text), " ")), "/")
	var starting, containing []Suggestion
	for _, form := range forms {
		name := "/" + form.Name()
		s := Suggestion{Label: name, Usage: form.Usage(), Detail: form.Description, Line: name + " "}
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

// suggestValues lists values for the argument that is being typed. before is the text that comes before it.
func (m Member) suggestValues(ctx context.Context, typed line, current argument, before string) ([]Suggestion, error) {
	choices := slices.DeleteFunc(m.choices(current.option), func(c choice) bool {
		return !strings.Contains(strings.ToLower(c.label), strings.ToLower(current.value))
	})
	if current.option.Autocomplete {
		// The focused value is text whatever the option's type, and the others may be missing.
		focused := optionValue{Name: current.option.Name, Type: current.option.Type, Value: current.value}
		focused.Focused = true
		values := []*optionValue{&focused}
		for _, arg := range typed.args {
			if value, err := m.typedValue(arg); err == nil {
				values = append(values, value)
			}
		}
		data := nestInSubcommands(typed.form, values, nil)
		outcome, err := m.send(ctx, discordgo.InteractionApplicationCommandAutocomplete, data, "", "")
		if err != nil {
			return nil, err
		}
		choices = toChoices(outcome.Choices)
	}

	suggestions := make([]Suggestion, len(choices))
	for i, c := range choices {
		text := c.label
		if current.option.Autocomplete {
			text = c.value
		}
		if !isFreeText(current.option) && strings.ContainsFunc(text, unicode.IsSpace) {
			text = `"` + text + `"`
		}
		suggestions[i] = Suggestion{Label: c.label, Line: before + current.option.Name + ":" + text + " "}
	}
	return suggestions, nil
}

func (l *line) lacksRequired() bool {
	return slices.ContainsFunc(l.unused(), func(o *option) bool { return o.Required }) ||
		slices.ContainsFunc(l.args, func(a argument) bool { return a.value == "" })
}
