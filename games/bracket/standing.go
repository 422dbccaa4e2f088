package bracket

import "slices"

// Steps returns what Start needs to restore the tournament.
func (t *Tournament) Steps() []Step { return slices.Clone(t.steps) }

// Size is the number of places in the first round, byes included.
func (t *Tournament) Size() int { return len(t.matches) }

// Rounds is the number of rounds, including the final.
func (t *Tournament) Rounds() int { return Rounds(t.Size()) }

// HasThirdPlace reports whether the losers of the semi-finals meet.
func (t *Tournament) HasThirdPlace() bool { return t.thirdPlace }

// Match returns the match with a number, which must be below Size.
func (t *Tournament) Match(number int) Match { return t.matches[number] }

// Matches lists every match but the byes, round by round from the top. The final is the last.
func (t *Tournament) Matches() []Match {
	all := make([]Match, 0, t.entrants)
	for first := t.Size() / 2; first >= Final; first /= 2 {
		if first == Final && t.thirdPlace {
			all = append(all, t.matches[ThirdPlace])
		}
		for _, m := range t.matches[first : 2*first] {
			if m.Status != Skipped {
				all = append(all, m)
			}
		}
	}
	return all
}

// Open lists the matches that are ready to be played, in the order of Matches.
func (t *Tournament) Open() []Match {
	return slices.DeleteFunc(t.Matches(), func(m Match) bool { return m.Status != Open })
}

// Latest returns the last match that an entrant has reached.
func (t *Tournament) Latest(seed int) Match { return t.matches[t.reached[seed]] }

// Next returns the match that an entrant has still to play, whether or not their opponent is known.
// It reports false if the entrant has no match left.
func (t *Tournament) Next(seed int) (Match, bool) {
	if seed < 1 || seed > t.entrants {
		return Match{}, false
	}
	latest := t.Latest(seed)
	if t.withdrew[seed] || latest.Decided() {
		return Match{}, false
	}
	return latest, true
}

// Withdrew reports whether an entrant has forfeited.
func (t *Tournament) Withdrew(seed int) bool { return seed > 0 && t.withdrew[seed] }

// Champion returns the seed that won the final, or Undecided.
func (t *Tournament) Champion() int { return t.matches[Final].Winner }

// Finished reports whether every match is over. The third-place match may be played after the final.
func (t *Tournament) Finished() bool {
	return t.matches[Final].Decided() && (!t.thirdPlace || t.matches[ThirdPlace].Decided())
}

// Place is where an entrant finished, or 0 if that is still to be decided.
// The losers of a round share a place, so all who lose a quarter-final are 5th.
func (t *Tournament) Place(seed int) int {
	m := t.Latest(seed)
	switch {
	case !m.Decided():
		return 0
	case m.Number == ThirdPlace && m.Winner == m.Opponent(seed):
		return 4
	case m.Number == ThirdPlace:
		return 3
	case m.Winner == seed:
		return 1
	}
	winnersOfRound := t.Size() >> m.Round
	return winnersOfRound + 1
}
