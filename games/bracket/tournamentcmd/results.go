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

// outcome shows and announces a report or a forfeit that has just counted.
func (c command) outcome(ctx context.Context, r request, out tournaments.Outcome) (bot.Message, error) {
	message, err := c.results(out)
	if err != nil {
		return bot.Message{}, err
	}
	news := bold(out.Name) + ": " + resultLines(out)[0]
	if out.Bracket.Finished() || slices.ContainsFunc(out.Decided, func(m bracket.Match) bool { return m.Number == bracket.Final }) {
		news += "\n" + placings(out.Tournament)
	}
	return c.announce(ctx, r, out, message, news), nil
}

// results says what was decided and what comes next, over the part of the tree where it happened.
func (c command) results(out tournaments.Outcome) (bot.Message, error) {
	t := out.Tournament
	var where bracket.Match
	if n := len(out.Decided); n > 0 {
		where = out.Decided[n-1]
	} else {
		where = t.Bracket.Latest(out.Seed)
	}
	embed := bot.Card(plain(t.Name), strings.Join(resultLines(out), "\n"), strings.Join(comingLines(out), "\n"), placings(t))
	embed.Footer = &discordgo.MessageEmbedFooter{Text: progress(t)}
	return c.boards.pictured(embed, t, t.PartAround(where))
}

func resultLines(out tournaments.Outcome) (lines []string) {
	for _, m := range out.Decided {
		lines = append(lines, result(out.Tournament, m)+".")
	}
	if len(lines) == 0 { // a forfeit that waits for an opponent
		return []string{standing(out.Tournament, out.Seed)}
	}
	return lines
}

// comingLines has a line for each match that the results sent someone to, or else for the one match that is left.
func comingLines(out tournaments.Outcome) (lines []string) {
	told := map[int]bool{}
	for _, m := range out.Decided {
		for _, seed := range []int{m.Winner, m.Loser()} {
			if coming, in := out.Bracket.Next(seed); in && !told[coming.Number] {
				lines, told[coming.Number] = append(lines, standing(out.Tournament, seed)), true
			}
		}
	}
	if open := out.Bracket.Open(); len(open) == 1 && len(lines) == 0 {
		return []string{standing(out.Tournament, open[0].Seeds[0])}
	}
	return lines
}
