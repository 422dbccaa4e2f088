package tournamentcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
)

// claimText announces a claim, which is a win or a draw that only one player has reported.
func claimText(r request, t tournaments.Tournament, claim tournaments.Result) string {
	m, _ := t.MatchFor(claim)
	return fmt.Sprintf("%s reports %s in %s of %s.\n%s", boldEntrantText(t, claim.Winner), claimedText(t, claim),
		roundText(t, m), boldName(t.Name), whoConfirmsText(r, t, claim))
}

// claimedText says what a player claims, as in "a win over #4 Bob" or "a draw with #4 Bob (2–2)".
func claimedText(t tournaments.Tournament, claim tournaments.Result) string {
	outcome := "a win over "
	if claim.Draw {
		outcome = "a draw with "
	}
	return outcome + entrantText(t, claim.Loser) + scoreText(claim.Score)
}

// whoConfirmsText says who can confirm a claim. It names a way that needs no button, because the claim's message
// may turn out to be private.
func whoConfirmsText(r request, t tournaments.Tournament, claim tournaments.Result) string {
	m, _ := t.MatchFor(claim)
	if claims := t.ClaimsIn(m); len(claims) > 1 {
		if claims[0].Draw || claims[1].Draw {
			return "The two reports disagree, so one player must confirm the other's, or an organiser must decide."
		}
		return "Both players claim this match, so one must concede, or an organiser must decide."
	}
	loserID := t.Entrant(claim.Loser).UserID
	if loserID == "" {
		return fmt.Sprintf("An organiser must confirm it, since %s didn't enter with **Join**. They can also use %s.",
			entrantText(t, claim.Loser), r.Mention("tournament report"))
	}
	return fmt.Sprintf(
		"It counts when %s or an organiser confirms it. %s gives the opponent a **Confirm** button of their own.",
		ui.Mention(loserID), r.Mention("tournament next"))
}

func claimButtons(t tournaments.Tournament, claim tournaments.Result) bot.Row {
	return bot.Row{
		ui.Success("Confirm", controlID(actionConfirm, t.ID, resultNumbers(claim)...)),
		ui.Button("Dispute", controlID(actionDispute, t.ID, resultNumbers(claim)...)),
	}
}

// confirmClaim makes a claim count.
func (c command) confirmClaim(ctx context.Context, r request) (bot.Message, error) {
	outcome, err := c.store.Confirm(ctx, r.actor, r.control.tournamentID, r.control.result())
	if err != nil {
		return c.answerClaimError(r, outcome.Tournament, err)
	}
	return c.announceResults(ctx, r, outcome)
}

// disputeClaim drops a claim, and leaves its match open.
func (c command) disputeClaim(ctx context.Context, r request) (bot.Message, error) {
	claim := r.control.result()
	outcome, err := c.store.Dispute(ctx, r.actor, r.control.tournamentID, claim)
	if err != nil {
		return c.answerClaimError(r, outcome.Tournament, err)
	}
	t := outcome.Tournament
	text := fmt.Sprintf("%s set aside a report in %s: %s had reported %s. "+
		"The match is still open. If the players can't agree, an organiser decides with %s.",
		ui.Mention(r.UserID), boldName(t.Name), entrantText(t, claim.Winner), claimedText(t, claim),
		r.Mention("tournament pending"))
	return c.announce(ctx, r, outcome, bot.Message{Content: text}, text), nil
}

// answerClaimError replaces the message of a claim that has been settled since it was shown.
// It passes any other error on.
func (c command) answerClaimError(r request, t tournaments.Tournament, err error) (bot.Message, error) {
	if decided, ok := errors.AsType[tournaments.DecidedError](err); ok {
		return c.earlierResultMessage(t, decided.Match)
	}
	if errors.Is(err, tournaments.ErrNoClaim) {
		text := "This report was disputed or taken back. " + r.Mention("tournament report") + " makes a new one."
		return bot.Message{Content: text}, nil
	}
	return bot.Message{}, err
}
