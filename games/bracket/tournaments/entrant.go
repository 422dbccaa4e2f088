package tournaments

import (
	"hash/crc32"
	"strings"

	"recess/internal/names"
)

// Entrant is a member who joined, or just a name.
type Entrant struct {
	Name    string
	UserID  string // empty for an entrant who is just a name
	addedBy string // the id of the user who entered the name
	// key and swappedKey are stored, because making them for a whole class is too slow for a transaction.
	// For "Lovelace, Ada", swappedKey is the key of "Ada Lovelace". For a name with no comma, it is empty.
	key, swappedKey string
}

// withName returns the entrant with a name, and the keys that go with it.
func (e Entrant) withName(name string) Entrant {
	e.Name, e.key, e.swappedKey = name, names.Key(name), ""
	if last, first, hasComma := strings.Cut(name, ","); hasComma {
		e.swappedKey = names.Key(first + " " + last)
	}
	return e
}

// withKeys makes the keys of an entrant who was stored without them.
func (e Entrant) withKeys() Entrant {
	if e.key == "" {
		return e.withName(e.Name)
	}
	return e
}

// Key returns the form of the entrant's name that is used to compare names. See names.Key.
func (e Entrant) Key() string { return e.withKeys().key }

// Checksum is a checksum of the entrant's name. It goes in a button beside a seed, to show whether the
// same entrant still holds the seed. It is small enough for any int.
func (e Entrant) Checksum() int { return int(crc32.ChecksumIEEE([]byte(e.Name)) >> 1) }

// TookListedPlace reports whether a member holds a place that an organiser entered for them.
func (e Entrant) TookListedPlace() bool { return e.UserID != "" && e.addedBy != e.UserID }
