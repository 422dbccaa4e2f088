package tournamentcmd

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/internal/names"
	"recess/internal/play/tournaments"
	"recess/internal/words"
)

// mostCandidates is how many a question about which one lists, and how many tournaments are searched for a user who named none.
const mostCandidates = 8

func (c command) find(ctx context.Context, r request) (tournaments.Tournament, error) {
	if r.IsControl() {
		return c.store.Get(ctx, r.GuildID, r.control.tournamentID)
	}
	found, err := c.candidates(ctx, r.Request)
	if err == nil && len(found) > 1 && r.Subcommand() == "next" {
		found, err = c.enteredBy(ctx, r, found)
	}
	if err != nil {
		return tournaments.Tournament{}, err
	}
	if len(found) > 1 {
		listed := words.ShortList(found, mostCandidates, func(h tournaments.Heading) string { return bold(label(h)) })
		return tournaments.Tournament{}, bot.UserError("That could mean more than one tournament: " + listed + ". Say which with the `name` option.")
	}
	return c.store.Get(ctx, r.GuildID, found[0].ID)
}

// candidates are the open tournaments that fit the name option or, if none is open, the one that finished last.
func (c command) candidates(ctx context.Context, req *bot.Request) ([]tournaments.Heading, error) {
	found, err := c.store.Headings(ctx, req.GuildID)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, bot.UserError("There is no tournament here yet. Open one with " + req.Mention("tournament create") + ".")
	}
	if typed := req.Text(nameOption); typed != "" {
		key := names.Key(typed)
		if i := slices.IndexFunc(found, func(h tournaments.Heading) bool { return bot.IDMark+h.ID == typed }); i >= 0 {
			return found[i : i+1], nil
		}
		if found = slices.DeleteFunc(found, func(h tournaments.Heading) bool { return names.Key(h.Name) != key && label(h) != typed }); len(found) == 0 {
			return nil, bot.UserError("There is no tournament called " + quoted(typed) + " here. The `name` option suggests the ones that there are.")
		}
	}
	latest := found[0]
	found = slices.DeleteFunc(found, func(h tournaments.Heading) bool { return !h.IsOpen() })
	// Just after a final, undo may mean that one, and must not take a result from another unasked.
	if len(found) == 0 || !latest.IsOpen() && req.Subcommand() == "undo" && req.Text(nameOption) == "" {
		return append(found, latest), nil
	}
	return found, nil
}

// enteredBy narrows tournaments to those that the user has joined, if there are any.
func (c command) enteredBy(ctx context.Context, r request, all []tournaments.Heading) ([]tournaments.Heading, error) {
	ids, err := c.store.Joined(ctx, r.UserID)
	if own := slices.DeleteFunc(slices.Clone(all), func(h tournaments.Heading) bool { return !slices.Contains(ids, h.ID) }); len(own) > 0 {
		return own, err
	}
	return all, err
}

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
	wanted := wordsOf(key)
	for i, e := range t.Entrants {
		if e.UserID != "" && mention(e.UserID) == key {
			return []int{i + 1}
		}
		has := wordsOf(names.Key(e.Name))
		if len(wanted) > 0 && !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(has, word) }) {
			seeds = append(seeds, i+1)
		}
	}
	return seeds
}

func wordsOf(key string) []string { return strings.Fields(strings.ReplaceAll(key, ",", " ")) }

// seedOf finds the one entrant that some text means.
func seedOf(t tournaments.Tournament, typed string) (int, error) {
	switch seeds := seedsMatching(t, typed); len(seeds) {
	case 0:
		return 0, bot.UserError(bold(t.Name) + " has no entrant called " + quoted(typed) + ". Pick one of the suggestions, or give a seed as `#7`.")
	case 1:
		return seeds[0], nil
	default:
		return 0, bot.UserError("Who do you mean by " + quoted(typed) + "? It fits " + words.ShortList(seeds, mostCandidates, func(seed int) string { return entrant(t, seed) }) + ".")
	}
}
