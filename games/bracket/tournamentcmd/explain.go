package tournamentcmd

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

func explain(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	n := len(t.Entrants)
	fresh, err := bracket.Start(n, t.ThirdPlace)
	if err != nil {
		return bot.Message{}, err
	}
	title := fmt.Sprintf("Why %s play %s", entrantCount(n), matchCount(n-1))
	count := fmt.Sprintf("Each match knocks one entrant out, and all but one must go: %s − 1 = **%s**, however the bracket is drawn. "+
		"Finding the largest of n numbers takes n − 1 comparisons for the same reason.", words.Commas(n), words.Commas(n-1))
	if fresh.HasThirdPlace() {
		count += " The third-place match is one more."
	}
	table := roundsTable(fresh, n)
	path, err := pathText(t, t.SeedOf(r.UserID), fresh)
	return ui.Embed(bot.Card(title, treeText(n), table+"\n"+count, path, storyText(t))), err
}

func treeText(n int) string {
	size := bracket.SizeFor(n)
	text := fmt.Sprintf("A bracket is a **binary tree**: each round halves the field. The smallest with room for %s has 2^%d = %s places, so it takes %s.",
		words.Commas(n), bracket.Rounds(size), words.Commas(size), words.Count(bracket.Rounds(size), "round", "rounds"))
	if size == n {
		return text + " They are all filled, so there are no byes."
	}
	missing := fmt.Sprintf("seeds %d to %d", n+1, size)
	if size == n+1 {
		missing = fmt.Sprint("seed ", size)
	}
	return fmt.Sprintf("%s Each pair in the first round adds up to %d, and nobody holds %s. That makes %s.", text, size+1, missing, byesText(n))
}

func roundsTable(fresh *bracket.Tournament, left int) string {
	matches := make([]int, fresh.Rounds())
	for _, m := range fresh.Matches() {
		if m.Number != bracket.ThirdPlace {
			matches[m.Round-1]++
		}
	}
	lines := []string{"Round  Still in  Matches"}
	for i, count := range matches {
		lines = append(lines, fmt.Sprintf("%5d  %8d  %7d", i+1, left, count))
		left -= count
	}
	return bot.CodeBlock(lines)
}

// pathText plays out a fresh bracket in which the reader wins, and otherwise the favourites do. An onlooker gets the top seed's.
func pathText(t tournaments.Tournament, own int, fresh *bracket.Tournament) (string, error) {
	seed := cmp.Or(own, 1)
	var opponents []string
	for !fresh.Finished() {
		for _, m := range fresh.Open() {
			winner := min(m.Seeds[0], m.Seeds[1])
			if m.Has(seed) {
				winner, opponents = seed, append(opponents, "#"+strconv.Itoa(m.Opponent(seed)))
			}
			if err := fresh.Report(winner); err != nil {
				return "", err
			}
		}
	}
	who := entrant(t, seed) + " must"
	if own != 0 {
		who = "you, as " + entrant(t, seed) + ", must"
	}
	return "If the favourites win all the other matches, " + who + " beat " + words.List(opponents) + " to take the title.", nil
}

// storyText is what the real results add.
func storyText(t tournaments.Tournament) string {
	if t.Bracket == nil {
		return ""
	}
	played, upsets, beaten := 0, 0, 0
	for _, m := range t.Bracket.Matches() {
		if m.Status == bracket.Played {
			if played++; m.Winner > m.Loser() {
				upsets++
			}
		}
		if m.Decided() && m.Winner != bracket.Undecided && m.Winner == t.Bracket.Champion() {
			beaten++
		}
	}
	if played == 0 {
		return ""
	}
	text := fmt.Sprintf("The underdog won %d of the %s played.", upsets, matchCount(played))
	if beaten > 1 {
		text += fmt.Sprintf(" A knockout finds only the best: even if the stronger player always wins, the second best could be any of the %d who lost to the champion.", beaten)
	}
	return text
}
