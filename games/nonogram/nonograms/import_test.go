package nonograms

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/semaphore"

	"recess/games/nonogram"
	"recess/games/nonogram/nonfile"
	"recess/internal/textfile"
)

func fileOf(t *testing.T, rows ...string) []byte {
	t.Helper()
	picture, err := nonogram.ReadGrid(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return nonfile.File{Clues: picture.Clues()}.Bytes()
}

// tooHardFile returns the clues of random noise, which are far too hard for the search.
func tooHardFile(t *testing.T) []byte {
	t.Helper()
	random, rows := rand.New(rand.NewPCG(1, 2)), make([]string, 60)
	for i := range 60 * 60 {
		rows[i/60] += string("001"[random.IntN(3)])
	}
	return fileOf(t, rows...)
}

func wantRefusal(t *testing.T, err error, reason string) {
	t.Helper()
	if !errors.As(err, new(*textfile.Error)) || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want a refusal with %q", err, reason)
	}
}

func TestASearchThatRunsOutOfTimeSaysSoAndFreesItsPlace(t *testing.T) {
	s := newStore(t)
	if s.limits.fullSearch != 2*time.Second {
		t.Errorf("a search gets %v, and the manual promises 2 s", s.limits.fullSearch)
	}
	s.searches, s.limits = semaphore.NewWeighted(1), searchLimits{queueWait: time.Second}
	for range 2 {
		_, err := s.Import(t.Context(), tooHardFile(t))
		wantRefusal(t, err, "needs guessing, and could not be checked")
	}
}

func TestOnlyHardPuzzlesWaitForASearch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		busy := newStore(t)
		busy.searches = semaphore.NewWeighted(0)
		if _, err := busy.Import(t.Context(), fileOf(t, "0100", "1100", "0011", "1001")); err != nil {
			t.Error(err)
		}
		_, err := busy.Import(t.Context(), fileOf(t, "10", "01"))
		wantRefusal(t, err, "several solutions")

		busy.limits.quickSearch = 0
		_, err = busy.Import(t.Context(), tooHardFile(t))
		wantRefusal(t, err, "other hard puzzles are being checked")
	})
}
