package tournaments

import (
	"hash/crc32"
	"strings"

	"recess/internal/names"
)

// Entrant is a member who joined, or just a name.
type Entrant struct {
	Name    string
	UserID  string
	addedBy string
	// key and turnedKey are stored, because making them for a whole class is too slow for a
	// transaction. turnedKey is that of "Ada Lovelace" for "Lovelace, Ada", and otherwise empty.
	key, turnedKey string
}

// named returns the entrant with a name, and the keys that go with it.
func (e Entrant) named(name string) Entrant {
	e.Name, e.key, e.turnedKey = name, names.Key(name), ""
	if last, first, hasComma := strings.Cut(name, ","); hasComma {
		e.turnedKey = names.Key(first + " " + last)
	}
	return e
}

// withKeys makes the keys of an entrant who was stored without them.
func (e Entrant) withKeys() Entrant {
	if e.key == "" {
		return e.named(e.Name)
	}
	return e
}

// Key is names.Key of the name.
func (e Entrant) Key() string { return e.withKeys().key }

// Check goes in a button beside a seed, and shows whether the same entrant still holds it. It is small enough for any int.
func (e Entrant) Check() int { return int(crc32.ChecksumIEEE([]byte(e.Name)) >> 1) }

// TookListedPlace reports whether a member holds a place that an organiser entered for them.
func (e Entrant) TookListedPlace() bool { return e.UserID != "" && e.addedBy != e.UserID }
