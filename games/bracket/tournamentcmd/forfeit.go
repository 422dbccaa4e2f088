package tournamentcmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

func planForfeit(r request, t tournaments.Tournament) (deed, error) {
	typed := r.Text(entrantOption)
	seed, err := seedOf(t, typed)
	if err != nil {
		return deed{}, err
	}
	if !r.by.Organises(t.Heading) && !t.MayWithdraw(r.UserID, seed) {
		return deed{}, tournaments.ErrNotOrganiser
	}
	d := deed{action: actionForfeit, numbers: []int{seed, t.Entrant(seed).Checksum(), t.MatchOf(seed)}}
	if t.Stage == tournaments.Entering {
		d.summary = boldEntrant(t, seed) + " is taken out."
		// A seed or part of a name, typed again, would mean somebody else by now.
		if t.JustLostAnEntrant() && t.SeedNamed(typed) != seed && typed != mention(t.Entrant(seed).UserID) {
			d.doubt = "An entrant was taken out less than a minute ago."
		}
		return d, nil
	}
	m, in := t.Bracket.Next(seed)
	if !in {
		return deed{}, nothingToForfeit(t, seed)
	}
	d.summary, d.doubt = boldEntrant(t, seed)+" forfeits "+round(t, m), doubtAbout(t, seed)
	if m.Status == bracket.Open {
		d.summary += " to " + entrant(t, m.Opponent(seed))
	}
	d.summary += "."
	return d, nil
}

func nothingToForfeit(t tournaments.Tournament, seed int) error {
	return bot.UserError("They have no match left to forfeit in " + bold(t.Name) + ". " + standing(t, seed))
}

func (c command) forfeit(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	who, err := r.control.entrantIn(t)
	if err != nil {
		return bot.Message{}, err
	}
	out, err := c.store.Forfeit(ctx, r.by, t.ID, who.Name, r.control.match())
	switch {
	case errors.Is(err, bracket.ErrOut):
		return bot.Message{}, nothingToForfeit(out.Tournament, out.Seed)
	case err != nil:
		return bot.Message{}, err
	case out.Stage == tournaments.Entering:
		text := bold(who.Name) + " is no longer entered in " + bold(t.Name) + ", which now has " + entrantCount(len(out.Entrants)) + "."
		return c.announce(ctx, r, out, bot.Message{Content: text}, text), nil
	}
	return c.outcome(ctx, r, out)
}
