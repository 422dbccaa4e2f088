package bracket

import "slices"

// LastWin returns the step behind an entrant's latest win, which may be their opponent's forfeit. A bye is no win.
func (t *Tournament) LastWin(seed int) (step Step, found bool) {
	for _, m := range slices.Backward(t.Matches()) {
		switch {
		case m.Winner != seed:
		case m.Status == Forfeited:
			return t.Withdrawal(m.Loser())
		default:
			return Step{Match: m.Number, Seed: seed}, true
		}
	}
	return Step{}, false
}

// Withdrawal returns the step by which an entrant forfeited.
func (t *Tournament) Withdrawal(seed int) (step Step, found bool) {
	if i := slices.IndexFunc(t.steps, func(s Step) bool { return s.Forfeit && s.Seed == seed }); i >= 0 {
		return t.steps[i], true
	}
	return Step{}, false
}

// Undone is what goes when a step is taken back.
type Undone struct {
	// Results are as they were, in the order of Matches.
	Results []Match
	// Reinstated are the entrants whose forfeits go.
	Reinstated []int
}

// Without returns the tournament as if a step had never been reported. It replays
// the others from the start, and those that depended on that one are no longer possible.
func (t *Tournament) Without(unwanted Step) (*Tournament, Undone) {
	after := start(t.entrants, t.thirdPlace)
	var undone Undone
	for _, step := range t.steps {
		if kept := step != unwanted && after.apply(step); !kept && step.Forfeit {
			undone.Reinstated = append(undone.Reinstated, step.Seed)
		}
	}
	undone.Results = slices.DeleteFunc(t.Matches(), func(m Match) bool { return !m.Decided() || m == after.matches[m.Number] })
	return after, undone
}
