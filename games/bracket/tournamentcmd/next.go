package tournamentcmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournamentart"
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
	text := fmt.Sprintf("You aren't entered in %s, at least not under your display name. %s lists its open matches.",
		boldName(t.Name), show)
	if t.CheckTakesEntries() == nil {
		text += " To play from the next round, press **Join** there."
	}
	return 0, bot.UserError(text)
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
	if m, hasMatch := matchToAdviseOn(t, seed); hasMatch {
		advice, buttons = reportingAdvice(r, t, m, m.Opponent(seed))
	}
	embed := bot.Card(escapeName(t.Name), nextMatchText(t, seed), advice, leagueProgressText(t, seed))
	message, err := c.renderer.embedWithPicture(embed, t, tournamentart.AroundEntrant(t.Bracket, seed))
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
	reached := t.Bracket.MatchesOf(seed)
	if len(reached) == 2 && reached[0].Status == bracket.Skipped && !t.Settings.Format.IsLeague() {
		text += " You had a bye in the first round."
	}
	if !m.IsPaired() {
		return text + "\nYou are in " + roundText(t, m) + ", and wait for " + futureOpponentText(t, m, seed) + "."
	}
	opponent := entrantWithMention(t, m.Opponent(seed))
	return text + "\nYou play " + opponent + " in " + roundText(t, m) + turnText(t, m, seed) + "."
}

// matchToAdviseOn finds a match that the entrant's opponent has reported, or else the entrant's open match.
func matchToAdviseOn(t tournaments.Tournament, seed int) (m bracket.Match, found bool) {
	for _, m := range t.Bracket.MatchesOf(seed) {
		if _, isClaimed := t.ClaimBy(m.Opponent(seed), m); isClaimed {
			return m, true
		}
	}
	m, hasMatch := t.Bracket.Next(seed)
	return m, hasMatch && m.Status == bracket.Open
}

// reportingAdvice tells a member how a match gets its result. It has buttons if the opponent has made a claim.
func reportingAdvice(r request, t tournaments.Tournament, m bracket.Match, opponent int) (string, []bot.Row) {
	ownSeed := t.SeedOf(r.UserID)
	theirs, theyClaim := t.ClaimBy(opponent, m)
	own, youClaim := t.ClaimBy(ownSeed, m)
	switch {
	case t.SeedAskedForBy(r.UserID) != 0:
		return "Your claim to this place waits for an organiser. Until they accept it, tell them who won.", nil
	case ownSeed == 0:
		return "Your name was entered for you, so tell an organiser who won.", nil
	case theyClaim:
		return theirClaimText(t, m, theirs) + " Is that right?", []bot.Row{claimButtons(t, theirs)}
	case youClaim:
		return "You have reported " + claimedText(t, own) + ". It counts when they or an organiser confirm it.", nil
	}
	return "When you have played, say who won with " + r.Mention("tournament report") + ".", nil
}

// theirClaimText tells a player what their opponent has reported. It names the match unless that is their open one.
func theirClaimText(t tournaments.Tournament, m bracket.Match, claim tournaments.Result) string {
	outcome := "that they won"
	if claim.Draw {
		outcome = "a draw"
	}
	outcome += scoreText(claim.Score)
	if m.Status == bracket.Open {
		return "They report " + outcome + "."
	}
	return entrantText(t, claim.Winner) + " reports " + outcome + " in your match of " + roundText(t, m) + "."
}
