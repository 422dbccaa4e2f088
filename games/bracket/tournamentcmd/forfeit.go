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
	p := plan{action: actionForfeit, numbers: forfeitNumbers(t, seed)}

	if t.Stage == tournaments.Entering {
		p.summary = boldEntrantText(t, seed) + " is taken out."
		// A seed or part of a name, typed again, would mean somebody else by now.
		isExact := t.SeedNamed(typed) == seed || typed == ui.Mention(t.Entrant(seed).UserID)
		if t.JustLostAnEntrant() && !isExact {
			p.repeatWarning = "An entrant was taken out less than a minute ago."
		}
		return p, nil
	}

	if !t.Bracket.IsStillIn(seed) {
		return plan{}, nothingToForfeitError(t, seed)
	}
	p.summary, p.repeatWarning = forfeitText(t, seed), justPlayedWarning(t, seed)
	return p, nil
}

// forfeitText says what would happen if an entrant withdrew.
func forfeitText(t tournaments.Tournament, seed int) string {
	who := boldEntrantText(t, seed)
	m, hasMatch := t.Bracket.Next(seed)
	if !hasMatch {
		return who + " withdraws, and is not paired again."
	}
	text := who + " forfeits " + roundText(t, m)
	if m.IsPaired() {
		text += " to " + entrantText(t, m.Opponent(seed))
	}
	if t.Settings.Format != bracket.Single {
		text += ", and plays no more"
	}
	return text + "."
}

func nothingToForfeitError(t tournaments.Tournament, seed int) error {
	return bot.UserError("They have no match left to forfeit in " + boldName(t.Name) + ". " + standingText(t, seed))
}

// forfeit withdraws an entrant. Before the start, it takes them off the list.
func (c command) forfeit(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	entrant, outcome, err := c.withdraw(ctx, r.actor, t, r.control)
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

// withdraw saves the forfeit that a control names.
func (c command) withdraw(
	ctx context.Context, by tournaments.Actor, t tournaments.Tournament, named control,
) (entrant tournaments.Entrant, outcome tournaments.Outcome, err error) {
	if entrant, err = named.entrant(t); err != nil {
		return entrant, outcome, err
	}
	outcome, err = c.store.Forfeit(ctx, by, t.ID, entrant.Name, named.match())
	if errors.Is(err, bracket.ErrOut) {
		err = nothingToForfeitError(outcome.Tournament, outcome.Seed)
	}
	return entrant, outcome, err
}
