package tournamentcmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

func planNext(r request, t tournaments.Tournament) (plan, error) {
	if _, err := seedToLookUp(r, t); err != nil {
		return plan{}, err
	}
	return plan{action: actionNext}, nil
}

// seedToLookUp returns the member's seed. Someone who holds no place is found by their request or their display name.
func seedToLookUp(r request, t tournaments.Tournament) (int, error) {
	if ownSeed := t.SeedOf(r.UserID); ownSeed != 0 {
		return ownSeed, nil
	}
	askedSeed := t.SeedAskedForBy(r.UserID)
	show := r.Mention("tournament show")
	switch {
	case askedSeed != 0 && t.Stage == tournaments.Entering:
		return 0, bot.UserError(waitingText(t.Heading, t.Entrant(askedSeed)))
	case askedSeed != 0:
		return askedSeed, nil
	case t.Stage == tournaments.Entering:
		return 0, bot.UserError(fmt.Sprintf(
			"You haven't joined %s. Press **Join**, which is under %s.", boldName(t.Name), show))
	}
	if listedSeed := t.FreeSeedNamed(r.DisplayName); listedSeed != 0 {
		return listedSeed, nil
	}
	return 0, bot.UserError(fmt.Sprintf(
		"You aren't entered in %s, at least not under your display name. %s lists its open matches.",
		boldName(t.Name), show))
}

// showNextMatch shows a member their next match or, if they have none, how they finished.
func (c command) showNextMatch(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	seed, err := seedToLookUp(r, t)
	if err != nil {
		return bot.Message{}, err
	}
	if t.Stage == tournaments.Entering {
		return bot.Note(fmt.Sprintf(
			"You are seed %d of %d in %s, which hasn't started yet.", seed, len(t.Entrants), boldName(t.Name))), nil
	}

	var advice string
	var buttons []bot.Row
	if m, hasMatch := t.Bracket.Next(seed); hasMatch && m.Status == bracket.Open {
		advice, buttons = reportingAdvice(r, t, m.Opponent(seed))
	}
	embed := bot.Card(escapeName(t.Name), nextMatchText(t, seed), advice)
	message, err := c.renderer.embedWithTree(embed, t, t.PartAround(t.Bracket.Latest(seed)))
	if err != nil {
		return bot.Message{}, err
	}
	message.Rows = buttons
	return message, nil
}

// nextMatchText tells an entrant whom they play or wait for.
func nextMatchText(t tournaments.Tournament, seed int) string {
	m, hasMatch := t.Bracket.Next(seed)
	if !hasMatch {
		return standingText(t, seed)
	}
	text := "You are " + boldEntrantText(t, seed) + "."
	if m.Round == 2 && seed <= bracket.Byes(len(t.Entrants)) {
		text += " You had a bye in the first round."
	}
	if m.Status != bracket.Open {
		return text + "\nYou are in " + roundText(t, m) + ", and wait for " + futureOpponentText(t, m, seed) + "."
	}
	return text + "\nYou play " + entrantWithMention(t, m.Opponent(seed)) + " in " + roundText(t, m) + "."
}

// reportingAdvice tells a member how their open match gets its result. It has buttons if the opponent claims the win.
func reportingAdvice(r request, t tournaments.Tournament, opponent int) (string, []bot.Row) {
	ownSeed := t.SeedOf(r.UserID)
	switch {
	case t.SeedAskedForBy(r.UserID) != 0:
		return "Your claim to this place waits for an organiser. Until they accept it, tell them who won.", nil
	case ownSeed == 0:
		return "Your name was entered for you, so tell an organiser who won.", nil
	case t.Claimed(opponent):
		claim := tournaments.Result{Winner: opponent, Loser: ownSeed}
		return "They report that they won. Is that right?", []bot.Row{claimButtons(t, claim)}
	case t.Claimed(ownSeed):
		return "You have reported a win. It counts when they or an organiser confirm it.", nil
	}
	return "When you have played, say who won with " + r.Mention("tournament report") + ".", nil
}
