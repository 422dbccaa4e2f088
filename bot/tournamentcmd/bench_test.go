package tournamentcmd_test

import (
	"fmt"
	"testing"

	"recess/bot/bottest"
)

// BenchmarkEvent answers for 1,024 entrants through the whole bot, at the first match and at the last.
func BenchmarkEvent(b *testing.B) {
	room := bottest.New(b, bottest.Options{})
	ta, names := room.TA(), make([]string, 1024)
	for i := range names {
		names[i] = fmt.Sprintf(`"Müller-Lovelace, Augusta %d"`, i+1)
	}
	ofNames(room, file(names...))
	measure := func(stage string) {
		b.Run(stage+"/report", func(b *testing.B) {
			for b.Loop() {
				want(b, len(reports(room, "Müller-Lovelace, Augusta 1").Files), 1)
				b.StopTimer()
				ta.Type("/tournament undo").Shows("Undone")
				b.StartTimer()
			}
		})
		b.Run(stage+"/suggest", func(b *testing.B) {
			for b.Loop() {
				want(b, len(ta.Suggestions("/tournament report mü")) > 0, true)
			}
		})
		b.Run(stage+"/show", func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(ta.Type("/tournament show").Files[1].Data)>>10), "KiB-of-SVG")
			}
		})
	}
	measure("first")
	for left := len(names) / 2; left > 1; left /= 2 {
		for seed := range left {
			reports(room, fmt.Sprint("#", seed+1))
		}
	}
	measure("final")
}
