package bracket

import "slices"

// Standing is how an entrant has done so far.
type Standing struct {
	Seed int
	// Place is the entrant's rank in a league. In a knockout it is where they finished, or 0 until that is decided.
	Place int
	// IsShared is set if others have the same place, or will have.
	IsShared bool
	// Wins and Losses include forfeits.
	Wins, Draws, Losses, Byes int
	// Points and TieBreak are for a league.
	Points, TieBreak Points
}

// Played counts the entrant's matches that have a result.
func (s Standing) Played() int { return s.Wins + s.Draws + s.Losses }

func (s Standing) pointsEarned() Points {
	return Points(s.Wins+s.Byes)*WinPoints + Points(s.Draws)*DrawPoints
}

// Standings lists every entrant by place, and then by seed. In a knockout, those who have no place yet
// come after the finalists.
func (t *Tournament) Standings() []Standing {
	bySeed := t.StandingsBySeed()
	seedsByPlace := make([][]int, len(bySeed))
	for _, s := range bySeed[1:] {
		seedsByPlace[s.Place] = append(seedsByPlace[s.Place], s.Seed)
	}
	all := make([]Standing, 0, t.Entrants())
	for _, seeds := range slices.Concat(seedsByPlace[1:3], seedsByPlace[:1], seedsByPlace[3:]) {
		for _, seed := range seeds {
			all = append(all, bySeed[seed])
		}
	}
	return all
}

// StandingOf returns one entrant's standing. It takes as long as Standings.
func (t *Tournament) StandingOf(seed int) Standing { return t.StandingsBySeed()[seed] }

// Champions lists the seeds in first place, once that is decided. Only a league can have more than one.
// A knockout's champion may be known before its third-place match.
func (t *Tournament) Champions() (seeds []int) {
	if t.settings.Format.IsLeague() && !t.Finished() {
		return nil
	}
	for _, standing := range t.StandingsBySeed() {
		if standing.Place == 1 {
			seeds = append(seeds, standing.Seed)
		}
	}
	return seeds
}

// StandingsBySeed returns every standing at the index of its seed, so the first is unused.
func (t *Tournament) StandingsBySeed() []Standing {
	standings := make([]Standing, len(t.entrants))
	for seed := range standings {
		standings[seed].Seed = seed
	}
	for _, m := range t.matches {
		for _, seed := range m.Seeds {
			if seed > 0 {
				standings[seed].count(m)
			}
		}
	}
	t.rules.rank(t, standings)
	return standings
}

func (s *Standing) count(m Match) {
	switch {
	case m.Status == Skipped:
		s.Byes++
	case m.Status == Drawn:
		s.Draws++
	case m.Winner == s.Seed:
		s.Wins++
	case m.Decided():
		s.Losses++
	}
}
