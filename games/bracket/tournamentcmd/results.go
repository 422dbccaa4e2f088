package tournamentcmd

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// announceResults shows and announces a report or a forfeit that has just counted.
func (c command) announceResults(ctx context.Context, r request, outcome tournaments.Outcome) (bot.Message, error) {
	reply, err := c.resultsMessage(outcome)
	if err != nil {
		return bot.Message{}, err
	}
	news := boldName(outcome.Name) + ": " + resultLines(outcome)[0]
	isFinal := func(m bracket.Match) bool { return m.Number == bracket.Final }
	if outcome.Bracket.Finished() || slices.ContainsFunc(outcome.Decided, isFinal) {
		news += "\n" + placingsText(outcome.Tournament)
	}
	return c.announce(ctx, r, outcome, reply, news), nil
}

// resultsMessage says what was decided and what comes next, over the part of the tree where it happened.
func (c command) resultsMessage(outcome tournaments.Outcome) (bot.Message, error) {
	t := outcome.Tournament
	var pictured bracket.Match
	if n := len(outcome.Decided); n > 0 {
		pictured = outcome.Decided[n-1]
	} else {
		pictured = t.Bracket.Latest(outcome.Seed)
	}
	results := strings.Join(resultLines(outcome), "\n")
	nextMatches := strings.Join(nextMatchLines(outcome), "\n")
	embed := bot.Card(escapeName(t.Name), results, nextMatches, placingsText(t))
	embed.Footer = &discordgo.MessageEmbedFooter{Text: progressText(t)}
	return c.renderer.embedWithTree(embed, t, t.PartAround(pictured))
}

// earlierResultMessage shows the result of a match that was decided before this press.
func (c command) earlierResultMessage(t tournaments.Tournament, m bracket.Match) (bot.Message, error) {
	return c.resultsMessage(tournaments.Outcome{Tournament: t, Decided: []bracket.Match{m}})
}

// resultLines has a line for each match that a change decided. It is never empty.
func resultLines(outcome tournaments.Outcome) []string {
	if len(outcome.Decided) == 0 { // a forfeit that waits for an opponent
		return []string{standingText(outcome.Tournament, outcome.Seed)}
	}
	var lines []string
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
		for _, seed := range []int{m.Winner, m.Loser()} {
			if next, hasMatch := t.Bracket.Next(seed); hasMatch && !isListed[next.Number] {
				lines = append(lines, standingText(t, seed))
				isListed[next.Number] = true
			}
		}
	}
	if open := t.Bracket.Open(); len(open) == 1 && len(lines) == 0 {
		return []string{standingText(t, open[0].Seeds[0])}
	}
	return lines
}
