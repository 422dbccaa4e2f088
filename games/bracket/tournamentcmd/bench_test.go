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
	startWithRoster(room, rosterOf(names...))
	// With no public board to redraw, and no drawing to reuse, each answer is measured alone.
	forgetBoards := func() {
		const statement = `UPDATE tournaments SET messages = '[]', revision = revision + 1`
		if _, err := room.DB().ExecContext(b.Context(), statement); err != nil {
			b.Fatal(err)
		}
	}
	forgetBoards()
	measure := func(stage string, opponent int) {
		b.Run(stage+"/report", func(b *testing.B) {
			report := fmt.Sprint("/tournament report Müller-Lovelace, Augusta 1 · against #", opponent)
			for b.Loop() {
				want(b, len(ta.Type(report).Files), 1)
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
				b.StopTimer()
				forgetBoards()
				b.StartTimer()
				svg := ta.Type("/tournament show private:true").Files[1].Data
				b.ReportMetric(float64(len(svg)/1024), "KiB-of-SVG")
			}
		})
	}
	measure("first", len(names))
	for left := len(names) / 2; left > 1; left /= 2 {
		for seed := range left {
			ta.Type(fmt.Sprintf("/tournament report #%d · against #%d", seed+1, 2*left-seed)).Shows(" beat ")
		}
	}
	measure("final", 2)
}
