package tournaments

import (
	"slices"
	"time"

	"recess/games/bracket"
)

// repeatWindow is how long after a change a command that names the same entrant may be a repeat of it.
const repeatWindow = time.Minute

// recent is what has happened within the repeatWindow. It is saved with the results.
type recent struct {
	Results []decision `json:"results,omitempty"`
	// Removal is when a forfeit last took an entrant out before the start.
	Removal time.Time `json:"removal,omitzero"`
}

type decision struct {
	Match int       `json:"match"`
	At    time.Time `json:"at"`
}

// note keeps one time for each match, however often it is undone and reported again.
func (r *recent) note(decided []bracket.Match) {
	r.Results = slices.DeleteFunc(r.Results, func(d decision) bool {
		return time.Since(d.At) >= repeatWindow || slices.ContainsFunc(decided, func(m bracket.Match) bool { return m.Number == d.Match })
	})
	for _, m := range decided {
		r.Results = append(r.Results, decision{Match: m.Number, At: time.Now().UTC()})
	}
}

// JustPlayed finds an entrant's latest match that was decided under a minute ago, and still is.
func (t Tournament) JustPlayed(seed int) (m bracket.Match, found bool) {
	for _, d := range slices.Backward(t.recent.Results) {
		if m := t.Bracket.Match(d.Match); m.Decided() && m.Has(seed) && time.Since(d.At) < repeatWindow {
			return m, true
		}
	}
	return bracket.Match{}, false
}

// JustLostAnEntrant reports whether a forfeit took one out under a minute ago, and so moved the seeds.
func (t Tournament) JustLostAnEntrant() bool {
	return t.Stage == Entering && time.Since(t.recent.Removal) < repeatWindow
}
