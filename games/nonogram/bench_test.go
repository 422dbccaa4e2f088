package nonogram

import (
	"fmt"
	"testing"
)

// BenchmarkGenerate also reports how intricate the puzzles are, as the runs in an average line.
func BenchmarkGenerate(b *testing.B) {
	for _, size := range []Size{{10, 10}, {20, 20}, {30, 30}, {5, 20}} {
		b.Run(fmt.Sprintf("%dx%d", size.Width, size.Height), func(b *testing.B) {
			var seed uint64
			var runs, lines int
			for b.Loop() {
				seed++
				puzzle, err := Generate(size, seed)
				if err != nil {
					b.Fatal(err)
				}
				for _, clue := range puzzle.Clues.All() {
					runs, lines = runs+len(clue), lines+1
				}
			}
			b.ReportMetric(float64(runs)/float64(lines), "runs/line")
		})
	}
}
