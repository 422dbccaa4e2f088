package bracket

import "recess/games/bracket/swiss"

// swissSystem is the rules of a league in which each round pairs equal scores. Package swiss finds the pairs.
type swissSystem struct{}

// HasRoundsToPair reports whether a Swiss round is still to be paired, so that a late entrant would get a game.
func (t *Tournament) HasRoundsToPair() bool {
	return t.RoundsPaired() < t.settings.SwissRounds && !t.Finished()
}

// RoundsPaired counts the Swiss rounds that have been paired.
func (t *Tournament) RoundsPaired() int { return len(t.record.Pairings) }

// layOut restores the rounds that have been paired, or else pairs the first.
func (s swissSystem) layOut(t *Tournament) {
	for i, seeds := range t.record.Pairings {
		addLeagueRound(t, i+1, seeds)
	}
	if t.RoundsPaired() == 0 {
		s.pairNextRound(t)
	}
}

// advance pairs the next round when the last result is in.
func (s swissSystem) advance(t *Tournament, _ Match) {
	if t.undecided == 0 && t.RoundsPaired() < t.settings.SwissRounds {
		s.pairNextRound(t)
	}
}

// pairNextRound pairs all who have not withdrawn. If there are not two of them, the tournament ends early.
func (swissSystem) pairNextRound(t *Tournament) {
	ranked := make([]swiss.Player, 0, t.Entrants())
	for _, s := range t.Standings() {
		if !t.Withdrew(s.Seed) {
			player := swiss.Player{Seed: s.Seed, Points: int(s.Points), Met: t.opponentsOf(s.Seed), Byes: s.Byes}
			ranked = append(ranked, player)
		}
	}
	if len(ranked) < MinEntrants {
		return
	}
	round := t.RoundsPaired() + 1
	seeds := swiss.Pair(ranked, t.settings.SwissRounds-round)
	t.record.Pairings = append(t.record.Pairings, seeds)
	addLeagueRound(t, round, seeds)
}

func (t *Tournament) opponentsOf(seed int) []int {
	opponents := make([]int, 0, len(t.entrants[seed].matches))
	for _, number := range t.entrants[seed].matches {
		if opponent := t.matches[number].Opponent(seed); opponent != Bye {
			opponents = append(opponents, opponent)
		}
	}
	return opponents
}

// rank breaks a tie by the points of an entrant's opponents, which chess calls the Buchholz score.
// An opponent counts once the match has a result.
func (swissSystem) rank(t *Tournament, standings []Standing) {
	for seed := range standings {
		standings[seed].Points = standings[seed].pointsEarned()
	}
	for _, m := range t.matches {
		if m.Decided() {
			for _, seed := range m.Seeds {
				standings[seed].TieBreak += standings[m.Opponent(seed)].Points
			}
		}
	}
	placeByPoints(standings)
}

func (swissSystem) roundName(m Match) string { return leagueRoundName(m) }
