package tournamentcmd

import (
	"context"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// maxResultsLength lets an embed hold a list of results, a list of next matches and the placings.
// One withdrawal from a round robin can decide 31 matches.
const maxResultsLength = 1100

// announceResults shows and announces a report or a forfeit that has just counted.
func (c command) announceResults(ctx context.Context, r request, outcome tournaments.Outcome) (bot.Message, error) {
	reply, err := c.resultsMessage(outcome)
	if err != nil {
		return bot.Message{}, err
	}
	return c.announce(ctx, r, outcome, reply, c.newsText(outcome)), nil
}

// newsText tells the channel of results that were given in private.
func (c command) newsText(outcome tournaments.Outcome) string {
	news := boldName(outcome.Name) + ": " + resultLines(outcome)[0]
	isFinal := func(m bracket.Match) bool {
		return outcome.Settings.Format == bracket.Single && m.Number == bracket.Final
	}
	if outcome.Bracket.Finished() || slices.ContainsFunc(outcome.Decided, isFinal) {
		news += "\n" + placingsText(outcome.Tournament)
	}
	return words.Join("\n", news, c.newRoundText(outcome))
}

// newRoundText says that a Swiss round has just been paired, if one has.
func (c command) newRoundText(outcome tournaments.Outcome) string {
	if !outcome.PairedARound {
		return ""
	}
	return fmt.Sprintf("**Round %d of %d is paired.** %s shows your match.",
		outcome.Bracket.RoundsPaired(), outcome.Bracket.Rounds(), c.renderer.bot.Mention("tournament next"))
}

// resultsMessage says what was decided and what comes next, over a picture of where it happened.
func (c command) resultsMessage(outcome tournaments.Outcome) (bot.Message, error) {
	t := outcome.Tournament
	embed := bot.Card(escapeName(t.Name), shortLines(resultLines(outcome), maxResultsLength), c.newRoundText(outcome),
		shortLines(nextMatchLines(outcome), maxResultsLength), placingsText(t))
	embed.Footer = &discordgo.MessageEmbedFooter{Text: progressText(t)}
	return c.renderer.embedWithPicture(embed, t, changedPart(outcome))
}

// earlierResultMessage shows the result of a match that was decided before this press.
func (c command) earlierResultMessage(t tournaments.Tournament, m bracket.Match) (bot.Message, error) {
	return c.resultsMessage(tournaments.Outcome{Tournament: t, Decided: []bracket.Match{m}})
}

// resultLines has a line for each match that a change decided. It is never empty.
func resultLines(outcome tournaments.Outcome) []string {
	var lines []string
	// A forfeit may decide nothing yet. And in a league, its results do not say that the entrant has gone.
	if len(outcome.Decided) == 0 || outcome.Seed != 0 && outcome.Settings.Format.IsLeague() {
		lines = append(lines, standingText(outcome.Tournament, outcome.Seed))
	}
	for _, m := range outcome.Decided {
		lines = append(lines, resultText(outcome.Tournament, m)+".")
	}
	return lines
}

// nextMatchLines has a line for each match that the results sent someone to, or else for the one match that is left.
func nextMatchLines(outcome tournaments.Outcome) []string {
	t := outcome.Tournament
	var lines []string
	isListed := map[int]bool{} // by match number
	for _, m := range outcome.Decided {
		first := m.FirstNamed()
		for _, seed := range []int{first, m.Opponent(first)} {
			if next, hasMatch := t.Bracket.Next(seed); hasMatch && !isListed[next.Number] {
				lines = append(lines, standingText(t, seed))
				isListed[next.Number] = true
			}
		}
	}
	switch open := t.Bracket.Open(); {
	case len(lines) > 0 || outcome.PairedARound:
		return lines
	case len(open) == 1:
		return []string{standingText(t, open[0].Seeds[0])}
	case t.Bracket.HasRoundsToPair():
		return []string{nextRoundText(t)}
	}
	return nil
}
