package bracket

// roundRobin is the rules of a league in which everyone meets everyone once.
type roundRobin struct{}

// layOut uses the circle method. The entrants sit round a long table, and each plays whoever is opposite.
// After a round, everyone but seed 1 moves one seat along. With an odd count, one seat is empty.
// Stored steps name these matches by number, so the order must not change.
func (roundRobin) layOut(t *Tournament) {
	seats := t.Rounds() + 1
	for round := 1; round <= t.Rounds(); round++ {
		seedAt := func(seat int) int {
			if seat == 0 {
				return 1
			}
			return 2 + (seat+seats-1-round)%(seats-1)
		}
		var playing, sittingOut []int
		for seat := range seats / 2 {
			a, b := seedAt(seat), seedAt(seats-1-seat)
			if max(a, b) > t.Entrants() {
				sittingOut = []int{min(a, b)}
			} else {
				playing = append(playing, min(a, b), max(a, b))
			}
		}
		addLeagueRound(t, round, append(playing, sittingOut...))
	}
}

// advance has nothing to do, since every match is paired from the start.
func (roundRobin) advance(*Tournament, Match) {}

// rank breaks a tie by the points from the games among those who are tied.
// Everyone sits out equally often, so that is no bye, and earns nothing.
func (roundRobin) rank(t *Tournament, standings []Standing) {
	for seed := range standings {
		standings[seed].Byes = 0
		standings[seed].Points = standings[seed].pointsEarned()
	}
	for _, m := range t.matches {
		if m.Decided() && standings[m.Seeds[0]].Points == standings[m.Seeds[1]].Points {
			for _, seed := range m.Seeds {
				standings[seed].TieBreak += m.PointsOf(seed)
			}
		}
	}
	placeByPoints(standings)
}

func (roundRobin) roundName(m Match) string { return leagueRoundName(m) }
