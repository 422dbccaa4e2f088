package tournamentcmd

import (
	"cmp"
	"context"
	"slices"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/names"
)

// suggest is the autocomplete of every option that names a tournament, an entrant or a section of the class.
func (c command) suggest(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
	if req.Focused == sectionOption {
		return c.suggestSections(ctx, req)
	}
	typed := req.Text(req.Focused)
	if req.Focused == nameOption {
		return c.suggestTournaments(ctx, req, typed)
	}
	return c.suggestEntrants(ctx, req, typed)
}

// suggestTournaments offers the open tournaments first. Tournaments that share a name are offered by id.
func (c command) suggestTournaments(ctx context.Context, req *bot.Request, typed string) ([]*ui.Choice, error) {
	all, err := c.store.Headings(ctx, req.GuildID)
	if err != nil {
		return nil, err
	}
	countByName := map[string]int{}
	for _, h := range all {
		countByName[names.Key(h.Name)]++
	}
	var open, finished []*ui.Choice
	for _, h := range names.Suggest(all, typed, tournamentName, names.Substring) {
		choice := bot.NameChoice(h.Name, h.ID)
		if countByName[names.Key(h.Name)] > 1 {
			choice.Value = bot.IDMark + h.ID
		}
		if h.IsOpen() {
			open = append(open, choice)
		} else {
			choice.Name = tournamentLabel(h)
			finished = append(finished, choice)
		}
	}
	return append(open, finished...), nil
}

// suggestEntrants offers entrants of the member's own tournaments, or else of other people's.
// It may look in several, because Discord asks for the entrant before the optional name.
func (c command) suggestEntrants(ctx context.Context, req *bot.Request, typed string) ([]*ui.Choice, error) {
	found, err := c.search(ctx, req)
	if err != nil {
		return nil, err
	}
	choices, err := c.suggestEntrantsIn(ctx, req, found.own, typed)
	if err != nil {
		return choices, err
	}
	if len(choices) > 0 {
		return choices, nil
	}
	return c.suggestEntrantsIn(ctx, req, found.others, typed)
}

// suggestEntrantsIn offers the entrants of some tournaments whose names contain the typed text.
// With an error, it still returns the choices so far, which the bot shows.
func (c command) suggestEntrantsIn(
	ctx context.Context, req *bot.Request, latestFirst []tournaments.Heading, typed string,
) ([]*ui.Choice, error) {
	var eligible []tournamentSeed
	for i, h := range latestFirst {
		// Every key press comes here, so a tournament that has nobody to offer is not loaded.
		isCurrent := i == 0 || h.IsOpen()
		if !isCurrent || !appliesAtStage(req.Subcommand(), h.Stage) {
			continue
		}
		t, err := c.store.Get(ctx, req.GuildID, h.ID)
		if err != nil {
			return entrantChoices(eligible, req, typed), err
		}
		for _, seed := range eligibleSeeds(t, req) {
			eligible = append(eligible, tournamentSeed{&t, seed})
		}
	}
	return entrantChoices(eligible, req, typed), nil
}

// tournamentSeed is an entrant of one of several tournaments.
type tournamentSeed struct {
	t    *tournaments.Tournament
	seed int
}

func (s tournamentSeed) name() string { return s.t.Entrant(s.seed).Name }

// entrantChoices offers the holders of a typed seed, and then the entrants with the closest names.
// Each gets their likeliest suggestion, before any gets another.
func entrantChoices(eligible []tournamentSeed, req *bot.Request, typed string) []*ui.Choice {
	key := names.Key(typed)
	if key == bot.IDMark {
		typed = "" // any seed may follow
	}
	typedSeed := parseSeed(key)
	hasAnotherSeed := func(s tournamentSeed) bool { return s.seed != typedSeed }
	offered := slices.DeleteFunc(slices.Clone(eligible), hasAnotherSeed)
	for _, s := range names.Suggest(eligible, typed, tournamentSeed.name, names.Substring) {
		if hasAnotherSeed(s) {
			offered = append(offered, s)
		}
	}
	var likeliest, others []*ui.Choice
	for _, s := range offered[:min(len(offered), spec.MaxChoices)] {
		choices := suggestionsFor(*s.t, req, s.seed)
		likeliest, others = append(likeliest, choices[0]), append(others, choices[1:]...)
	}
	return append(likeliest, others...)
}

// appliesAtStage reports whether a subcommand that names an entrant can be used at a stage.
func appliesAtStage(subcommand string, stage tournaments.Stage) bool {
	switch stage {
	case tournaments.Entering:
		return subcommand == "seed" || subcommand == "forfeit"
	case tournaments.Playing:
		return subcommand != "seed"
	default:
		return subcommand == "undo"
	}
}

// eligibleSeeds lists the seeds that a subcommand can act on, the likeliest first.
// The subcommand must apply at the tournament's stage.
func eligibleSeeds(t tournaments.Tournament, req *bot.Request) []int {
	switch req.Subcommand() {
	case "report":
		return seedsWithMatchToReport(t, t.SeedOf(req.UserID))
	case "undo":
		return seedsWithStepToUndo(t)
	case "forfeit", "seed":
		return seedsStillIn(t)
	}
	return nil
}

// seedsWithMatchToReport lists both sides of each open match, with the member's own match first.
// Then come those in a league whose next opponent is still busy, since they may play someone else early.
func seedsWithMatchToReport(t tournaments.Tournament, ownSeed int) []int {
	var own, others, waiting []int
	for _, m := range t.Bracket.Open() {
		if m.Has(ownSeed) {
			own = append(own, m.Seeds[:]...)
		} else {
			others = append(others, m.Seeds[:]...)
		}
	}
	for seed := 1; seed <= len(t.Entrants); seed++ {
		if m, _ := t.Bracket.Next(seed); m.IsPlayable() && m.Status != bracket.Open {
			waiting = append(waiting, seed)
		}
	}
	return slices.Concat(own, others, waiting)
}

// seedsWithStepToUndo lists the winners and both sides of each draw, the latest first.
// A forfeit lists whoever forfeited if it has no winner yet, and in a league.
func seedsWithStepToUndo(t tournaments.Tournament) (seeds []int) {
	isListed := make([]bool, len(t.Entrants)+1)
	for _, step := range slices.Backward(t.Bracket.Steps()) {
		named := []int{step.Seed}
		switch {
		case step.Draw:
			named = append(named, t.Bracket.Match(step.Match).Opponent(step.Seed))
		case step.Forfeit && !t.Settings.Format.IsLeague():
			named[0] = cmp.Or(t.Bracket.Match(step.Match).Winner, step.Seed)
		}
		for _, seed := range named {
			if !isListed[seed] {
				seeds, isListed[seed] = append(seeds, seed), true
			}
		}
	}
	return seeds
}

// seedsStillIn lists the entrants who have a match left. Before the start, that is everyone.
func seedsStillIn(t tournaments.Tournament) []int {
	var seeds []int
	for seed := 1; seed <= len(t.Entrants); seed++ {
		if t.Bracket == nil || t.Bracket.IsStillIn(seed) {
			seeds = append(seeds, seed)
		}
	}
	return seeds
}
