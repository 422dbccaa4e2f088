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

// Suggestion is one entry of that list.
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
	typed, err := parseLine(text, forms)
	afterSpace := strings.TrimRightFunc(text, unicode.IsSpace) != text
	if err != nil || len(typed.args) == 0 && !afterSpace {
		return Completion{Heading: "Commands", Suggestions: SuggestCommands(forms, text), Runnable: err == nil && !typed.lacksRequired()}, nil
	}
	c := Completion{Heading: "Options of /" + typed.form.Name(), Runnable: !typed.lacksRequired()}
	if typed.extra != "" {
		return c, nil
	}

	// The last value is still being typed, unless a space has closed it.
	open := argument{start: len(text)}
	if n := len(typed.args); n > 0 && typed.args[n-1].end == len(text) {
		open, typed.args = typed.args[n-1], typed.args[:n-1]
	} else if next := typed.nextOption(); next != nil && next.Required {
		open.option = next
	}
	before := text[:open.start]

	if !open.named && (open.option == nil || open.value != "") {
		for _, o := range typed.unused() {
			if strings.HasPrefix(o.Name, strings.ToLower(open.value)) {
				c.Suggestions = append(c.Suggestions, Suggestion{Label: o.Name, Detail: o.Description, Line: before + o.Name + ":"})
			}
		}
	}
	if open.option == nil {
		return c, nil
	}
	values, err := m.suggestValues(ctx, typed, open, before)
	if len(c.Suggestions) == 0 || len(values) > 0 && !open.option.Autocomplete {
		c.Heading = open.option.Name + ": " + open.option.Description
		c.Suggestions = append(values, c.Suggestions...)
	}
	return c, err
}

// SuggestCommands lists the forms whose names contain what has been typed after the slash.
func SuggestCommands(forms []spec.Form, text string) []Suggestion {
	wanted, isCommand := strings.CutPrefix(strings.ToLower(strings.Join(strings.Fields(text), " ")), "/")
	var starting, containing []Suggestion
	for _, form := range forms {
		s := Suggestion{Label: "/" + form.Name(), Usage: form.Usage(), Detail: form.Description, Line: "/" + form.Name() + " "}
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

func (m Member) suggestValues(ctx context.Context, typed line, open argument, before string) ([]Suggestion, error) {
	choices := slices.DeleteFunc(m.choices(open.option), func(c choice) bool {
		return !strings.Contains(strings.ToLower(c.label), strings.ToLower(open.value))
	})
	if open.option.Autocomplete {
		// The focused value is text whatever the option's type, and the others may be missing.
		values := []*optionValue{{Name: open.option.Name, Type: open.option.Type, Value: open.value, Focused: true}}
		for _, arg := range typed.args {
			if value, err := m.typedValue(arg); err == nil {
				values = append(values, value)
			}
		}
		outcome, err := m.send(ctx, discordgo.InteractionApplicationCommandAutocomplete, nest(typed.form, values, nil), "", "")
		if err != nil {
			return nil, err
		}
		choices = fromDiscord(outcome.Choices)
	}

	suggestions := make([]Suggestion, len(choices))
	for i, c := range choices {
		text := c.label
		if open.option.Autocomplete {
			text = c.value
		}
		if !isFreeText(open.option) && strings.ContainsFunc(text, unicode.IsSpace) {
			text = `"` + text + `"`
		}
		suggestions[i] = Suggestion{Label: c.label, Line: before + open.option.Name + ":" + text + " "}
	}
	return suggestions, nil
}

func (l *line) lacksRequired() bool {
	return slices.ContainsFunc(l.unused(), func(o *option) bool { return o.Required }) ||
		slices.ContainsFunc(l.args, func(a argument) bool { return a.value == "" })
}
