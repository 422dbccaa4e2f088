package tournamentcmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
	"recess/internal/names"
	"recess/internal/words"
)

// hasSeed reports whether some entrant holds a seed.
func hasSeed(t tournaments.Tournament, seed int) bool { return seed >= 1 && seed <= len(t.Entrants) }

// matchingSeeds returns the seeds of the entrants whom some typed text could mean.
// The text is an exact name, a seed as #7, a mention, a name typed loosely, or else whole words of a name.
func matchingSeeds(t tournaments.Tournament, typed string) []int {
	key := names.Key(typed)
	// There are two exact matches if one entrant is called #7, and another holds that seed.
	var exact []int
	if seed := t.SeedNamed(typed); seed != 0 {
		exact = append(exact, seed)
	}
	if seed := parseSeed(key); hasSeed(t, seed) {
		exact = append(exact, seed)
	}
	if len(exact) > 0 {
		return slices.Compact(exact)
	}

	var all []int
	for i, entrant := range t.Entrants {
		if entrant.UserID != "" && ui.Mention(entrant.UserID) == key {
			return []int{i + 1}
		}
		all = append(all, i+1)
	}
	nameOf := func(seed int) string { return t.Entrant(seed).Name }
	return names.Find(all, typed, nameOf, names.SameName, names.AllWords)
}

// parseSeed reads a seed that is written as #7. It returns 0 for any other text.
func parseSeed(text string) int {
	digits, hasMark := strings.CutPrefix(text, bot.IDMark)
	if !hasMark {
		return 0
	}
	seed, err := strconv.Atoi(digits)
	if err != nil {
		return 0
	}
	return seed
}

// findSeed returns the seed of the one entrant whom some typed text means. Its error is for the user.
func findSeed(t tournaments.Tournament, typed string) (int, error) {
	seeds := matchingSeeds(t, typed)
	if len(seeds) == 0 {
		return 0, bot.UserError(fmt.Sprintf(
			"%s has no entrant called %s. Pick one of the suggestions, or give a seed as `#7`.",
			boldName(t.Name), ui.Quote(typed)))
	}
	if len(seeds) > 1 {
		entrants := words.ShortList(seeds, maxListed, func(seed int) string { return entrantText(t, seed) })
		return 0, bot.UserError(fmt.Sprintf(
			"Who do you mean by %s in %s? It fits %s.", ui.Quote(typed), boldName(t.Name), entrants))
	}
	return seeds[0], nil
}
