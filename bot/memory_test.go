package bot

import (
	"strconv"
	"testing"
)

func TestNothingIsKeptForEachInteraction(t *testing.T) {
	r, err := newRecent(5)
	if err != nil {
		t.Fatal(err)
	}
	var locks messageLocks
	for i := range 3 * remembered {
		id := strconv.Itoa(i)
		if r.repeated(id) || !r.repeated(id) || !r.allow(id) {
			t.Fatalf("interaction %d was misjudged", i)
		}
		locks.lock(id)()
	}
	if r.interactions.Len() > remembered || r.users.Len() > remembered || len(locks.last) != 0 {
		t.Errorf("kept %d interactions, %d users and %d locks", r.interactions.Len(), r.users.Len(), len(locks.last))
	}
}
