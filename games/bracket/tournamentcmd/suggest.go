package tournamentcmd

import (
	"context"
	"slices"
	"strconv"
	"strings"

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
func entrantChoices(eligible []tournamentSeed, req *bot.Request, typed string) (choices []*ui.Choice) {
	key := names.Key(typed)
	if key == bot.IDMark {
		typed = "" // any seed may follow
	}
	typedSeed := parseSeed(key)
	for _, s := range eligible {
		if s.seed == typedSeed {
			choices = append(choices, entrantChoice(*s.t, req, s.seed))
		}
	}
	for _, s := range names.Suggest(eligible, typed, tournamentSeed.name, names.Substring) {
		if s.seed != typedSeed {
			choices = append(choices, entrantChoice(*s.t, req, s.seed))
		}
	}
	return choices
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
		return seedsInOpenMatches(t, t.SeedOf(req.UserID))
	case "undo":
		return seedsWithStepToUndo(t)
	case "forfeit", "seed":
		return seedsStillIn(t)
	}
	return nil
}

// seedsInOpenMatches lists both sides of each open match, with the member's own match first.
func seedsInOpenMatches(t tournaments.Tournament, ownSeed int) []int {
	var own, others []int
	for _, m := range t.Bracket.Open() {
		if m.Has(ownSeed) {
			own = append(own, m.Seeds[:]...)
		} else {
			others = append(others, m.Seeds[:]...)
		}
	}
	return append(own, others...)
}

// seedsWithStepToUndo lists the winners, the latest first. A forfeit that has no winner yet lists whoever forfeited.
func seedsWithStepToUndo(t tournaments.Tournament) []int {
	var seeds []int
	for _, step := range slices.Backward(t.Bracket.Steps()) {
		seed := step.Seed
		if m := t.Bracket.Match(step.Match); step.Forfeit && m.Winner != bracket.Undecided {
			seed = m.Winner
		}
		if !slices.Contains(seeds, seed) {
			seeds = append(seeds, seed)
		}
	}
	return seeds
}

// seedsStillIn lists the entrants who have a match left. Before the start, that is everyone.
func seedsStillIn(t tournaments.Tournament) []int {
	var seeds []int
	for seed := 1; seed <= len(t.Entrants); seed++ {
		if t.Bracket == nil {
			seeds = append(seeds, seed)
		} else if _, hasMatch := t.Bracket.Next(seed); hasMatch {
			seeds = append(seeds, seed)
		}
	}
	return seeds
}

// opponentMark follows the winner's name in a suggestion for report, and leads to the opponent's seed. It ties the
// report to the match that was open while it was typed, which someone else may report before it is sent.
const opponentMark = " · against #"

// entrantChoice makes the suggestion for an entrant. Its value has the seed in place of a name that is too long,
// or that looks like a seed.
func entrantChoice(t tournaments.Tournament, req *bot.Request, seed int) *ui.Choice {
	entrant := t.Entrant(seed)
	var suffix, opponentName string
	if req.Subcommand() == "report" {
		opponent := t.Bracket.Latest(seed).Opponent(seed)
		suffix = opponentMark + strconv.Itoa(opponent)
		opponentName = " " + t.Entrant(opponent).Name
	}
	value := entrant.Name + suffix
	if spec.Length(value) > spec.MaxChoiceLength || strings.HasPrefix(entrant.Key(), bot.IDMark) {
		value = bot.IDMark + strconv.Itoa(seed) + suffix
	}
	label := bot.Shorten(entrant.Name, spec.MaxChoiceLength-spec.Length(suffix)) + suffix + opponentName
	return &ui.Choice{Name: bot.Shorten(label, spec.MaxChoiceLength), Value: value}
}

// cutOpponent is like strings.Cut at the last opponentMark. An earlier mark would be part of the winner's name.
func cutOpponent(typed string) (winner, opponent string, found bool) {
	i := strings.LastIndex(typed, opponentMark)
	if i < 0 {
		return typed, "", false
	}
	return typed[:i], typed[i+len(opponentMark):], true
}

// parseSuggestedResult reads a suggestion for report. Discord sends a suggestion's value, or its label if it was
// edited. It reports false unless the text names two entrants who have met.
func parseSuggestedResult(t tournaments.Tournament, typed string) (tournaments.Result, bool) {
	typedWinner, opponent, found := cutOpponent(typed)
	if !found {
		return tournaments.Result{}, false
	}
	digits, _, _ := strings.Cut(opponent, " ")
	loser, err := strconv.Atoi(digits)
	if err != nil {
		return tournaments.Result{}, false
	}
	winner, err := findSeed(t, typedWinner)
	if err != nil {
		return tournaments.Result{}, false
	}
	_, haveMet := t.MatchBetween(winner, loser)
	return tournaments.Result{Winner: winner, Loser: loser}, haveMet
}
