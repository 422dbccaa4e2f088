package timezone

import (
	_ "embed"
	"errors"
	"slices"
	"strings"

	"recess/internal/names"
)

//go:embed places.txt
var placesFile string

// Place is one name for a zone: a city such as Boston, or a name in the tz database such as America/New_York.
type Place struct {
	Name     string
	zoneName string
}

// Zone returns the zone whose time the place keeps.
func (p Place) Zone() (Zone, error) { return load(p.zoneName) }

// ErrUnknown means that some text is not the whole name of any place.
var ErrUnknown = errors.New("no place has that name")

// AmbiguousError means that places in different zones share a name.
type AmbiguousError struct{ Places []Place }

func (AmbiguousError) Error() string { return "places in different zones have that name" }

// Find returns the zone that some typed text names, or else ErrUnknown or an AmbiguousError.
// A part of a name is not enough, or IST, which means India to most people, would find Istanbul.
func Find(typed string) (Zone, error) {
	found := oneForEachZone(placesCalled(allPlaces(), typed))
	switch len(found) {
	case 0:
		return Zone{}, ErrUnknown
	case 1:
		return found[0].Zone()
	default:
		return Zone{}, AmbiguousError{Places: found}
	}
}

// Suggest returns the places that some unfinished text may mean, the likeliest first, and only one for each zone.
func Suggest(typed string) []Place {
	places := allPlaces()
	if strings.TrimSpace(typed) == "" {
		return examples(places)
	}
	// A city comes before a zone's own name, or "a" would offer only Africa.
	cities := slices.DeleteFunc(slices.Clone(places), func(p Place) bool { return strings.Contains(p.Name, "/") })
	return oneForEachZone(slices.Concat(
		placesCalled(places, typed),
		names.Find(cities, withoutBrackets(typed), plainName, names.WordStarts),
		names.Find(places, typed, fullName, names.WordStarts),
	))
}

// examples returns some large cities, from west to east, to show a user who has typed nothing what to type.
func examples(places []Place) (found []Place) {
	for _, name := range []string{
		"Los Angeles", "Denver", "Chicago", "New York", "São Paulo", "UTC", "London", "Berlin", "Lagos", "Cairo",
		"Dubai", "Delhi", "Singapore", "Beijing", "Tokyo", "Sydney", "Auckland",
	} {
		found = append(found, places[slices.IndexFunc(places, func(p Place) bool { return p.Name == name })])
	}
	return found
}

// placesCalled returns the places that have a name. A place with a region in brackets counts only if no other does,
// so London is not ambiguous beside London (Ontario).
func placesCalled(places []Place, typed string) []Place {
	if found := names.Find(places, typed, fullName, names.SameSpelling); len(found) > 0 {
		return found
	}
	return names.Find(places, typed, nameWithoutRegion, names.SameSpelling)
}

func fullName(p Place) string { return p.Name }

func plainName(p Place) string { return withoutBrackets(p.Name) }

func withoutBrackets(text string) string { return strings.NewReplacer("(", "", ")", "").Replace(text) }

func nameWithoutRegion(p Place) string {
	name, _, _ := strings.Cut(p.Name, " (")
	return name
}

// oneForEachZone keeps the first place in each zone.
func oneForEachZone(places []Place) (kept []Place) {
	seen := map[string]bool{}
	for _, place := range places {
		if !seen[place.zoneName] {
			seen[place.zoneName] = true
			kept = append(kept, place)
		}
	}
	return kept
}

// allPlaces reads places.txt.
func allPlaces() (places []Place) {
	for line := range strings.Lines(placesFile) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		zoneName, others, _ := strings.Cut(line, ":")
		places = append(places, Place{Name: zoneName, zoneName: zoneName})
		for name := range strings.SplitSeq(others, ",") {
			places = append(places, Place{Name: strings.TrimSpace(name), zoneName: zoneName})
		}
	}
	return places
}
