package tournamentcmd_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"recess/bot/bottest"
	"recess/games/bracket"
	"recess/internal/store"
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

// BenchmarkResult saves and answers a result through the whole bot, with 1,024 entrants and a score for every match.
// The result is the last but one of the event, or else the one that has the last Swiss round paired.
func BenchmarkResult(b *testing.B) {
	for _, event := range []struct {
		name     string
		settings bracket.Settings
		unplayed int // how many matches come after the measured one
	}{
		{"single", bracket.Settings{Format: bracket.Single}, 1},
		{"double", bracket.Settings{Format: bracket.Double}, 1},
		{"swiss", bracket.Settings{Format: bracket.Swiss}, 1},
		{"swiss, pairing round 10", bracket.Settings{Format: bracket.Swiss}, 512},
		{"swiss, pairing round 12", bracket.Settings{Format: bracket.Swiss, SwissRounds: 12}, 512},
	} {
		b.Run(event.name, func(b *testing.B) {
			room := bottest.New(b, bottest.Options{})
			startWithRoster(room, numberedRoster(bracket.MaxEntrants), "format:"+string(event.settings.Format))
			report := skipAhead(b, room, event.settings, event.unplayed)
			for b.Loop() {
				want(b, len(room.TA().Type(report).Shows(" beat ").Files), 1)
				b.StopTimer()
				room.TA().Type("/tournament undo").Shows("Undone")
				b.StartTimer()
			}
		})
	}
}

// skipAhead stores random results for all but the last matches, and returns the command that reports the next.
func skipAhead(b *testing.B, room *bottest.Room, settings bracket.Settings, unplayed int) (report string) {
	b.Helper()
	t, err := bracket.Start(settings, bracket.MaxEntrants, bracket.Record{})
	random := rand.New(rand.NewPCG(2027, 1))
	for err == nil && !t.Finished() {
		for _, m := range t.Open() {
			step := bracket.Step{Match: m.Number, Seed: m.Seeds[random.IntN(2)], Score: bracket.NewScore(3, 1)}
			err = errors.Join(err, t.Report(step))
		}
	}
	if err != nil {
		b.Fatal(err)
	}
	record := t.Record()
	next := record.Steps[len(record.Steps)-unplayed-1]
	m := t.Match(next.Match)
	record.Steps = record.Steps[:len(record.Steps)-unplayed-1]
	record.Pairings = record.Pairings[:min(len(record.Pairings), m.Round)]
	_, err = room.DB().ExecContext(b.Context(),
		`UPDATE tournaments SET messages = '[]', swiss_rounds = $1, progress = $2`,
		t.Settings().SwissRounds, store.AsJSON(&record))
	if err != nil {
		b.Fatal(err)
	}
	return room.TA().Completed(fmt.Sprintf("/tournament report #%d", next.Seed)) + " score:3-1"
}

// BenchmarkExplain simulates every format for a count of entrants that has not been asked about before.
func BenchmarkExplain(b *testing.B) {
	for _, entrants := range []int{16, 32, 300, 1024} {
		b.Run(fmt.Sprint(entrants), func(b *testing.B) {
			room := bottest.New(b, bottest.Options{})
			lobby := room.TA().Type("/tournament create Cup", numberedRoster(entrants))
			for b.Loop() {
				room.TA().Press(lobby, "Explain").Shows("Four formats")
				b.StopTimer()
				room.Restart()
				b.StartTimer()
			}
		})
	}
}
