package tournaments

import (
	"slices"
	"time"

	"recess/games/bracket"
)

// repeatWindow is how long after a change a command that names the same entrant may be an accidental repeat.
const repeatWindow = time.Minute

// recent is what has happened within the repeatWindow. It is saved with the results.
type recent struct {
	Results []decision `json:"results,omitempty"`
	// Removal is when a forfeit last took an entrant out before the start.
	Removal time.Time `json:"removal,omitzero"`
}

// decision records when a match got its result.
type decision struct {
	Match int       `json:"match"`
	At    time.Time `json:"at"`
}

// addResults records that some matches were decided now, and drops the results older than repeatWindow.
// It keeps one time for each match, however often the match is undone and reported again.
func (r *recent) addResults(decided []bracket.Match) {
	r.Results = slices.DeleteFunc(r.Results, func(d decision) bool {
		isDecidedAgain := slices.ContainsFunc(decided, func(m bracket.Match) bool { return m.Number == d.Match })
		return isDecidedAgain || time.Since(d.At) >= repeatWindow
	})
	for _, m := range decided {
		r.Results = append(r.Results, decision{Match: m.Number, At: time.Now().UTC()})
	}
}

// JustPlayed finds an entrant's latest match that got its result under a minute ago, and still has it.
func (t Tournament) JustPlayed(seed int) (m bracket.Match, found bool) {
	for _, d := range slices.Backward(t.recent.Results) {
		if !t.Bracket.HasMatch(d.Match) {
			continue
		}
		if m := t.Bracket.Match(d.Match); m.Decided() && m.Has(seed) && time.Since(d.At) < repeatWindow {
			return m, true
		}
	}
	return bracket.Match{}, false
}

// JustLostAnEntrant reports whether a forfeit removed an entrant under a minute ago, and so moved the seeds.
func (t Tournament) JustLostAnEntrant() bool {
	return t.Stage == Entering && time.Since(t.recent.Removal) < repeatWindow
}

// JustPaired reports whether a step was the last, and so led to the last Swiss pairings, under a minute ago.
func (t Tournament) JustPaired(step bracket.Step) bool {
	steps := t.Bracket.Steps()
	m, justPlayed := t.JustPlayed(step.Seed)
	return justPlayed && m.Number == step.Match && steps[len(steps)-1].Is(step)
}
