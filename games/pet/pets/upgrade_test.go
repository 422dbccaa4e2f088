package pets

import (
	"database/sql"
	"errors"
	"os"
	"testing"

	"github.com/pressly/goose/v3"

	"recess/internal/store/storetest"
)

func TestAPauseFromTheFirstReleaseHoldsUntilATAEndsIt(t *testing.T) {
	path := storetest.File(t)
	old, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, old, os.DirFS("../../../internal/store/migrations"))
	if err != nil {
		t.Fatal(err)
	}
	_, migrateErr := provider.UpTo(t.Context(), 10)
	_, fillErr := old.ExecContext(t.Context(), `
		UPDATE pet_clock SET tick = 30, starve_ticks = 96;
		INSERT INTO pet_servers VALUES ('100', 5, 12);
		INSERT INTO pet_owners VALUES ('21', '100', 'channel', 0, NULL);
		INSERT INTO pets VALUES ('a', '100', '21', '301', 'tiger', 'Springy', 10, -50, -10, NULL, NULL, '')`)
	if err := errors.Join(migrateErr, fillErr, old.Close()); err != nil {
		t.Fatal(err)
	}

	s := openTestStore(t, path, 96)
	s.setStopped("100", botRemoved, true)
	s.setStopped("100", botRemoved, false)
	s.ticks(3)
	s.setPaused("100", false)
	s.ticks(2)
	if h := s.household(ada()); h.Pets[0].Hunger(h.Clock.Now) != 59 || h.Alerts != Channel || h.MissedAlert {
		t.Errorf("got %+v", h)
	}
}
