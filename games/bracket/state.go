package bracket

import "slices"

// Settings returns the tournament's settings, with the count of Swiss rounds filled in.
func (t *Tournament) Settings() Settings { return t.settings }

// Record returns what Start needs to restore the tournament.
func (t *Tournament) Record() Record {
	return Record{Steps: t.Steps(), Pairings: slices.Clone(t.record.Pairings)}
}

// Steps lists what has been reported, the oldest first.
func (t *Tournament) Steps() []Step { return slices.Clone(t.record.Steps) }

// Entrants counts the entrants, including those who have withdrawn.
func (t *Tournament) Entrants() int { return len(t.entrants) - 1 }

func (t *Tournament) hasSeed(seed int) bool { return seed >= 1 && seed <= t.Entrants() }

// Rounds is how many rounds the tournament has. See Settings.Rounds.
func (t *Tournament) Rounds() int { return t.settings.Rounds(t.Entrants()) }

// RoundName names a match's round, such as "Round 2", "Semi-final" or "Losers' round 3".
func (t *Tournament) RoundName(m Match) string { return t.rules.roundName(m) }

// HasMatch reports whether some match has a number. Matches are added as play goes on, and an undo can remove them.
func (t *Tournament) HasMatch(number int) bool { return number >= 0 && number < len(t.matches) }

// Match returns the match with a number, for which HasMatch must be true.
func (t *Tournament) Match(number int) Match { return t.matches[number] }

// Matches lists every match but the byes, round by round. A losers' bracket follows the winners' bracket.
func (t *Tournament) Matches() []Match {
	return t.matchesWhere(func(m Match) bool { return m.Status != Skipped })
}

// Open lists the matches that are ready to be played, in the order of Matches. Nobody is in two of them.
func (t *Tournament) Open() []Match {
	return t.matchesWhere(func(m Match) bool { return m.Status == Open })
}

func (t *Tournament) matchesWhere(isWanted func(Match) bool) (wanted []Match) {
	for _, number := range t.listed {
		if isWanted(t.matches[number]) {
			wanted = append(wanted, t.matches[number])
		}
	}
	return wanted
}

// MatchesOf lists the matches that an entrant has reached, in order, with their byes.
func (t *Tournament) MatchesOf(seed int) []Match {
	if !t.hasSeed(seed) {
		return nil
	}
	all := make([]Match, len(t.entrants[seed].matches))
	for i, number := range t.entrants[seed].matches {
		all[i] = t.matches[number]
	}
	return all
}

// Meetings lists the matches between two entrants, in order.
func (t *Tournament) Meetings(a, b int) []Match {
	return slices.DeleteFunc(t.MatchesOf(a), func(m Match) bool { return a == b || !m.Has(b) })
}

// Next returns the first match that an entrant has still to play, whether or not it is ready.
// It reports false if there is none, though a later Swiss round may bring one.
func (t *Tournament) Next(seed int) (Match, bool) {
	if !t.hasSeed(seed) {
		return Match{}, false
	}
	number := t.firstToPlay(seed)
	if number == NoMatch || t.hasGivenUp(seed, number) {
		return Match{}, false
	}
	return t.matches[number], true
}

// Latest returns an entrant's next match, or else the last that they reached, which may be a bye.
// For a late entrant who has yet to be paired, its Number is NoMatch.
func (t *Tournament) Latest(seed int) Match {
	if next, hasMatch := t.Next(seed); hasMatch {
		return next
	}
	if reached := t.entrants[seed].matches; len(reached) > 0 {
		return t.matches[reached[len(reached)-1]]
	}
	return Match{Number: NoMatch}
}

// IsStillIn reports whether an entrant has a match to play, now or in a round that has yet to be paired.
func (t *Tournament) IsStillIn(seed int) bool {
	_, hasMatch := t.Next(seed)
	return hasMatch || t.hasSeed(seed) && !t.Withdrew(seed) && t.HasRoundsToPair()
}

// Withdrew reports whether an entrant has forfeited.
func (t *Tournament) Withdrew(seed int) bool { return seed > 0 && t.entrants[seed].withdrew }

// Progress counts the matches that have a result, and those that still need one. Byes are in neither count.
func (t *Tournament) Progress() (decided, undecided int) { return len(t.decided), t.undecided }

// Finished reports whether every match is over, and no more will come.
func (t *Tournament) Finished() bool { return t.undecided == 0 }

// LatestResults lists up to a count of decided matches, the latest first.
func (t *Tournament) LatestResults(count int) []Match {
	var latest []Match
	for _, number := range slices.Backward(t.decided[max(len(t.decided)-count, 0):]) {
		latest = append(latest, t.matches[number])
	}
	return latest
}
