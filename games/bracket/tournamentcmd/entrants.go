package tournamentcmd

import (
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
	"recess/internal/names"
	"recess/internal/words"
)

// seedsMatching reads a whole name, a seed as #7, a mention, or else whole words of a name.
func seedsMatching(t tournaments.Tournament, typed string) (seeds []int) {
	key := names.Key(typed)
	if seed := t.SeedNamed(typed); seed != 0 {
		seeds = append(seeds, seed)
	}
	if digits, marked := strings.CutPrefix(key, bot.IDMark); marked {
		if seed, err := strconv.Atoi(digits); err == nil && seed >= 1 && seed <= len(t.Entrants) {
			seeds = append(seeds, seed)
		}
	}
	if len(seeds) > 0 { // there are two if one entrant is called #7, and another is that seed
		return slices.Compact(seeds)
	}
	for i, e := range t.Entrants {
		if e.UserID != "" && mention(e.UserID) == key {
			return []int{i + 1}
		}
		seeds = append(seeds, i+1)
	}
	return names.Find(seeds, typed, func(seed int) string { return t.Entrant(seed).Name }, names.AllWords)
}

// seedOf finds the one entrant that some text means.
func seedOf(t tournaments.Tournament, typed string) (int, error) {
	switch seeds := seedsMatching(t, typed); len(seeds) {
	case 0:
		return 0, bot.UserError(bold(t.Name) + " has no entrant called " + ui.Quote(typed) + ". Pick one of the suggestions, or give a seed as `#7`.")
	case 1:
		return seeds[0], nil
	default:
		return 0, bot.UserError("Who do you mean by " + ui.Quote(typed) + " in " + bold(t.Name) + "? It fits " + words.ShortList(seeds, mostCandidates, func(seed int) string { return entrant(t, seed) }) + ".")
	}
}
