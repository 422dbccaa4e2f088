package tournamentcmd

import (
	"context"
	"slices"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
	"recess/internal/names"
)

// A search keeps only the latest tournaments at each stage. The name option reaches the older tournaments.
const (
	maxFoundPerOpenStage = 8
	maxFoundFinished     = 3
)

// nameMatch is how the name option matched the tournaments that a search found.
type nameMatch int

const (
	noName nameMatch = iota
	partOfName
	wholeName
	// ambiguousName is the whole name of someone else's tournament, and part of the name of the member's own.
	// It is also a loose spelling of several names, such as "cafe" for Café and Cafè.
	ambiguousName
)

// searchResult has the tournaments that a subcommand may mean. In each list, the last to change comes first.
type searchResult struct {
	// own are the tournaments that the member created or plays in, and others are the rest.
	own, others []tournaments.Heading
	nameMatch   nameMatch
}

// search finds the server's tournaments that fit the name option, or the latest tournaments if no name was given.
func (c command) search(ctx context.Context, req *bot.Request) (searchResult, error) {
	headings, err := c.store.Headings(ctx, req.GuildID)
	if err != nil {
		return searchResult{}, err
	}
	if len(headings) == 0 {
		return searchResult{}, bot.UserError(
			"There is no tournament here yet. Open one with " + req.Mention("tournament create") + ".")
	}
	isOwn, err := c.ownership(ctx, req.UserID)
	if err != nil {
		return searchResult{}, err
	}

	match := noName
	if typed := req.Text(nameOption); typed != "" {
		headings, match = findByName(headings, typed, isOwn)
		if len(headings) == 0 {
			return searchResult{}, bot.UserError("There is no tournament called " + ui.Quote(typed) + " here. " +
				"The `name` option suggests the ones that there are.")
		}
	}
	own, others := splitOwn(headings, isOwn)
	return searchResult{own: shortlist(own), others: shortlist(others), nameMatch: match}, nil
}

// ownership returns a test of whether a member created or plays in a tournament.
func (c command) ownership(ctx context.Context, userID string) (isOwn func(tournaments.Heading) bool, err error) {
	joinedIDs, err := c.store.Joined(ctx, userID)
	if err != nil {
		return nil, err
	}
	slices.Sort(joinedIDs)
	return func(h tournaments.Heading) bool {
		_, hasJoined := slices.BinarySearch(joinedIDs, h.ID)
		return hasJoined || h.CreatorID == userID
	}, nil
}

func splitOwn(all []tournaments.Heading, isOwn func(tournaments.Heading) bool) (own, others []tournaments.Heading) {
	for _, h := range all {
		if isOwn(h) {
			own = append(own, h)
		} else {
			others = append(others, h)
		}
	}
	return own, others
}

// findByName finds the tournaments with a typed name or id.
// Failing that, it finds the tournaments in whose name each typed word begins a word.
func findByName(
	all []tournaments.Heading, typed string, isOwn func(tournaments.Heading) bool,
) ([]tournaments.Heading, nameMatch) {
	for _, h := range all {
		if bot.IDMark+h.ID == typed {
			return []tournaments.Heading{h}, wholeName
		}
	}
	// Discord sends the label of a suggestion that was edited, and a finished tournament's label has a date.
	nameOrLabel := func(h tournaments.Heading) string {
		if tournamentLabel(h) == typed {
			return typed
		}
		return h.Name
	}
	whole := names.Find(all, typed, nameOrLabel, names.SameName)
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
		return slices.Concat(whole, partial), ambiguousName
	case !haveOneName(whole):
		return whole, ambiguousName
	}
	return whole, wholeName
}

// haveOneName reports whether some tournaments are all called the same.
func haveOneName(all []tournaments.Heading) bool {
	return !slices.ContainsFunc(all, func(h tournaments.Heading) bool {
		return names.Key(h.Name) != names.Key(all[0].Name)
	})
}

func tournamentName(h tournaments.Heading) string { return h.Name }

// shortlist keeps the latest few tournaments at each stage,
// so that a pile of lobbies cannot hide a tournament that is being played.
func shortlist(latestFirst []tournaments.Heading) []tournaments.Heading {
	placesLeft := map[tournaments.Stage]int{
		tournaments.Entering: maxFoundPerOpenStage,
		tournaments.Playing:  maxFoundPerOpenStage,
		tournaments.Finished: maxFoundFinished,
	}
	var kept []tournaments.Heading
	for _, h := range latestFirst {
		if placesLeft[h.Stage] > 0 {
			placesLeft[h.Stage]--
			kept = append(kept, h)
		}
	}
	return kept
}
