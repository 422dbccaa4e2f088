package bot

import (
	"context"
	"strconv"
	"testing"
)

func TestNothingIsKeptForEachInteraction(t *testing.T) {
	recent, err := newRecentActivity(5)
	if err != nil {
		t.Fatal(err)
	}
	var locks keyedLock
	var edits editor
	view := func(context.Context) (Message, error) { return Message{}, nil }
	for i := range 3 * maxRemembered {
		id := strconv.Itoa(i)
		if recent.isRepeat(id) || !recent.isRepeat(id) || !recent.allow(id) {
			t.Fatalf("interaction %d was misjudged", i)
		}
		oldest := strconv.Itoa(max(i+1-maxRemembered, 0))
		if !recent.isRepeat(oldest) {
			t.Fatalf("interaction %s was forgotten by %d", oldest, i)
		}
		unlock, _ := locks.lock(t.Context(), id)
		unlock()
		_ = edits.run(edits.request(id, view, true), 0, func(View) error { return nil })
	}
	if recent.interactions.Len() > maxRemembered || recent.users.Len() > maxRemembered {
		t.Errorf("kept %d interactions and %d users", recent.interactions.Len(), recent.users.Len())
	}
	if len(locks.byKey) != 0 || len(edits.newest) != 0 {
		t.Errorf("kept %d locks and %d edits", len(locks.byKey), len(edits.newest))
	}
}
