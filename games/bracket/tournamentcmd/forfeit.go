package tournamentcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

func planForfeit(r request, t tournaments.Tournament) (plan, error) {
	typed := r.Text(entrantOption)
	seed, err := findSeed(t, typed)
	if err != nil {
		return plan{}, err
	}
	if !r.actor.Organises(t.Heading) && !t.MayWithdraw(r.UserID, seed) {
		return plan{}, tournaments.ErrNotOrganiser
	}
	p := plan{action: actionForfeit, numbers: []int{seed, t.Entrant(seed).Checksum(), t.MatchOf(seed)}}

	if t.Stage == tournaments.Entering {
		p.summary = boldEntrantText(t, seed) + " is taken out."
		// A seed or part of a name, typed again, would mean somebody else by now.
		isExact := t.SeedNamed(typed) == seed || typed == ui.Mention(t.Entrant(seed).UserID)
		if t.JustLostAnEntrant() && !isExact {
			p.repeatWarning = "An entrant was taken out less than a minute ago."
		}
		return p, nil
	}

	m, hasMatch := t.Bracket.Next(seed)
	if !hasMatch {
		return plan{}, nothingToForfeitError(t, seed)
	}
	p.summary = boldEntrantText(t, seed) + " forfeits " + roundText(t, m)
	if m.Status == bracket.Open {
		p.summary += " to " + entrantText(t, m.Opponent(seed))
	}
	p.summary += "."
	p.repeatWarning = justPlayedWarning(t, seed)
	return p, nil
}

func nothingToForfeitError(t tournaments.Tournament, seed int) error {
	return bot.UserError("They have no match left to forfeit in " + boldName(t.Name) + ". " + standingText(t, seed))
}

// forfeit withdraws an entrant. Before the start, it takes them off the list.
func (c command) forfeit(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	entrant, err := r.control.entrant(t)
	if err != nil {
		return bot.Message{}, err
	}
	outcome, err := c.store.Forfeit(ctx, r.actor, t.ID, entrant.Name, r.control.match())
	if errors.Is(err, bracket.ErrOut) {
		return bot.Message{}, nothingToForfeitError(outcome.Tournament, outcome.Seed)
	}
	if err != nil {
		return bot.Message{}, err
	}
	if outcome.Stage == tournaments.Entering {
		text := fmt.Sprintf("%s is no longer entered in %s, which now has %s.",
			boldName(entrant.Name), boldName(t.Name), entrantCount(len(outcome.Entrants)))
		return c.announce(ctx, r, outcome, bot.Message{Content: text}, text), nil
	}
	return c.announceResults(ctx, r, outcome)
}
