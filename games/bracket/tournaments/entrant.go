package tournaments

import (
	"cmp"
	"hash/crc32"
	"strings"

	"recess/internal/names"
)

// Entrant is a member who joined, or just a name.
type Entrant struct {
	Name    string
	UserID  string // empty for an entrant who is just a name
	addedBy string // the id of the user who entered the name
	// studentNumber is the roster.Student that the place is for, or 0 if it did not come from the class list.
	studentNumber int
	// The keys are stored, because making them for a whole class is too slow for a transaction.
	// For "Núñez, José", swappedKey is the key of "José Núñez", and foldedKey is "jose nunez".
	// For a name with no comma, swappedKey is empty.
	key, swappedKey, foldedKey string
}

// withName returns the entrant with a name, and the keys that go with it.
func (e Entrant) withName(name string) Entrant {
	e.Name, e.key, e.swappedKey = name, names.Key(name), ""
	if swapped := givenNameFirst(name); swapped != name {
		e.swappedKey = names.Key(swapped)
	}
	// A name that is all punctuation folds to nothing, and an empty key would mean that the keys are missing.
	e.foldedKey = cmp.Or(foldName(name), e.key)
	return e
}

// givenNameFirst turns "Lovelace, Ada" round. It leaves a name with no comma as it is.
func givenNameFirst(name string) string {
	if family, given, hasComma := strings.Cut(name, ","); hasComma {
		return given + " " + family
	}
	return name
}

func foldName(name string) string { return names.Fold(givenNameFirst(name)) }

// withKeys makes the keys of an entrant who was stored without them.
func (e Entrant) withKeys() Entrant {
	if e.foldedKey == "" {
		return e.withName(e.Name)
	}
	return e
}

// Key returns the form of the entrant's name that is used to compare names. See names.Key.
func (e Entrant) Key() string {
	if e.key == "" {
		return names.Key(e.Name)
	}
	return e.key
}

// Checksum is a checksum of the entrant's name. It goes in a button beside a seed, to show whether the
// same entrant still holds the seed. It is small enough for any int.
func (e Entrant) Checksum() int { return int(crc32.ChecksumIEEE([]byte(e.Name)) >> 1) }

// TookListedPlace reports whether a member holds a place that an organiser entered for them.
func (e Entrant) TookListedPlace() bool {
	return e.UserID != "" && (e.addedBy != e.UserID || e.studentNumber != 0)
}

// isFree reports whether the entrant is a listed place that no member holds.
func (e Entrant) isFree() bool { return e.Name != "" && e.UserID == "" }

// isSpelledAs reports whether two entrants have the same name, accents and all, in either order of its parts.
func (e Entrant) isSpelledAs(other Entrant) bool {
	return cmp.Or(e.swappedKey, e.key) == cmp.Or(other.swappedKey, other.key)
}

// pickFreePlace picks the free place for a name, among the entrants that share the name's foldedKey.
// Other accents will do only if there is just one such entrant, because Zoe and Zoë may be two people.
func pickFreePlace(alike []seededEntrant, wanted Entrant) (place seededEntrant) {
	for _, e := range alike {
		if !e.isFree() {
			continue
		}
		if e.key == wanted.key {
			return e
		}
		if e.isSpelledAs(wanted) || len(alike) == 1 {
			place = e
		}
	}
	return place
}
