package ui

import (
	"recess/bot"
	"recess/internal/names"
)

// PhoneColumns is the widest line of a code block that a phone shows whole.
const PhoneColumns = 32

// Bold shows a user's text as they typed it.
func Bold(text string) string { return "**" + bot.Escape(text) + "**" }

// Short keeps a name to a length at which a list of them fits in a message. It cuts only one that is full of combined emoji or accents.
func Short(name string) string { return bot.Shorten(name, 2*names.MaxLength) }

// Name is Bold and Short.
func Name(name string) string { return Bold(Short(name)) }
