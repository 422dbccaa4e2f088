package tournamentcmd

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/bracket"
	"recess/internal/words"
)

const (
	// comparisonsKept lets a class that presses Explain together share one simulation.
	comparisonsKept = 64
	// The runs of each format share a budget of entrants, so that a simulation takes about a second at most.
	simulatedEntrants = 100_000
	minRuns, maxRuns  = 200, 2000
	// Past this round, most close scores in a field of a few dozen have met. Pairing then takes a long search,
	// and a simulation would take minutes. A field that plays more by default is large enough to pair easily.
	maxSimulatedRounds = 7
)

func runsFor(entrants int) int { return min(max(simulatedEntrants/entrants/100*100, minRuns), maxRuns) }

// comparisonCard compares the formats for n entrants. The tournament's own format has its own settings.
func (c command) comparisonCard(own bracket.Settings, n int) (*discordgo.MessageEmbed, error) {
	own.SwissRounds = min(own.SwissRounds, bracket.MostSwissRounds(n))
	runs := runsFor(n)
	table := []string{"       Matches Rounds Games Best"}
	var notes []string
	if most := max(maxSimulatedRounds, bracket.Rounds(bracket.SizeFor(n))); own.SwissRounds > most {
		own.SwissRounds = most
		notes = append(notes, fmt.Sprintf("Swiss has %d rounds here, because more take too long to simulate.", most))
	}
	for _, format := range bracket.Formats() {
		settings := bracket.Settings{Format: format}
		if format == own.Format {
			settings = own
		}
		if n > format.MaxEntrants() {
			notes = append(notes, fmt.Sprintf("A round robin takes at most %s. This one would need %s.",
				entrantCount(format.MaxEntrants()), matchCount(pairsAmong(n))))
			continue
		}
		outlook, err := c.comparisons.Get(fmt.Sprint(settings, n), func() (bracket.Outlook, error) {
			return bracket.Simulate(settings, n, runs, rand.New(rand.NewPCG(uint64(n), 0)))
		})
		if err != nil {
			return nil, err
		}
		table = append(table, outlookRow(format, outlook))
	}
	// This is two standard errors at their largest, which is at a chance of one half.
	margin := math.Ceil(100 / math.Sqrt(float64(runs)))
	key := "**Games** is the fewest that anyone plays, and **Best** is how often the best entrant wins. " +
		"A + means one more if the final is played again. " + strings.Join(notes, " ")
	method := fmt.Sprintf("-# I played each format %s times, with random seeds and no draws. "+
		"Skills lie on a bell curve, and the best entrant beats the second best %.0f%% of the time. "+
		"Another simulation could differ by about %.0f percentage points.",
		words.Commas(runs), 100*bracket.ChanceOfBestOverSecond(n), margin)
	return bot.Card("Four formats for "+entrantCount(n), bot.CodeBlock(table)+"\n"+key, method), nil
}

func outlookRow(format bracket.Format, outlook bracket.Outlook) string {
	label := strings.TrimPrefix(string(format), "round-")
	more := " "
	if outlook.MayReplayFinal {
		more = "+"
	}
	return fmt.Sprintf("%-7s%6d%s%6d%s%6d%4.0f%%", words.Capitalised(label),
		outlook.Matches, more, outlook.Rounds, more, outlook.FewestGames, 100*outlook.BestWins)
}
