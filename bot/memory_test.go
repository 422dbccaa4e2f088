package bot

import (
	"context"
	"strconv"
	"testing"
)

func TestNothingIsKeptForEachInteraction(t *testing.T) {
	r, err := newRecent(5)
	if err != nil {
		t.Fatal(err)
	}
	var locks queues
	var edits editor
	for i := range 3 * remembered {
		id := strconv.Itoa(i)
		if r.repeated(id) || !r.repeated(id) || !r.allow(id) {
			t.Fatalf("interaction %d was misjudged", i)
		}
		if earlier := strconv.Itoa(max(i-remembered, 0)); !r.repeated(earlier) {
			t.Fatalf("interaction %s was forgotten by %d", earlier, i)
		}
		done, _ := locks.take(t.Context(), id)
		done()
		_ = edits.run(edits.ask(id, func(context.Context) (Message, error) { return Message{}, nil }, true), 0, func(View) error { return nil })
	}
	if len(r.newer)+len(r.older) > 2*remembered || r.users.Len() > remembered || len(locks.byKey)+len(edits.newest) != 0 {
		t.Errorf("kept %d interactions, %d users, %d locks and %d edits", len(r.newer)+len(r.older), r.users.Len(), len(locks.byKey), len(edits.newest))
	}
}
