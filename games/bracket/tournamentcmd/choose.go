package tournamentcmd

import (
	"context"
	"errors"
	"slices"
	"time"

	"recess/bot"
	"recess/games/bracket/tournaments"
)

// justFinished is how long a member's own finished tournament is still taken to be the one that they mean.
const justFinished = 24 * time.Hour

// subcommand is a typed command that is about one tournament.
type subcommand struct {
	// plan reads the options for a tournament, or says why the command cannot apply there. It changes nothing.
	plan func(request, tournaments.Tournament) (deed, error)
	// run carries out the deed in request.control. The deed's button leads to the same function.
	run tournamentHandler
	// changes marks one that alters a tournament without a question of its own.
	changes bool
	// entrantOption is the option that names an entrant, if there is one.
	entrantOption string
	// prefersOpen marks one that is seldom meant for a finished tournament while another is open.
	prefersOpen bool
	// needsName marks one whose answer could be filed as the wrong tournament's, so it takes no one else's without a name.
	needsName bool
}

// deed is a subcommand with its options worked out for one tournament. It fits in the id of a button,
// and names its entrants and its match exactly, so a second or a late press can do nothing else.
type deed struct {
	action  string
	numbers []int
	// summary says what it would do, if the subcommand's name does not.
	summary string
	// doubt says why it may be a repeat. If there is one, the member is asked first.
	doubt string
}

// candidate is a tournament that a subcommand may mean, with its deed there or the reason that it has none.
type candidate struct {
	tournaments.Tournament
	deed    deed
	refusal error
}

// choosing finds the tournament that a subcommand means, or asks. It looks first among the member's own, which
// they created or play in, and changes anyone else's only if they gave its whole name or press its button.
func (c command) choosing(sub subcommand) handler {
	return func(ctx context.Context, r request) (bot.Message, error) {
		found, err := c.search(ctx, r.Request)
		if err != nil {
			return bot.Message{}, err
		}
		own, err := c.planIn(ctx, r, sub, found.own)
		if err != nil {
			return bot.Message{}, err
		}
		likeliest, sure := sub.likeliestOwn(r, own, found)
		if sure && sub.needsNoComparing(likeliest, found) {
			return sub.carryOut(ctx, r, likeliest)
		}
		others, err := c.planIn(ctx, r, sub, found.others)
		if err != nil {
			return bot.Message{}, err
		}
		all := slices.Concat(own, others)
		switch possible := withDeeds(all); {
		case len(possible) == 0:
			return bot.Message{}, sub.likeliestRefusal(r, all)
		case sure && len(withDeeds(others)) == 0:
			return sub.carryOut(ctx, r, likeliest)
		case len(withDeeds(own)) == 0 && sub.mayTakeAnothers(possible, found):
			return sub.carryOut(ctx, r, sub.narrow(possible)[0])
		default:
			return askWhich(r, possible), nil
		}
	}
}

// planIn leaves out a tournament that has been cancelled since it was listed.
func (c command) planIn(ctx context.Context, r request, sub subcommand, headings []tournaments.Heading) (all []candidate, err error) {
	for _, h := range headings {
		t, err := c.store.Get(ctx, r.GuildID, h.ID)
		if errors.Is(err, tournaments.ErrNoTournament) {
			continue
		}
		if err != nil {
			return nil, err
		}
		deed, refusal := sub.plan(r, t)
		all = append(all, candidate{Tournament: t, deed: deed, refusal: t.WrapError(refusal)})
	}
	return all, nil
}

func withDeeds(all []candidate) []candidate {
	return slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return c.refusal != nil })
}

// current keeps the open ones, and a finished one if it was the last to change.
func current(latestFirst []candidate) (kept []candidate) {
	for i, c := range latestFirst {
		if i == 0 || c.IsOpen() {
			kept = append(kept, c)
		}
	}
	return kept
}

// likeliestOwn is sure only if just one of the member's own is in question.
func (sub subcommand) likeliestOwn(r request, own []candidate, found searchResult) (likeliest candidate, sure bool) {
	possible := withDeeds(own)
	if found.by != partOfName {
		possible = current(possible)
	}
	if len(possible) != 1 || found.by == eitherName {
		return candidate{}, false
	}
	return possible[0], !slices.ContainsFunc(own, func(other candidate) bool {
		return other.refusal != nil && sub.mayBeMeant(r, other, possible[0])
	})
}

// mayBeMeant reports whether a command was perhaps for a tournament that refused it, rather than for the one where it applies.
func (sub subcommand) mayBeMeant(r request, refused, applies candidate) bool {
	seeds := sub.entrantsMeant(r, refused.Tournament)
	if len(seeds) != 1 {
		return len(seeds) > 1 && refused.Stage == applies.Stage // it only could not tell whom they meant
	}
	_, mayBeRepeat := refused.JustPlayed(seeds[0])
	return mayBeRepeat && !refused.Changed.Before(applies.Changed)
}

// needsNoComparing reports whether one of the member's own is the one, whatever else the server has.
func (sub subcommand) needsNoComparing(own candidate, found searchResult) bool {
	if own.IsOpen() {
		return true
	}
	anotherIsOpen := slices.ContainsFunc(found.others, tournaments.Heading.IsOpen)
	return time.Since(own.Changed) < justFinished && (!sub.prefersOpen || !anotherIsOpen)
}

// mayTakeAnothers reports whether the command can go ahead unasked, when it applies only to other people's tournaments.
func (sub subcommand) mayTakeAnothers(possible []candidate, found searchResult) bool {
	switch {
	case len(sub.narrow(possible)) != 1, sub.needsName && found.by == noName:
		return false
	case found.by == wholeName:
		return true
	}
	return !sub.changes && len(found.own) == 0
}

func (sub subcommand) narrow(possible []candidate) []candidate {
	if sub.prefersOpen {
		return current(possible)
	}
	return possible
}

func (sub subcommand) entrantsMeant(r request, t tournaments.Tournament) []int {
	if typed := r.Text(sub.entrantOption); typed != "" {
		return seedsMatching(t, withoutOpponent(typed))
	}
	return nil
}

// likeliestRefusal is that of the first candidate which has the entrant, or else of the first that has started.
func (sub subcommand) likeliestRefusal(r request, refused []candidate) error {
	if len(refused) == 0 {
		return tournaments.ErrNoTournament
	}
	i := slices.IndexFunc(refused, func(c candidate) bool { return len(sub.entrantsMeant(r, c.Tournament)) > 0 })
	if i < 0 {
		i = slices.IndexFunc(refused, func(c candidate) bool { return !errors.Is(c.refusal, tournaments.ErrNotStarted) })
	}
	return refused[max(i, 0)].refusal
}

func (sub subcommand) carryOut(ctx context.Context, r request, chosen candidate) (bot.Message, error) {
	if chosen.deed.doubt != "" {
		return askToConfirm(chosen), nil
	}
	r.control = control{tournamentID: chosen.ID}
	copy(r.control.numbers[:], chosen.deed.numbers)
	message, err := sub.run(ctx, r, chosen.Tournament)
	return message, chosen.WrapError(err)
}
