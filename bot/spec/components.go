package spec

import (
	"errors"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"
)

// Discord's limits on rows, selects and the fields of a modal.
const (
	MaxRows             = 5
	MaxButtonsInRow     = 5
	MaxSelectOptions    = 25
	MaxFieldLabel       = 45
	MaxFieldPlaceholder = 100
	MaxFieldValue       = 4000
)

func (v *violations) rows(rows [][]discordgo.MessageComponent) {
	v.count("rows", len(rows), 0, MaxRows)
	ids := map[string]bool{}
	for _, row := range rows {
		v.count("components in a row", len(row), 1, MaxButtonsInRow)
		for _, component := range row {
			switch c := component.(type) {
			case discordgo.Button:
				v.button(c, ids)
			case discordgo.SelectMenu:
				v.require(len(row) == 1, "a select shares its row")
				v.selectMenu(c, ids)
			default:
				v.require(false, "a row holds something other than a Button or SelectMenu value")
			}
		}
	}
}

func (v *violations) customID(id string, ids map[string]bool) {
	v.text("custom id", id, 1, 100)
	v.unique("custom id", id, ids)
}

func (v *violations) button(b discordgo.Button, ids map[string]bool) {
	v.text("button label", b.Label, 0, 80)
	v.require(strings.TrimSpace(b.Label) != "" || b.Emoji != nil, "a button has neither label nor emoji")
	v.require(b.Style <= discordgo.LinkButton, "a button has an unknown style")
	v.emoji(b.Emoji)
	if b.Style == discordgo.LinkButton {
		v.text("button url", b.URL, 1, 512)
		v.require(b.CustomID == "", "a link button has a custom id")
		return
	}
	v.require(b.URL == "", "a button has a url, but not the link style")
	v.customID(b.CustomID, ids)
}

// emoji catches the usual mistakes, an empty name or a word. It has no list of all emoji.
func (v *violations) emoji(e *discordgo.ComponentEmoji) {
	if e != nil && e.ID == "" {
		isBeyondASCII := func(r rune) bool { return r > unicode.MaxASCII }
		v.require(strings.ContainsFunc(e.Name, isBeyondASCII), "an emoji is empty or plain text")
	}
}

func (v *violations) selectMenu(s discordgo.SelectMenu, ids map[string]bool) {
	v.customID(s.CustomID, ids)
	v.text("select placeholder", s.Placeholder, 0, 150)
	v.require(s.Type() == discordgo.SelectMenuComponent, "only string selects are supported")
	v.count("select options", len(s.Options), 1, MaxSelectOptions)
	most := max(s.MaxValues, 1)
	v.count("max_values", most, 1, len(s.Options))
	if s.MinValues != nil {
		v.count("min_values", *s.MinValues, 0, most)
	}
	values, chosen := map[string]bool{}, 0
	for _, option := range s.Options {
		v.text("option label", option.Label, 1, 100)
		v.text("option value", option.Value, 1, 100)
		v.text("option description", option.Description, 0, 100)
		v.unique("option value", option.Value, values)
		v.emoji(option.Emoji)
		if option.Default {
			chosen++
		}
	}
	v.count("default options", chosen, 0, most)
}

// Modal checks the id, title and fields of a modal.
func Modal(id, title string, fields []discordgo.TextInput) error {
	var v violations
	v.text("modal id", id, 1, 100)
	v.text("modal title", title, 1, 45)
	v.count("modal fields", len(fields), 1, 5)
	ids := map[string]bool{}
	for _, field := range fields {
		v.customID(field.CustomID, ids)
		v.text("field label", field.Label, 1, MaxFieldLabel)
		v.text("field placeholder", field.Placeholder, 0, MaxFieldPlaceholder)
		v.count("field style", int(field.Style), 1, 2)
		most := field.MaxLength
		if most == 0 {
			most = MaxFieldValue
		}
		v.count("max_length", most, 1, MaxFieldValue)
		v.count("min_length", field.MinLength, 0, most)
		v.text("field value", field.Value, 0, most)
	}
	return errors.Join(v...)
}
