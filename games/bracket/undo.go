package bracket

import "slices"

// Is reports whether two steps are the same entrant's result, or forfeit, at the same match.
// A tournament has at most one such step, whatever its score.
func (s Step) Is(other Step) bool {
	return s.Match == other.Match && s.Seed == other.Seed && s.Forfeit == other.Forfeit
}

// WinsAndDraws lists the matches that an entrant won or drew, the last to be decided first.
// In a league, that need not be the order of the rounds. A bye is no win.
func (t *Tournament) WinsAndDraws(seed int) (matches []Match) {
	for _, number := range slices.Backward(t.decided) {
		if m := t.matches[number]; m.Has(seed) && m.PointsOf(seed) > 0 {
			matches = append(matches, m)
		}
	}
	return matches
}

// LastWin returns the step behind the first of an entrant's WinsAndDraws.
func (t *Tournament) LastWin(seed int) (step Step, found bool) {
	if matches := t.WinsAndDraws(seed); len(matches) > 0 {
		return t.StepBehind(matches[0])
	}
	return Step{}, false
}

// StepBehind returns the step that gave a match its result, which may be the loser's forfeit at an earlier match.
func (t *Tournament) StepBehind(m Match) (step Step, found bool) {
	if m.Status == Forfeited {
		return t.Withdrawal(m.Opponent(goesThrough(m)))
	}
	return t.lastStepWhere(func(s Step) bool { return s.Match == m.Number && !s.Forfeit })
}

// Withdrawal returns the step by which an entrant forfeited.
func (t *Tournament) Withdrawal(seed int) (step Step, found bool) {
	return t.lastStepWhere(func(s Step) bool { return s.Forfeit && s.Seed == seed })
}

func (t *Tournament) lastStepWhere(isWanted func(Step) bool) (Step, bool) {
	for _, step := range slices.Backward(t.record.Steps) {
		if isWanted(step) {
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
	// UnpairedRound is the Swiss round whose pairings go, or 0.
	UnpairedRound int
}

// Without returns the tournament as if a step had never been reported. It replays the other
// steps from the start, and skips any that is no longer possible without the unwanted step.
//
// In a league, no result depends on another. So a wrong one can be put right at any time, and, as in chess,
// a Swiss round that is under way keeps its pairings.
func (t *Tournament) Without(unwanted Step) (*Tournament, Undone) {
	var undone Undone
	pairings := t.record.Pairings
	if t.ledToUnplayedRound(unwanted) {
		undone.UnpairedRound = len(pairings)
		pairings = pairings[:len(pairings)-1]
	}
	after, _ := newTournament(t.settings, t.Entrants(), pairings) // t has these settings, so they are valid
	for _, step := range t.record.Steps {
		replayed := !step.Is(unwanted) && after.apply(step)
		if !replayed && step.Forfeit {
			undone.Reinstated = append(undone.Reinstated, step.Seed)
		}
	}
	undone.Results = t.matchesWhere(func(m Match) bool {
		return m.Decided() && (!after.HasMatch(m.Number) || m != after.matches[m.Number])
	})
	return after, undone
}

// ledToUnplayedRound reports whether the last Swiss round was paired from a step, and has no result yet.
func (t *Tournament) ledToUnplayedRound(step Step) bool {
	lastRound := t.RoundsPaired()
	isReported := slices.ContainsFunc(t.record.Steps, step.Is)
	return isReported && t.HasMatch(step.Match) && t.matches[step.Match].Round < lastRound &&
		!slices.ContainsFunc(t.MatchesIn(lastRound), Match.Decided)
}
