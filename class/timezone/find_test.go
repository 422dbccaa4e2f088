package timezone

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/internal/names"
)

func mustFind(t *testing.T, typed string) Zone {
	t.Helper()
	zone, err := Find(typed)
	if err != nil {
		t.Fatalf("%q: %v", typed, err)
	}
	return zone
}

func namesOf(places []Place) (all []string) {
	for _, place := range places {
		all = append(all, place.Name)
	}
	return all
}

func TestEveryPlaceHasItsOwnNameAndAZoneThatLoads(t *testing.T) {
	places, seen := allPlaces(), map[string]bool{}
	if len(places) < 1000 {
		t.Fatalf("got only %d places", len(places))
	}
	for _, place := range places {
		key := names.Fold(place.Name)
		if key == "" || seen[key] {
			t.Errorf("%+v has no name of its own", place)
		}
		seen[key] = true

		zone, err := place.Zone()
		if err != nil {
			t.Fatal(err)
		}
		for _, month := range []time.Month{time.January, time.July} {
			_, seconds := time.Date(2026, month, 1, 0, 0, 0, 0, zone.Location()).Zone()
			if time.Duration(seconds)*time.Second%MidnightStep != 0 {
				t.Errorf("%s is %d seconds from UTC in %v", zone.Name(), seconds, month)
			}
		}
	}
}

func TestAWholeNameFindsItsZoneAndIsSuggestedFirst(t *testing.T) {
	for zoneName, spellings := range map[string][]string{
		"America/New_York":    {"new york", " NEW  YORK ", "america/new york", "Boston", "US/Eastern", "Washington DC"},
		"America/Sao_Paulo":   {"sao paulo", "São Paulo"},
		"America/Los_Angeles": {"San Francisco", "seattle", "Davis", "Portland, Oregon"},
		"America/Toronto":     {"montreal", "London (Ontario)"},
		"Europe/Zurich":       {"zurich", "ZÜRICH"},
		"Europe/Berlin":       {"Europe/Berlin", "europe/berlin", "Munich"},
		"Europe/Madrid":       {"Barcelona"},
		"Europe/London":       {"London", "Edinburgh", "york"},
		"Asia/Kolkata":        {"Delhi", "Mumbai", "Asia/Calcutta"},
		"Asia/Shanghai":       {"Beijing", "xian"},
		"UTC":                 {"utc", "Etc/UTC"},
	} {
		for _, typed := range spellings {
			if got := mustFind(t, typed).Name(); got != zoneName {
				t.Errorf("%q finds %s, want %s", typed, got, zoneName)
			}
			if got := Suggest(typed)[0]; got.zoneName != zoneName {
				t.Errorf("%q suggests %+v first, want %s", typed, got, zoneName)
			}
		}
	}
}

func TestAbbreviationsOffsetsAndPartsOfNamesFindNothing(t *testing.T) {
	for _, typed := range []string{
		"", " ", "/", "Local", "Factory", "EST", "CST", "IST", "CET", "GMT", "EST5EDT",
		"UTC+2", "UTC-2", "utc +05:30", "+2", "Etc/GMT+2", "berl", "Europe", "Atlantis",
	} {
		if zone, err := Find(typed); !errors.Is(err, ErrUnknown) {
			t.Errorf("%q finds %s, with the error %v", typed, zone.Name(), err)
		}
	}
}

func TestANameInTwoZonesIsAmbiguous(t *testing.T) {
	for typed, want := range map[string][]string{
		"cambridge": {"Cambridge (Massachusetts)", "Cambridge (England)"},
		"San Jose":  {"San José (Costa Rica)", "San Jose (California)"},
		"cordoba":   {"Córdoba (Argentina)", "Córdoba (Spain)"},
	} {
		_, err := Find(typed)
		ambiguous, _ := errors.AsType[AmbiguousError](err)
		if got := namesOf(ambiguous.Places); !slices.Equal(got, want) {
			t.Errorf("%q: got %q and %v, want %q", typed, got, err, want)
		}
	}
}

func TestSuggestionsFinishWhatWasTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"":               "Los Angeles, Denver",
		"london":         "London, London (Ontario)",
		"new y":          "New York",
		"sao p":          "São Paulo",
		"europe/ber":     "Europe/Berlin",
		"edin":           "Edinburgh",
		"cambridge, eng": "Cambridge (England)",
	} {
		if got := strings.Join(namesOf(Suggest(typed)), ", "); !strings.HasPrefix(got, want) {
			t.Errorf("%q suggests %s, want %s first", typed, got, want)
		}
	}
	for _, typed := range []string{"EST", "CST", "UTC+2", "UTC-2", "Local"} {
		if got := Suggest(typed); len(got) > 0 {
			t.Errorf("%q suggests %+v", typed, got)
		}
	}
}
