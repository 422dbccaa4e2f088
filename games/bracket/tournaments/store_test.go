package tournaments

import (
	"errors"
	"testing"

	"recess/games/bracket"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

func single(thirdPlace bool) bracket.Settings {
	return bracket.Settings{Format: bracket.Single, ThirdPlace: thirdPlace}
}

func TestATournamentIsOutOfReachOfAnotherServer(t *testing.T) {
	db := storetest.Open(t, storetest.URL(t))
	s := NewStore(db)
	if _, err := s.Create(t.Context(), Actor{GuildID: "1", UserID: "2"}, "3", "Cup", single(false), nil); err != nil {
		t.Fatal(err)
	}
	otherTA := Actor{GuildID: "9", UserID: "2", IsTA: true}
	if _, err := s.Cancel(t.Context(), otherTA, "3"); !errors.Is(err, ErrNoTournament) {
		t.Errorf("cancelling from elsewhere: %v", err)
	}
	found, err := s.Get(t.Context(), "1", "3")
	if err != nil {
		t.Fatal(err)
	}
	if found.Name != "Cup" {
		t.Errorf("got %+v", found)
	}
}

func TestTwoAtOnceCannotShareANameOrPassALimit(t *testing.T) {
	db := storetest.Open(t, storetest.URL(t))
	s := NewStore(db)
	create := func(id, name string) func() {
		return func() { _, _ = s.Create(t.Context(), organiser(), id, name, single(false), nil) }
	}
	storetest.Overlap(t, db, "tournaments", create("1", "Same"), create("2", "SAME"))
	create("3", "Other")()
	storetest.Overlap(t, db, "tournaments", create("4", "Last"), create("5", "Extra"))
	kept, err := store.Strings(t.Context(), db, `SELECT lower(name) FROM tournaments ORDER BY id`)
	if err != nil {
		t.Fatal(err)
	}
	if len(kept) != MaxOpen || kept[0] != "same" || kept[1] != "other" {
		t.Errorf("got %q", kept)
	}
}
