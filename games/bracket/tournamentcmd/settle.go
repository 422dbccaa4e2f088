package tournamentcmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// settle records the result on a button of the pending list, and shows the list again.
func (c command) settle(ctx context.Context, r request) (bot.Message, error) {
	outcome, err := c.store.Settle(ctx, r.actor, r.control.tournamentID, r.control.afterPage().result())
	if decided, ok := errors.AsType[tournaments.DecidedError](err); ok {
		list := pendingList(outcome.Tournament, r.control.page())
		list.Content = "That match has a result already: " + resultText(outcome.Tournament, decided.Match) + "."
		return list, nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	return c.announceSettled(ctx, r, outcome), nil
}

func (c command) announceSettled(ctx context.Context, r request, outcome tournaments.Outcome) bot.Message {
	list := pendingList(outcome.Tournament, r.control.page())
	list.Content = resultLines(outcome)[0] + " " + r.Mention("tournament undo") + " takes that back."
	return c.announce(ctx, r, outcome, list, c.newsText(outcome))
}

// askWhoWithdraws answers the Withdraw button of a pending match, which is for a player who has not turned up.
func askWhoWithdraws(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	if err := checkMaySettle(r, t); err != nil {
		return bot.Message{}, err
	}
	pageNumber := r.control.page()
	m, _ := t.MatchFor(r.control.afterPage().result())
	if !m.IsPlayable() {
		list := pendingList(t, pageNumber)
		list.Content = "That match is no longer pending."
		return list, nil
	}
	var lines []string
	var buttons bot.Row
	for _, seed := range m.Seeds {
		lines = append(lines, "- "+forfeitText(t, seed))
		id := controlID(actionWithdraw, t.ID, withPage(pageNumber, forfeitNumbers(t, seed))...)
		buttons = append(buttons, ui.Danger("Withdraw "+buttonName(t, m, seed), id))
	}
	buttons = append(buttons, ui.Button("Back", controlID(actionPending, t.ID, pageNumber)))
	return ui.Embed(bot.Card("Who has left the tournament?", words.Join("\n", lines...)), buttons), nil
}

// withdrawPending withdraws the entrant whom an organiser picked, and goes back to the list.
func (c command) withdrawPending(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	if err := checkMaySettle(r, t); err != nil {
		return bot.Message{}, err
	}
	_, outcome, err := c.withdraw(ctx, r.actor, t, r.control.afterPage())
	if err != nil {
		return bot.Message{}, err
	}
	return c.announceSettled(ctx, r, outcome), nil
}
