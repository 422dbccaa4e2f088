package bracket

import "slices"

// LastWin returns the step behind an entrant's latest win, which may be their opponent's forfeit.
// A bye is not a win.
func (t *Tournament) LastWin(seed int) (step Step, found bool) {
	for _, m := range slices.Backward(t.Matches()) {
		if m.Winner != seed {
			continue
		}
		if m.Status == Forfeited {
			return t.Withdrawal(m.Loser())
		}
		return Step{Match: m.Number, Seed: seed}, true
	}
	return Step{}, false
}

// Withdrawal returns the step by which an entrant forfeited.
func (t *Tournament) Withdrawal(seed int) (step Step, found bool) {
	for _, step := range t.steps {
		if step.Forfeit && step.Seed == seed {
			return step, true
		}
	}
	return Step{}, false
}

// Undone is what a tournament loses when a step is taken back.
type Undone struct {
	// Results are the matches that lose their results, as they were before, in the order of Matches.
	Results []Match
	// Reinstated are the entrants whose forfeits are cancelled.
	Reinstated []int
}

// Without returns the tournament as if a step had never been reported. It replays the other
// steps from the start, and skips any that is no longer possible without the unwanted step.
func (t *Tournament) Without(unwanted Step) (*Tournament, Undone) {
	after := newTournament(t.entrants, t.thirdPlace)
	var undone Undone
	for _, step := range t.steps {
		replayed := false
		if step != unwanted {
			replayed = after.apply(step)
		}
		if !replayed && step.Forfeit {
			undone.Reinstated = append(undone.Reinstated, step.Seed)
		}
	}
	for _, m := range t.Matches() {
		if m.Decided() && m != after.matches[m.Number] {
			undone.Results = append(undone.Results, m)
		}
	}
	return after, undone
}
