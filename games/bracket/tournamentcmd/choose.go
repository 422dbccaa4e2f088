package tournamentcmd

import (
	"context"
	"errors"
	"slices"
	"time"

	"recess/bot"
	"recess/games/bracket/tournaments"
)

// recentlyFinished is how long a member's own finished tournament is still taken to be the tournament that they mean.
const recentlyFinished = 24 * time.Hour

// subcommand is a typed command that is about one tournament.
type subcommand struct {
	// plan reads the options for a tournament, or says why the command cannot apply there. It changes nothing.
	plan func(request, tournaments.Tournament) (plan, error)
	// run carries out the plan in request.control. The plan's button leads to the same function.
	run tournamentHandler
	// entrantOption is the name of the option that names an entrant, or is empty.
	entrantOption string
	// changesAtOnce is true if the command alters a tournament without a question of its own.
	changesAtOnce bool
	// prefersOpen is true if the command is seldom meant for a finished tournament while another is open.
	prefersOpen bool
	// needsName is true if the answer could be filed under the wrong tournament, as an export could.
	// Without a name, such a command asks before it takes someone else's tournament.
	needsName bool
}

// plan is a subcommand with its options worked out for one tournament. It fits in the id of a button,
// and names its entrants and its match exactly, so a second or a late press can do nothing else.
type plan struct {
	action  string
	numbers []int
	// summary says what the plan would do. It is empty if the subcommand's name says enough.
	summary string
	// repeatWarning says why the command may be a repeat. If it is not empty, the member is asked first.
	repeatWarning string
}

// candidate is a tournament that a subcommand may mean. It has either a plan, or a refusal that says why not.
type candidate struct {
	tournaments.Tournament
	plan    plan
	refusal error
}

// withChosenTournament runs a subcommand in the tournament that the member means, or asks which they mean.
// The package comment gives the rules.
func (c command) withChosenTournament(sub subcommand) handler {
	return func(ctx context.Context, r request) (bot.Message, error) {
		found, err := c.search(ctx, r.Request)
		if err != nil {
			return bot.Message{}, err
		}
		own, err := c.loadCandidates(ctx, r, sub, found.own)
		if err != nil {
			return bot.Message{}, err
		}
		ownChoice, hasOwnChoice := sub.chooseAmongOwn(r, own, found)
		if hasOwnChoice && sub.outranksOthers(ownChoice, found) {
			return sub.carryOut(ctx, r, ownChoice)
		}

		others, err := c.loadCandidates(ctx, r, sub, found.others)
		if err != nil {
			return bot.Message{}, err
		}
		all := slices.Concat(own, others)
		possible := keepPossible(all)
		if len(possible) == 0 {
			return bot.Message{}, sub.likeliestRefusal(r, all)
		}
		if hasOwnChoice && len(keepPossible(others)) == 0 {
			return sub.carryOut(ctx, r, ownChoice)
		}
		if len(keepPossible(own)) == 0 {
			if otherChoice, ok := sub.chooseAmongOthers(possible, found); ok {
				return sub.carryOut(ctx, r, otherChoice)
			}
		}
		return askWhichTournament(r, possible), nil
	}
}

// loadCandidates loads some tournaments, and plans a subcommand in each.
func (c command) loadCandidates(
	ctx context.Context, r request, sub subcommand, headings []tournaments.Heading,
) ([]candidate, error) {
	var candidates []candidate
	for _, h := range headings {
		t, err := c.store.Get(ctx, r.GuildID, h.ID)
		if errors.Is(err, tournaments.ErrNoTournament) {
			continue // cancelled since it was listed
		}
		if err != nil {
			return nil, err
		}
		p, err := sub.plan(r, t)
		candidates = append(candidates, candidate{Tournament: t, plan: p, refusal: t.WrapError(err)})
	}
	return candidates, nil
}

// keepPossible returns the candidates in which the subcommand can apply.
func keepPossible(candidates []candidate) []candidate {
	return slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return c.refusal != nil })
}

// keepCurrent returns the open candidates, and a finished candidate if it was the last to change.
func keepCurrent(latestFirst []candidate) []candidate {
	var kept []candidate
	for i, c := range latestFirst {
		if i == 0 || c.IsOpen() {
			kept = append(kept, c)
		}
	}
	return kept
}

// chooseAmongOwn picks one of the member's own tournaments. It reports false if there is none, or if there is doubt.
func (sub subcommand) chooseAmongOwn(r request, own []candidate, found searchResult) (candidate, bool) {
	possible := keepPossible(own)
	if found.nameMatch != partOfName {
		possible = keepCurrent(possible)
	}
	if len(possible) != 1 || found.nameMatch == ambiguousName {
		return candidate{}, false
	}
	for _, other := range own {
		if other.refusal != nil && sub.mayMeanRefused(r, other, possible[0]) {
			return candidate{}, false
		}
	}
	return possible[0], true
}

// mayMeanRefused reports whether a command was perhaps meant for a tournament that refused it,
// rather than for the tournament where it is possible.
func (sub subcommand) mayMeanRefused(r request, refused, possible candidate) bool {
	seeds := sub.typedSeeds(r, refused.Tournament)
	switch len(seeds) {
	case 0:
		return false
	case 1: // the command may repeat a result that has just counted there
		_, justPlayed := refused.JustPlayed(seeds[0])
		return justPlayed && !refused.Changed.Before(possible.Changed)
	default: // the tournament may have refused only because the name fits several entrants
		return refused.Stage == possible.Stage
	}
}

// outranksOthers reports whether a member's own tournament is the right choice, whatever else the server has.
func (sub subcommand) outranksOthers(own candidate, found searchResult) bool {
	if own.IsOpen() {
		return true
	}
	if sub.prefersOpen && slices.ContainsFunc(found.others, tournaments.Heading.IsOpen) {
		return false
	}
	return time.Since(own.Changed) < recentlyFinished
}

// chooseAmongOthers picks a tournament for a command that is possible only in other people's tournaments.
// It reports false if the member must be asked first.
func (sub subcommand) chooseAmongOthers(possible []candidate, found searchResult) (candidate, bool) {
	if sub.prefersOpen {
		possible = keepCurrent(possible)
	}
	switch {
	case len(possible) != 1:
		return candidate{}, false
	case found.nameMatch == wholeName:
		return possible[0], true
	case sub.needsName && found.nameMatch == noName:
		return candidate{}, false
	case sub.changesAtOnce, len(found.own) > 0:
		return candidate{}, false
	}
	return possible[0], true
}

// typedSeeds returns the seeds of the entrants who fit the subcommand's entrant option.
func (sub subcommand) typedSeeds(r request, t tournaments.Tournament) []int {
	typed := r.Text(sub.entrantOption)
	if typed == "" {
		return nil
	}
	return matchingSeeds(t, parseSuggestion(typed).entrant)
}

// likeliestRefusal picks the refusal to show when every candidate has refused. It prefers a tournament that has the
// typed entrant, and then a tournament that has started.
func (sub subcommand) likeliestRefusal(r request, refused []candidate) error {
	if len(refused) == 0 {
		return tournaments.ErrNoTournament
	}
	for _, c := range refused {
		if len(sub.typedSeeds(r, c.Tournament)) > 0 {
			return c.refusal
		}
	}
	for _, c := range refused {
		if !errors.Is(c.refusal, tournaments.ErrNotStarted) {
			return c.refusal
		}
	}
	return refused[0].refusal
}

// carryOut runs a candidate's plan as if its button had been pressed, or asks first if the command may be a repeat.
func (sub subcommand) carryOut(ctx context.Context, r request, chosen candidate) (bot.Message, error) {
	if chosen.plan.repeatWarning != "" {
		return askAboutRepeat(chosen), nil
	}
	r.control = control{tournamentID: chosen.ID, numbers: chosen.plan.numbers}
	message, err := sub.run(ctx, r, chosen.Tournament)
	return message, chosen.WrapError(err)
}
