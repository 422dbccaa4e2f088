package nonogramcmd

import "testing"

func TestAStoredPuzzleThatItsSeedDoesNotGiveGetsNoNumbers(t *testing.T) {
	for _, side := range []int{2, 5} {
		board := blackSquare(t, side)
		board.Seed = new(int64(1))
		if got := explainOrigin(board); got != generatorMethod {
			t.Errorf("side %d: got %q", side, got)
		}
	}
}
