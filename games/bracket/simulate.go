package bracket

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Outlook is what a format would be like for some entrants.
type Outlook struct {
	// Matches and Rounds leave out the replay of a final.
	Matches, Rounds int
	MayReplayFinal  bool
	// FewestGames is the fewest that anyone played in any run.
	FewestGames int
	// BestWins is the share of the runs that the best entrant won. A first place that two share counts as a half.
	BestWins float64
}

// skillSpread is the standard deviation of the entrants' skills, as Elo ratings.
// A class has both experts and beginners, so it is wider than a chess club's.
const skillSpread = 400

// strengths returns how strong each entrant is, the best first. Their ratings are spaced evenly under a bell
// curve, and, by Elo's formula, 400 more make an entrant ten times as strong.
func strengths(entrants int) []float64 {
	all := make([]float64, entrants)
	for i := range all {
		shareBelow := 1 - (float64(i)+0.5)/float64(entrants)
		rating := skillSpread * math.Sqrt2 * math.Erfinv(2*shareBelow-1)
		all[i] = math.Pow(10, rating/400)
	}
	return all
}

func chanceOfBeating(strength, opponent float64) float64 { return strength / (strength + opponent) }

// ChanceOfBestOverSecond is how often, in Simulate, the best entrant beats the second best.
func ChanceOfBestOverSecond(entrants int) float64 {
	all := strengths(entrants)
	return chanceOfBeating(all[0], all[1])
}

// Simulate plays a tournament many times, by the real rules. Each run seeds the entrants at random,
// as the order of joining does. It fails as Start does.
func Simulate(settings Settings, entrants, runs int, random *rand.Rand) (Outlook, error) {
	outlook := Outlook{Matches: math.MaxInt, Rounds: settings.Rounds(entrants), FewestGames: math.MaxInt}
	bySeed := strengths(entrants)
	best := bySeed[0]
	for range runs {
		t, err := Start(settings, entrants, Record{})
		if err != nil {
			return Outlook{}, err
		}
		random.Shuffle(entrants, func(i, j int) { bySeed[i], bySeed[j] = bySeed[j], bySeed[i] })
		t.playOut(bySeed, random)

		standings, champions := t.StandingsBySeed()[1:], 0
		for _, standing := range standings {
			outlook.FewestGames = min(outlook.FewestGames, standing.Played())
			if standing.Place == 1 {
				champions++
			}
		}
		if standings[slices.Index(bySeed, best)].Place == 1 {
			outlook.BestWins += 1 / float64(champions) / float64(runs)
		}
		outlook.Matches = min(outlook.Matches, len(t.decided))
		outlook.MayReplayFinal = outlook.MayReplayFinal || len(t.GrandFinals()) > 1
	}
	return outlook, nil
}

// playOut plays every match. The strengths are in the order of the seeds.
func (t *Tournament) playOut(strengths []float64, random *rand.Rand) {
	// A match is listed after those that lead to it, so one pass plays them all. The list grows on the way.
	for i := 0; i < len(t.listed); i++ {
		m := t.matches[t.listed[i]]
		if !m.IsPlayable() {
			continue
		}
		winner := m.Seeds[1]
		if random.Float64() < chanceOfBeating(strengths[m.Seeds[0]-1], strengths[m.Seeds[1]-1]) {
			winner = m.Seeds[0]
		}
		t.decide(m.Number, Played, winner, "")
	}
}
