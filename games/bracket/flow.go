package bracket

// This file has how a match goes from Waiting to over, which is the same in every format.

// addMatch adds a match whose entrants are still to come, and returns its number.
func (t *Tournament) addMatch(round int) int {
	number := len(t.matches)
	t.matches = append(t.matches, Match{Number: number, Round: round})
	t.listed = append(t.listed, number)
	t.undecided++
	return number
}

// placeSeed puts a seed or a Bye on the upper (0) or the lower (1) side of a match.
func (t *Tournament) placeSeed(seed, number, side int) {
	t.matches[number].Seeds[side] = seed
	if seed != Bye {
		t.entrants[seed].matches = append(t.entrants[seed].matches, number)
	}
	t.updateStatus(number)
}

// updateStatus opens a match once both its entrants are free to play it, or settles a match that needs no play.
func (t *Tournament) updateStatus(number int) {
	m := &t.matches[number]
	upper, lower := m.Seeds[0], m.Seeds[1]
	switch {
	case m.Decided() || m.Winner != Undecided:
		return
	case upper == Bye || lower == Bye:
		t.skip(number)
	case !m.IsPaired():
		return
	case t.hasGivenUp(upper, number) && t.hasGivenUp(lower, number):
		t.decide(number, Forfeited, Undecided, "")
	case t.hasGivenUp(upper, number):
		t.decide(number, Forfeited, lower, "")
	case t.hasGivenUp(lower, number):
		t.decide(number, Forfeited, upper, "")
	case t.firstToPlay(upper) == number && t.firstToPlay(lower) == number:
		m.Status = Open
	}
}

// skip settles a match that has a bye. Whoever is on the other side goes through, as soon as they are known.
func (t *Tournament) skip(number int) {
	m := &t.matches[number]
	if m.Status != Skipped {
		m.Status = Skipped
		t.undecided--
	}
	if m.Winner = m.Opponent(Bye); m.Winner != Undecided {
		t.rules.advance(t, *m)
	}
}

// decide gives a match its result, and opens the matches that waited for it.
func (t *Tournament) decide(number int, status Status, winner int, score Score) {
	m := &t.matches[number]
	m.Status, m.Winner, m.Score = status, winner, score
	t.decided = append(t.decided, number)
	t.undecided--
	over := *m // advance may add matches, which moves them all
	t.rules.advance(t, over)
	for _, seed := range over.Seeds {
		if next := t.firstToPlay(seed); next != NoMatch {
			t.updateStatus(next)
		}
	}
}

// firstToPlay returns the number of an entrant's first match that is not over, or NoMatch.
func (t *Tournament) firstToPlay(seed int) int {
	for _, number := range t.entrants[seed].matches {
		if !t.matches[number].isOver() {
			return number
		}
	}
	return NoMatch
}
