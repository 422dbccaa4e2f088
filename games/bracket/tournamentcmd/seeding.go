package tournamentcmd

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
)

// shuffle puts the entrants in a random order, and offers to undo that.
func (c command) shuffle(ctx context.Context, r request) (bot.Message, error) {
	outcome, draw, err := c.store.Shuffle(ctx, r.actor, r.control.tournamentID, int(rand.Int32()))
	if err != nil {
		return bot.Message{}, err
	}
	undoID := controlID(actionUnshuffle, outcome.ID, draw.Seed, draw.Entrants, draw.Checksum)
	reply := bot.Message{
		Content: "You shuffled the seeds of " + boldName(outcome.Name) + ". " +
			"**Undo** puts the old order back, unless someone leaves or is moved first.",
		Rows: []bot.Row{{ui.Button("Undo", undoID)}},
	}
	return c.announce(ctx, r, outcome, reply, ""), nil
}

// unshuffle answers the Undo button of a shuffle.
func (c command) unshuffle(ctx context.Context, r request) (bot.Message, error) {
	outcome, err := c.store.Unshuffle(ctx, r.actor, r.control.tournamentID, r.control.shuffleDraw())
	if err != nil {
		return bot.Message{}, err
	}
	reply := bot.Message{Content: "The seeds of " + boldName(outcome.Name) + " are as they were before that shuffle."}
	return c.announce(ctx, r, outcome, reply, ""), nil
}

func planSeed(r request, t tournaments.Tournament) (plan, error) {
	if !r.actor.Organises(t.Heading) {
		return plan{}, tournaments.ErrNotOrganiser
	}
	if err := t.CheckNotStarted(); err != nil {
		return plan{}, err
	}
	from, err := findSeed(t, r.Text(entrantOption))
	if err != nil {
		return plan{}, err
	}
	to := int(r.Int(seedOption, 0))
	if !hasSeed(t, to) {
		return plan{}, noSuchSeedError(t)
	}
	return plan{
		action:  actionSeed,
		numbers: []int{from, t.Entrant(from).Checksum(), to},
		summary: fmt.Sprintf("%s moves to seed %d.", boldEntrantText(t, from), to),
	}, nil
}

func noSuchSeedError(t tournaments.Tournament) error {
	return bot.UserError(fmt.Sprintf("%s has %s, so the seed must be from 1 to %d.",
		boldName(t.Name), entrantCount(len(t.Entrants)), len(t.Entrants)))
}

// moveSeed gives an entrant another seed, and shows the page of the lobby that they are now on.
func (c command) moveSeed(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	entrant, err := r.control.entrant(t)
	if err != nil {
		return bot.Message{}, err
	}
	outcome, err := c.store.Move(ctx, r.actor, t.ID, entrant.Name, r.control.newSeed())
	if errors.Is(err, tournaments.ErrNoSuchSeed) {
		return bot.Message{}, noSuchSeedError(outcome.Tournament)
	}
	if err != nil {
		return bot.Message{}, err
	}
	pageNumber := findPage(entrantPages(outcome.Tournament), outcome.Seed)
	reply := c.renderer.lobby(outcome.Tournament, pageNumber)
	reply.Content = fmt.Sprintf("%s is now seed %d.", boldName(entrant.Name), outcome.Seed)
	return c.announce(ctx, r, outcome, reply, ""), nil
}
