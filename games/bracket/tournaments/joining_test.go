package tournaments

import (
	"fmt"
	"strings"
	"testing"

	"recess/internal/store/storetest"
)

func organiser() Actor { return Actor{GuildID: "1", UserID: "2"} }

// storeWithLobby returns a Store with the tournament "3", which has a roster and has not started.
func storeWithLobby(t testing.TB, entrants int) *Store {
	t.Helper()
	entries := make([]Listed, entrants)
	for i := range entries {
		entries[i].name = fmt.Sprint("Lovelace, Ada ", i)
	}
	s := NewStore(storetest.Open(t, storetest.URL(t)))
	if _, err := s.Create(t.Context(), organiser(), "3", "Cup", single(false), entries); err != nil {
		t.Fatal(err)
	}
	return s
}

func joinAndLeave(t testing.TB, s *Store) error {
	// The first name makes a new entrant, and the second asks for a listed place.
	for _, name := range []string{"Bob", "Ada 1 Lovelace"} {
		member := Actor{GuildID: "1", UserID: "4", Username: "bob", DisplayName: name}
		if _, err := s.Join(t.Context(), member, "3"); err != nil {
			return err
		}
		if _, err := s.Leave(t.Context(), member, "3"); err != nil {
			return err
		}
	}
	return nil
}

func TestAJoinTakesNoMoreWorkInALargeLobby(t *testing.T) {
	work := func(entrants int) uint64 {
		s := storeWithLobby(t, entrants)
		return countAllocations(t, func() error { return joinAndLeave(t, s) })
	}
	if small, large := work(2), work(1000); large > 2*small {
		t.Errorf("it took %d allocations among 2 entrants, and %d among 1,000", small, large)
	}
}

func TestAJoinFindsNamesAndMembersByIndex(t *testing.T) {
	db := storetest.Open(t, storetest.MigratedFile(t))
	indexed := map[string]string{
		selectByUser:         "user_id=?",
		selectByName:         "name_key=?",
		selectByFoldedName:   "folded_key=?",
		selectByStudent:      "student_number=?",
		selectAnyStudent:     "student_number>?",
		selectRequestByUser:  "user_id=?",
		deleteRequestByUser:  "user_id=?",
		deleteRequestsByName: "place_key=?",
	}
	for query, column := range indexed {
		plan := storetest.Plan(t, db, query, "3", "ada")
		if !strings.Contains(plan, column) || !strings.Contains(plan, "tournament_id=?") {
			t.Errorf("the plan for %s is:\n%s", column, plan)
		}
	}
}

func BenchmarkLobby(b *testing.B) {
	for _, entrants := range []int{2, 1000} {
		s := storeWithLobby(b, entrants)
		b.Run(fmt.Sprint("join-and-leave/", entrants), func(b *testing.B) {
			for b.Loop() {
				if err := joinAndLeave(b, s); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprint("shuffle/", entrants), func(b *testing.B) {
			for b.Loop() {
				if _, _, err := s.Shuffle(b.Context(), organiser(), "3", 1); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
