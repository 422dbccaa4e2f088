package spec

import (
	"errors"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"
)

// The limits that a command lays its controls out by.
const (
	MaxRows             = 5
	MaxButtonsInRow     = 5
	MaxSelectOptions    = 25
	MaxFieldLabel       = 45
	MaxFieldPlaceholder = 100
)

func (f *faults) rows(rows [][]discordgo.MessageComponent) {
	f.count("rows", len(rows), 0, MaxRows)
	ids := map[string]bool{}
	for _, row := range rows {
		f.count("components in a row", len(row), 1, MaxButtonsInRow)
		for _, component := range row {
			switch c := component.(type) {
			case discordgo.Button:
				f.button(c, ids)
			case discordgo.SelectMenu:
				f.require(len(row) == 1, "a select shares its row")
				f.selectMenu(c, ids)
			default:
				f.require(false, "a row holds something other than a Button or SelectMenu value")
			}
		}
	}
}

func (f *faults) customID(id string, ids map[string]bool) {
	f.text("custom id", id, 1, 100)
	f.unique("custom id", id, ids)
}

func (f *faults) button(b discordgo.Button, ids map[string]bool) {
	f.text("button label", b.Label, 0, 80)
	f.require(strings.TrimSpace(b.Label) != "" || b.Emoji != nil, "a button has neither label nor emoji")
	f.require(b.Style <= discordgo.LinkButton, "a button has an unknown style")
	f.emoji(b.Emoji)
	if b.Style == discordgo.LinkButton {
		f.text("button url", b.URL, 1, 512)
		f.require(b.CustomID == "", "a link button has a custom id")
		return
	}
	f.require(b.URL == "", "a button has a url, but not the link style")
	f.customID(b.CustomID, ids)
}

// emoji catches the usual mistakes, an empty name or a word. It has no list of all emoji.
func (f *faults) emoji(e *discordgo.ComponentEmoji) {
	if e != nil && e.ID == "" {
		f.require(strings.ContainsFunc(e.Name, func(r rune) bool { return r > unicode.MaxASCII }), "an emoji is empty or plain text")
	}
}

func (f *faults) selectMenu(s discordgo.SelectMenu, ids map[string]bool) {
	f.customID(s.CustomID, ids)
	f.text("select placeholder", s.Placeholder, 0, 150)
	f.require(s.Type() == discordgo.SelectMenuComponent, "only string selects are supported")
	f.count("select options", len(s.Options), 1, MaxSelectOptions)
	most := max(s.MaxValues, 1)
	f.count("max_values", most, 1, len(s.Options))
	if s.MinValues != nil {
		f.count("min_values", *s.MinValues, 0, most)
	}
	values, chosen := map[string]bool{}, 0
	for _, option := range s.Options {
		f.text("option label", option.Label, 1, 100)
		f.text("option value", option.Value, 1, 100)
		f.text("option description", option.Description, 0, 100)
		f.unique("option value", option.Value, values)
		f.emoji(option.Emoji)
		if option.Default {
			chosen++
		}
	}
	f.count("default options", chosen, 0, most)
}

// Modal checks a form.
func Modal(id, title string, fields []discordgo.TextInput) error {
	var f faults
	f.text("modal id", id, 1, 100)
	f.text("modal title", title, 1, 45)
	f.count("modal fields", len(fields), 1, 5)
	ids := map[string]bool{}
	for _, field := range fields {
		f.customID(field.CustomID, ids)
		f.text("field label", field.Label, 1, MaxFieldLabel)
		f.text("field placeholder", field.Placeholder, 0, MaxFieldPlaceholder)
		f.count("field style", int(field.Style), 1, 2)
		most := field.MaxLength
		if most == 0 {
			most = 4000
		}
		f.count("max_length", most, 1, 4000)
		f.count("min_length", field.MinLength, 0, most)
		f.text("field value", field.Value, 0, most)
	}
	return errors.Join(f...)
}
