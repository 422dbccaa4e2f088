package playground_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/sandbox"
	"recess/bot/spec"
	"recess/bot/ui"
)

func TestFollowingTheSuggestionsPutsEachValueInItsOwnOption(t *testing.T) {
	r := newRecorder(t)
	for _, form := range r.Commands() {
		t.Run(form.Name(), func(t *testing.T) {
			c := composer{t: t, recorder: r, line: "/" + form.Name(), want: map[string]string{}}
			c.take("/" + form.Name())
			for i, option := range form.Options {
				c.fill(option, form.Options[i+1:])
			}
			c.checkSent(form)
		})
	}
}

// composer is a user who takes suggestions and types values, but never types an option's name.
type composer struct {
	*recorder
	t     *testing.T
	line  string
	files []bot.File
	want  map[string]string // by option
}

func (c *composer) complete() sandbox.Completion {
	c.t.Helper()
	completion, err := c.Complete(c.t.Context(), c.line)
	must(c.t, err)
	return completion
}

func (c *composer) take(label string) sandbox.Suggestion {
	c.t.Helper()
	offered := c.complete().Suggestions
	i := slices.IndexFunc(offered, func(s sandbox.Suggestion) bool { return s.Label == label })
	if i < 0 {
		c.t.Fatalf("%q does not offer %s, only %v", c.line, label, offered)
	}
	c.line = offered[i].Line
	return offered[i]
}

// fill gives an option a value, and moves on towards the options that come later.
func (c *composer) fill(option *ui.Option, later []*ui.Option) {
	c.t.Helper()
	if option.Type == discordgo.ApplicationCommandOptionAttachment {
		if !c.take(option.Name).File {
			c.t.Fatalf("%s is not offered as a file", option.Name)
		}
		c.files = append(c.files, bot.File{Name: "sample.txt"})
		return
	}
	if !option.Required {
		c.take(option.Name)
	}
	completion := c.complete()
	if !strings.HasSuffix(c.line, " "+option.Name+":") || !strings.HasPrefix(completion.Heading, option.Name+":") {
		c.t.Fatalf("%q, under the heading %q, does not ask for %s", c.line, completion.Heading, option.Name)
	}

	c.want[option.Name] = c.firstValue(option)
	if len(completion.Suggestions) > 0 {
		c.line = completion.Suggestions[0].Line
		return
	}
	c.line += c.want[option.Name]
	if len(later) > 0 && later[0].Required {
		c.take(later[0].Name)
	} else {
		c.line += " "
	}
}

// firstValue is what the bot should get for an option's first suggestion, or else a value to type.
func (c *composer) firstValue(option *ui.Option) string {
	if len(option.Choices) > 0 {
		return fmt.Sprint(option.Choices[0].Value)
	}
	switch option.Type {
	case discordgo.ApplicationCommandOptionString:
		return sampleText(option.Name)
	case discordgo.ApplicationCommandOptionBoolean:
		return "true"
	case discordgo.ApplicationCommandOptionUser:
		return c.Discord.Users[0].ID
	case discordgo.ApplicationCommandOptionChannel:
		return c.Discord.Channels[0].ID
	case discordgo.ApplicationCommandOptionRole:
		return c.Discord.Roles[0].ID
	}
	if option.Autocomplete {
		return fmt.Sprint(sampleNumber)
	}
	// The numbers of one command differ, as far as their ranges let them.
	n := float64(sampleNumber + len(c.want))
	return fmt.Sprint(min(n, cmp.Or(option.MaxValue, n)))
}

func (c *composer) checkSent(form spec.Form) {
	c.t.Helper()
	if !c.complete().Runnable {
		c.t.Errorf("Enter would not send %q", c.line)
	}
	got, err := c.send(c.t.Context(), c.line, c.files...)
	must(c.t, err)
	if len(got) != len(form.Options) {
		c.t.Errorf("%q gave %v, want all of %s", c.line, got, form.Usage())
	}
	for name := range c.want {
		if got[name] != c.want[name] {
			c.t.Errorf("%q gave %s the value %q, want %q", c.line, name, got[name], c.want[name])
		}
	}
}
