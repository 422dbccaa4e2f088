package timezone

import (
	"database/sql"
	"errors"
	"testing"
	"time"

	"recess/class/moderation"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

func TestNextMidnightFollowsTheClocks(t *testing.T) {
	for _, test := range []struct{ why, city, from, want string }{
		{"a whole day", "UTC", "2024-01-01T00:00:00Z", "2024-01-02T00:00:00Z"},
		{"the last second", "Kathmandu", "2024-01-01T23:59:59+05:45", "2024-01-02T00:00:00+05:45"},
		{"23 hours", "New York", "2024-03-10T00:00:00-05:00", "2024-03-11T00:00:00-04:00"},
		{"25 hours", "New York", "2024-11-03T00:00:00-04:00", "2024-11-04T00:00:00-05:00"},
		{"00:00 is skipped", "Santiago", "2024-09-07T12:00:00-04:00", "2024-09-08T01:00:00-03:00"},
		{"23:00 is repeated", "Santiago", "2024-04-06T23:30:00-03:00", "2024-04-07T00:00:00-04:00"},
		{"00:00 is repeated", "Havana", "2024-11-02T12:00:00-04:00", "2024-11-03T00:00:00-04:00"},
		{"the second 00:00 ends no day", "Havana", "2024-11-03T00:30:00-04:00", "2024-11-04T00:00:00-05:00"},
	} {
		from, err := time.Parse(time.RFC3339, test.from)
		if err != nil {
			t.Fatal(err)
		}
		zone := mustFind(t, test.city)
		if got := zone.NextMidnight(from).In(zone.Location()).Format(time.RFC3339); got != test.want {
			t.Errorf("%s: got %s, want %s", test.why, got, test.want)
		}
	}
}

func TestAZoneThatIsNotSetDiffersFromUTC(t *testing.T) {
	db := storetest.Open(t, storetest.URL(t))
	ta := moderation.Actor{GuildID: "1", Named: moderation.Named{ID: "2", Name: "ada"}}
	check := func(guildID, name string, isSet bool) {
		t.Helper()
		var got Setting
		err := store.InTx(t.Context(), db, func(tx *sql.Tx) (err error) {
			got, err = Of(t.Context(), tx, guildID)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		if got.Name() != name || got.IsSet() != isSet || got.Since.IsZero() == isSet {
			t.Errorf("server %q has %+v, which is set: %v", guildID, got, got.IsSet())
		}
	}

	check("1", "UTC", false)
	for i, name := range []string{"UTC", "Asia/Tokyo"} {
		done, err := Set(t.Context(), db, ta, mustFind(t, name))
		if err != nil {
			t.Fatal(err)
		}
		if done.Number != i+1 || done.Subject.Name != name {
			t.Errorf("logged %+v", done.Entry)
		}
		if _, err := Set(t.Context(), db, ta, mustFind(t, name)); !errors.Is(err, moderation.ErrNoChange) {
			t.Errorf("setting %s again gave %v", name, err)
		}
		check("1", name, true)
	}
	check("3", "UTC", false)
	check("", "UTC", false)
}
