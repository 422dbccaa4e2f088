package tournamentcmd

import (
	"context"
	"slices"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
	"recess/internal/names"
)

const (
	// mostCandidates is how many names a question lists, and how many tournaments at each open stage a search keeps.
	mostCandidates = 8
	// mostFinished is how many finished ones it keeps. The name option reaches the older ones.
	mostFinished = 3
)

// foundBy is what the name option had to do with a search.
type foundBy int

const (
	noName foundBy = iota
	partOfName
	wholeName
	// eitherName is the whole name of someone else's tournament, and part of the name of one of the member's own.
	eitherName
)

// searchResult has the tournaments that a subcommand may mean, with the one that changed last first.
type searchResult struct {
	// own are those that the member created or plays in.
	own, others []tournaments.Heading
	by          foundBy
}

func (c command) search(ctx context.Context, req *bot.Request) (found searchResult, err error) {
	all, err := c.store.Headings(ctx, req.GuildID)
	if err != nil {
		return found, err
	}
	if len(all) == 0 {
		return found, bot.UserError("There is no tournament here yet. Open one with " + req.Mention("tournament create") + ".")
	}
	joined, err := c.store.Joined(ctx, req.UserID)
	if err != nil {
		return found, err
	}
	slices.Sort(joined)
	isOwn := func(h tournaments.Heading) bool {
		_, plays := slices.BinarySearch(joined, h.ID)
		return plays || h.CreatorID == req.UserID
	}
	if typed := req.Text(nameOption); typed != "" {
		if all, found.by = called(all, typed, isOwn); len(all) == 0 {
			return found, bot.UserError("There is no tournament called " + ui.Quote(typed) + " here. The `name` option suggests the ones that there are.")
		}
	}
	for _, h := range all {
		if isOwn(h) {
			found.own = append(found.own, h)
		} else {
			found.others = append(found.others, h)
		}
	}
	found.own, found.others = shortlist(found.own), shortlist(found.others)
	return found, nil
}

// called finds the tournaments with a name or an id, or else those in whose name each typed word begins a word.
func called(all []tournaments.Heading, typed string, isOwn func(tournaments.Heading) bool) ([]tournaments.Heading, foundBy) {
	if i := slices.IndexFunc(all, func(h tournaments.Heading) bool { return bot.IDMark+h.ID == typed }); i >= 0 {
		return all[i : i+1], wholeName
	}
	whole := names.Find(all, typed, func(h tournaments.Heading) string {
		// Discord sends the label of a suggestion that was edited, and a finished tournament's label has a date.
		if label(h) == typed {
			return typed
		}
		return h.Name
	}, names.SameName)
	isWhole := map[string]bool{}
	for _, h := range whole {
		isWhole[h.ID] = true
	}
	partial := names.Find(all, typed, tournamentName, names.WordStarts)
	partial = slices.DeleteFunc(partial, func(h tournaments.Heading) bool { return isWhole[h.ID] })
	switch {
	case len(whole) == 0:
		return partial, partOfName
	case !slices.ContainsFunc(whole, isOwn) && slices.ContainsFunc(partial, isOwn):
		// Anyone can call a tournament Winter, and that must not capture what was meant for Winter Cup.
		return slices.Concat(whole, partial), eitherName
	}
	return whole, wholeName
}

func tournamentName(h tournaments.Heading) string { return h.Name }

// shortlist keeps the latest few at each stage, so that a pile of lobbies cannot hide a tournament that is being played.
func shortlist(latestFirst []tournaments.Heading) []tournaments.Heading {
	room := map[tournaments.Stage]int{tournaments.Entering: mostCandidates, tournaments.Playing: mostCandidates, tournaments.Finished: mostFinished}
	return slices.DeleteFunc(latestFirst, func(h tournaments.Heading) bool {
		room[h.Stage]--
		return room[h.Stage] < 0
	})
}
