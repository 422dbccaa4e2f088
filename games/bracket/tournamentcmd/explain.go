package tournamentcmd

import (
	"context"
	"fmt"
	"strconv"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// explain teaches, from the tournament's own numbers, why n entrants play n − 1 matches.
func explain(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	n := len(t.Entrants)
	unplayed, err := bracket.Start(n, t.ThirdPlace)
	if err != nil {
		return bot.Message{}, err
	}
	title := fmt.Sprintf("Why %s play %s", entrantCount(n), matchCount(n-1))
	proof := fmt.Sprintf("Each match knocks one entrant out, and all but one must go: "+
		"%s − 1 = **%s**, however the bracket is drawn. "+
		"Finding the largest of n numbers takes n − 1 comparisons for the same reason.",
		words.Commas(n), words.Commas(n-1))
	if unplayed.HasThirdPlace() {
		proof += " The third-place match is one more."
	}
	path, err := pathToTitleText(t, t.SeedOf(r.UserID))
	if err != nil {
		return bot.Message{}, err
	}
	return ui.Embed(bot.Card(title, treeText(n), roundsTable(unplayed, n)+"\n"+proof, path, upsetsText(t))), nil
}

// treeText describes the binary tree that holds n entrants, and where its byes come from.
func treeText(n int) string {
	size := bracket.SizeFor(n)
	rounds := bracket.Rounds(size)
	text := fmt.Sprintf("A bracket is a **binary tree**: each round halves the field. "+
		"The smallest with room for %s has 2^%d = %s places, so it takes %s.",
		words.Commas(n), rounds, words.Commas(size), words.Count(rounds, "round", "rounds"))
	if size == n {
		return text + " They are all filled, so there are no byes."
	}
	missing := fmt.Sprintf("seeds %d to %d", n+1, size)
	if size == n+1 {
		missing = fmt.Sprint("seed ", size)
	}
	return fmt.Sprintf("%s Each pair in the first round adds up to %d, and nobody holds %s. That makes %s.",
		text, size+1, missing, byesText(n))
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

// pathToTitleText lists whom the reader must beat to win. An onlooker, whose ownSeed is 0, gets the top seed's path.
func pathToTitleText(t tournaments.Tournament, ownSeed int) (string, error) {
	seed, who := 1, entrantText(t, 1)
	if ownSeed != 0 {
		seed, who = ownSeed, "you, as "+entrantText(t, ownSeed)+","
	}
	opponents, err := likelyOpponents(t, seed)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("If the favourites win all the other matches, %s must beat %s to take the title.",
		who, words.List(opponents)), nil
}

// likelyOpponents plays out a new bracket in which one seed always wins, and the favourites win every other match.
// It returns that seed's opponents, as in "#8".
func likelyOpponents(t tournaments.Tournament, seed int) ([]string, error) {
	simulation, err := bracket.Start(len(t.Entrants), t.ThirdPlace)
	if err != nil {
		return nil, err
	}
	var opponents []string
	for !simulation.Finished() {
		for _, m := range simulation.Open() {
			winner := min(m.Seeds[0], m.Seeds[1])
			if m.Has(seed) {
				winner = seed
				opponents = append(opponents, "#"+strconv.Itoa(m.Opponent(seed)))
			}
			if err := simulation.Report(winner); err != nil {
				return nil, err
			}
		}
	}
	return opponents, nil
}

// upsetsText says what the real results show. It is empty until a match has been played.
func upsetsText(t tournaments.Tournament) string {
	if t.Bracket == nil {
		return ""
	}
	champion := t.Bracket.Champion()
	var played, upsets, lostToChampion int
	for _, m := range t.Bracket.Matches() {
		if m.Status == bracket.Played {
			played++
			if m.Winner > m.Loser() {
				upsets++
			}
		}
		if champion != bracket.Undecided && m.Decided() && m.Winner == champion {
			lostToChampion++
		}
	}
	if played == 0 {
		return ""
	}
	text := fmt.Sprintf("The underdog won %d of the %s played.", upsets, matchCount(played))
	if lostToChampion > 1 {
		text += fmt.Sprintf(" A knockout finds only the best: even if the stronger player always wins, "+
			"the second best could be any of the %d who lost to the champion.", lostToChampion)
	}
	return text
}
