package tournamentcmd

import (
	"context"
	"fmt"
	"strconv"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// supposedEntrants stands in for a lobby that is still too small. It is the kind of count that needs byes.
const supposedEntrants = 6

// explain shows how the shape of the tournament's tree follows from its count of entrants.
func (c command) explain(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	n, supposition := len(t.Entrants), ""
	if n < bracket.MinEntrants {
		n = supposedEntrants
		supposition = fmt.Sprintf("Too few have joined yet, so suppose that %d do.", n)
	}
	unplayed, err := bracket.Start(n, t.ThirdPlace)
	if err != nil {
		return bot.Message{}, err
	}
	total := fmt.Sprintf("Each match knocks one entrant out, and all but one must go. So it takes %s − 1 = **%s**.",
		words.Commas(n), matchCount(n-1))
	if unplayed.HasThirdPlace() {
		total += " The third-place match is one more."
	}
	card := bot.Card("The tree for "+entrantCount(n),
		supposition, treeText(n), emptyPlacesText(n), roundsTable(unplayed, n)+"\n"+total)
	return c.explainer.Explain(ctx, r.Request, strconv.Itoa(n), card), nil
}

// treeText describes the binary tree that holds n entrants.
func treeText(n int) string {
	size := bracket.SizeFor(n)
	return fmt.Sprintf("A knockout is a **binary tree**: two places lead into each match, and one winner comes out. "+
		"The final has 2 places, and each round before it has twice as many as the next. "+
		"So %s need %s places, which is **%s**.",
		entrantCount(n), words.Commas(size), words.Count(bracket.Rounds(size), "round", "rounds"))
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
