package tournamentcmd

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// supposedEntrants stands in for a lobby that is still too small. It is the kind of count that needs byes.
const supposedEntrants = 6

// explain works out the shape of the tournament from its count of entrants, and compares the formats.
func (c command) explain(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	n, supposition := len(t.Entrants), ""
	if n < bracket.MinEntrants {
		n = supposedEntrants
		supposition = fmt.Sprintf("Too few have joined yet, so suppose that %d do.", n)
	}
	shape, err := shapeCard(t.Settings, n, supposition)
	if err != nil {
		return bot.Message{}, err
	}
	comparison, err := c.comparisonCard(t.Settings, n)
	if err != nil {
		return bot.Message{}, err
	}
	return c.explainer.Explain(ctx, r.Request, strconv.Itoa(n), shape, comparison), nil
}

// shapeCard says where a format's counts of matches and rounds come from.
func shapeCard(settings bracket.Settings, n int, supposition string) (*discordgo.MessageEmbed, error) {
	count := words.Commas(n)
	switch settings.Format {
	case bracket.Double:
		return bot.Card("Two trees for "+entrantCount(n), supposition, treeText(n), fmt.Sprintf(
			"That is the winners' bracket, and its losers drop into a second tree. Each match brings one loss, "+
				"and all but the champion must lose twice. So it takes 2 × (%s − 1) = **%s**, "+
				"or one more if the champion loses once.",
			count, matchCount(2*(n-1)))), nil
	case bracket.RoundRobin:
		return bot.Card("Every pair of "+entrantCount(n), supposition, fmt.Sprintf(
			"A round robin is a **complete graph**. Each of the %d has %s, and each match counts for two of them. "+
				"So it takes %d × %d ÷ 2 = **%s**. Twice the entrants would need %s, since it grows with the square.",
			n, words.Count(n-1, "opponent", "opponents"), n, n-1, matchCount(pairsAmong(n)),
			words.Commas(pairsAmong(2*n)))), nil
	case bracket.Swiss:
		return bot.Card("Halving "+entrantCount(n), supposition, unbeatenText(n)), nil
	}
	return treeCard(settings, n, supposition)
}

func pairsAmong(n int) int { return n * (n - 1) / 2 }

// unbeatenText shows why Swiss needs no more rounds than a knockout.
func unbeatenText(n int) string {
	counts := []string{words.Commas(n)}
	for unbeaten := n; unbeaten > 1; {
		unbeaten = (unbeaten + 1) / 2
		counts = append(counts, words.Commas(unbeaten))
	}
	return fmt.Sprintf("Swiss pairs equal scores, so those who have won every game play each other. "+
		"That is a knockout inside the tournament, and each round halves how many can be left in it: %s. "+
		"So **%s** can find a winner, as in a **binary tree**, while everyone else plays on.",
		strings.Join(counts, " → "), roundCount(len(counts)-1))
}

func treeCard(settings bracket.Settings, n int, supposition string) (*discordgo.MessageEmbed, error) {
	unplayed, err := bracket.Start(settings, n, bracket.Record{})
	if err != nil {
		return nil, err
	}
	total := fmt.Sprintf("Each match knocks one entrant out, and all but one must go. So it takes %s − 1 = **%s**.",
		words.Commas(n), matchCount(n-1))
	if unplayed.HasThirdPlace() {
		total += " The third-place match is one more."
	}
	return bot.Card("The tree for "+entrantCount(n),
		supposition, treeText(n), emptyPlacesText(n), roundsTable(unplayed, n)+"\n"+total), nil
}

// treeText describes the binary tree that holds n entrants.
func treeText(n int) string {
	size := bracket.SizeFor(n)
	return fmt.Sprintf("A knockout is a **binary tree**: two places lead into each match, and one winner comes out. "+
		"The final has 2 places, and each round before it has twice as many as the next. "+
		"So %s need %s places, which is **%s**.",
		entrantCount(n), words.Commas(size), roundCount(bracket.Rounds(size)))
}

// emptyPlacesText says where the byes come from.
func emptyPlacesText(n int) string {
	byes := bracket.Byes(n)
	if byes == 0 {
		return "Every place is filled, so nobody skips a round."
	}
	return fmt.Sprintf("That leaves %s − %s = %s. A seed who faces one skips round 1, which is called a **bye**. "+
		"The empty places face the best seeds, which makes %s.", words.Commas(bracket.SizeFor(n)), words.Commas(n),
		words.Count(byes, "empty place", "empty places"), byesText(n))
}

// roundsTable counts the entrants and the matches in each round.
func roundsTable(unplayed *bracket.Tournament, entrants int) string {
	matchesByRound := make([]int, unplayed.Rounds())
	for _, m := range unplayed.Matches() {
		if m.Number != bracket.ThirdPlace {
			matchesByRound[m.Round-1]++
		}
	}
	lines := []string{"Round  Still in  Matches"}
	stillIn := entrants
	for i, matches := range matchesByRound {
		lines = append(lines, fmt.Sprintf("%5d  %8d  %7d", i+1, stillIn, matches))
		stillIn -= matches
	}
	return bot.CodeBlock(lines)
}
