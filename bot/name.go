package bot

import "recess/internal/names"

// ShortenName cuts a name so that a list of names fits in a message. The result is not escaped.
// Only a name that is full of combined emoji or accents is long enough to be cut.
func ShortenName(name string) string { return Shorten(name, 2*names.MaxLength) }

// FormatName is how a name looks in every message, refusals included. Games call it as ui.Name.
func FormatName(name string) string { return "**" + Escape(ShortenName(name)) + "**" }
