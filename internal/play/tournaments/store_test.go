package tournaments

import (
	"errors"
	"testing"

	"recess/internal/store/storetest"
)

func TestATournamentIsOutOfReachOfAnotherServer(t *testing.T) {
	db := storetest.Open(t, storetest.URL(t))
	s := NewStore(db)
	if _, err := s.Create(t.Context(), Actor{GuildID: "1", UserID: "2"}, "3", "Cup", false, nil); err != nil {
		t.Fatal(err)
	}
	if _, err := s.Cancel(t.Context(), Actor{GuildID: "9", UserID: "2", IsTA: true}, "3"); !errors.Is(err, ErrNoTournament) {
		t.Errorf("cancelling from elsewhere: %v", err)
	}
	if found, err := s.Get(t.Context(), "1", "3"); err != nil || found.Name != "Cup" {
		t.Errorf("got %+v, %v", found, err)
	}
}
