package tournamentcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/games/bracket/tournaments"
)

// join enters the member who pressed Join, or asks the organisers for the place that has their display name.
func (c command) join(ctx context.Context, r request) (bot.Message, error) {
	entry, err := c.store.Join(ctx, r.actor, r.control.tournamentID)
	if err != nil {
		return bot.Message{}, err
	}
	c.renderer.redrawAllExcept(ctx, entry.Heading, r.PublicMessageID())
	text := joinedText(entry)
	if entry.IsWithdrawn {
		text += "\nThat place has been withdrawn, so it is not paired. An organiser can bring it back with " +
			r.Mention("tournament undo") + " and its name."
	}
	if entry.ShouldLink {
		text += "\nIf you're on the class list, link yourself with " + r.Mention("class join") +
			". That gives you your own place at once."
	}
	return bot.Note(text), nil
}

func joinedText(entry tournaments.Entry) string {
	if entry.IsRequest {
		return waitingText(entry.Heading, entry.Entrant)
	}
	how := "under the name"
	if entry.Entrant.TookListedPlace() {
		how = "in the place that was entered for"
	}
	text := fmt.Sprintf("You joined %s as seed %d, %s %s.",
		boldName(entry.Name), entry.Seed, how, boldName(entry.Entrant.Name))
	if entry.IsLate {
		text += " It has started, so you play from the next round, and begin with no points."
	}
	if entry.WasRefused {
		text += " You are a new entrant, because your claim to a listed place was refused."
	}
	return text
}

// waitingText tells a member that the place which they asked for is not theirs yet.
func waitingText(h tournaments.Heading, place tournaments.Entrant) string {
	text := fmt.Sprintf("Your claim to the place of %s in %s is waiting for an organiser to accept it. "+
		"Until then you get no pings and can't report.", boldName(place.Name), boldName(h.Name))
	if h.Stage == tournaments.Entering {
		text += " **Leave** withdraws the claim."
	}
	return text
}

// leave takes out the member who pressed Leave, or withdraws their request for a place.
func (c command) leave(ctx context.Context, r request) (bot.Message, error) {
	entry, err := c.store.Leave(ctx, r.actor, r.control.tournamentID)
	if errors.Is(err, tournaments.ErrNotEntered) {
		return bot.Note("You haven't joined " + boldName(entry.Name) + "."), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	c.renderer.redrawAllExcept(ctx, entry.Heading, r.PublicMessageID())
	if entry.IsRequest {
		return bot.Note(fmt.Sprintf("You withdrew your claim to the place of %s in %s.",
			boldName(entry.Entrant.Name), boldName(entry.Name))), nil
	}
	text := fmt.Sprintf("You left %s, where you were seed %d.", boldName(entry.Name), entry.Seed)
	if entry.Entrant.TookListedPlace() {
		text += fmt.Sprintf(" The name %s stays, because an organiser entered it. They can remove it with %s.",
			boldName(entry.Entrant.Name), r.Mention("tournament forfeit"))
	}
	return bot.Note(text), nil
}
