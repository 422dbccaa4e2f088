package spec_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	dg "github.com/bwmarrin/discordgo"

	"recess/bot/spec"
)

type (
	row    = []dg.MessageComponent
	option = dg.ApplicationCommandOption
)

func text(n int) string { return strings.Repeat("x", n) }

func many[T any](n int, build func(id string) T) []T {
	items := make([]T, n)
	for i := range items {
		items[i] = build(strconv.Itoa(i))
	}
	return items
}

func button(id string) dg.MessageComponent { return dg.Button{Label: "b", CustomID: id} }
func pick(id string) dg.SelectMenuOption   { return dg.SelectMenuOption{Label: "o", Value: id} }
func input(id string) dg.TextInput         { return dg.TextInput{CustomID: id, Label: "l", Style: 1} }
func plain(id string) *option              { return &option{Type: 3, Name: id, Description: "d"} }

func choice(id string) *dg.ApplicationCommandOptionChoice {
	return &dg.ApplicationCommandOptionChoice{Name: id, Value: id}
}

func embeds(list ...*dg.MessageEmbed) error { return spec.Message("", list, nil, nil) }
func rows(list ...row) error                { return spec.Message("", nil, list, nil) }
func files(list ...spec.File) error         { return spec.Message("", nil, nil, list) }

func command(options ...*option) error {
	return spec.Commands([]*dg.ApplicationCommand{{Name: "c", Description: "d", Options: options}})
}

func TestEachLimitIsExact(t *testing.T) {
	for name, c := range map[string]struct {
		most  int
		check func(n int) error
	}{
		"content":          {2000, func(n int) error { return spec.Message(text(n), nil, nil, nil) }},
		"content of emoji": {1000, func(n int) error { return spec.Message(strings.Repeat("🙂", n), nil, nil, nil) }},
		"embeds": {10, func(n int) error {
			return embeds(slices.Repeat([]*dg.MessageEmbed{{Title: "t"}}, n)...)
		}},
		"title":       {256, func(n int) error { return embeds(&dg.MessageEmbed{Title: text(n)}) }},
		"description": {4096, func(n int) error { return embeds(&dg.MessageEmbed{Description: text(n)}) }},
		"footer": {2048, func(n int) error {
			return embeds(&dg.MessageEmbed{Footer: &dg.MessageEmbedFooter{Text: text(n)}})
		}},
		"field": {1024, func(n int) error {
			return embeds(&dg.MessageEmbed{Fields: []*dg.MessageEmbedField{{Name: "n", Value: text(n)}}})
		}},
		"all embeds": {2000, func(n int) error {
			return embeds(&dg.MessageEmbed{Description: text(4000)}, &dg.MessageEmbed{Description: text(n)})
		}},
		"rows": {5, func(n int) error {
			return rows(many(n, func(id string) row { return row{button(id)} })...)
		}},
		"buttons":   {5, func(n int) error { return rows(many(n, button)) }},
		"label":     {80, func(n int) error { return rows(row{dg.Button{Label: text(n), CustomID: "i"}}) }},
		"custom id": {100, func(n int) error { return rows(row{button(text(n))}) }},
		"select options": {25, func(n int) error {
			return rows(row{dg.SelectMenu{CustomID: "s", Options: many(n, pick)}})
		}},
		"max_values": {3, func(n int) error {
			return rows(row{dg.SelectMenu{CustomID: "s", MaxValues: n, Options: many(3, pick)}})
		}},
		"files":        {10, func(n int) error { return files(slices.Repeat([]spec.File{{Name: "f"}}, n)...) }},
		"file size":    {10 << 20, func(n int) error { return files(spec.File{Name: "f", Size: n}) }},
		"modal title":  {45, func(n int) error { return spec.Modal("m", text(n), many(1, input)) }},
		"modal fields": {5, func(n int) error { return spec.Modal("m", "t", many(n, input)) }},
		"filled field": {9, func(n int) error {
			field := dg.TextInput{CustomID: "f", Label: "l", Style: 1, MaxLength: 9, Value: text(n)}
			return spec.Modal("m", "t", []dg.TextInput{field})
		}},
		"suggestions": {25, func(n int) error { return spec.Choices(many(n, choice)) }},
		"options":     {25, func(n int) error { return command(many(n, plain)...) }},
		"option name": {32, func(n int) error { return command(plain(text(n))) }},
	} {
		if err := c.check(c.most); err != nil {
			t.Errorf("%s: %d gave %v", name, c.most, err)
		}
		if c.check(c.most+1) == nil {
			t.Errorf("%s: %d was allowed", name, c.most+1)
		}
	}
}

func TestEachBrokenRuleIsNamed(t *testing.T) {
	menu := dg.SelectMenu{CustomID: "s", Options: many(1, pick)}
	sub := func(options ...*option) *option {
		return &option{Type: 1, Name: "s", Description: "d", Options: options}
	}
	link := dg.Button{Label: "l", Style: dg.LinkButton, URL: "https://example.test", CustomID: "a"}
	both := &option{Type: 3, Name: "a", Description: "d", Autocomplete: true, Choices: many(1, choice)}
	media := &option{Type: 7, Name: "a", Description: "d", ChannelTypes: []dg.ChannelType{dg.ChannelTypeGuildMedia}}
	for want, err := range map[string]error{
		"message is empty":  spec.Message(" ", nil, nil, nil),
		"embed is empty":    embeds(&dg.MessageEmbed{}),
		"not attached":      embeds(&dg.MessageEmbed{Image: &dg.MessageEmbedImage{URL: "attachment://a.png"}}),
		"used twice":        rows(row{button("a")}, row{button("a")}),
		"in a row: 0":       rows(row{}),
		"shares its row":    rows(row{menu, button("a")}),
		"other than":        rows(row{input("a")}),
		"neither label":     rows(row{dg.Button{CustomID: "a"}}),
		"emoji is empty":    rows(row{dg.Button{CustomID: "a", Emoji: &dg.ComponentEmoji{}}}),
		"link button":       rows(row{link}),
		"field style":       spec.Modal("m", "t", []dg.TextInput{{CustomID: "f", Label: "l"}}),
		"lower-case":        command(plain("Size")),
		"follows":           command(plain("a"), &option{Type: 3, Name: "b", Description: "d", Required: true}),
		"mixed":             command(plain("a"), sub()),
		"nesting":           command(sub(sub())),
		"and autocomplete":  command(both),
		"channel type":      command(media),
		"description of a:": command(&option{Type: 3, Name: "a"}),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
