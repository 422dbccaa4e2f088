package tournamentcmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/bot/internal/ui"
	"recess/games/bracket"
	"recess/internal/play/tournaments"
)

func (c command) report(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	reported, err := resultIn(t, r.Text(winnerOption))
	if err != nil {
		return bot.Message{}, err
	}
	out, err := c.store.Report(ctx, r.by, t.ID, reported)
	if decided, ok := errors.AsType[tournaments.DecidedError](err); ok {
		return bot.Note("That match has a result already: " + result(out.Tournament, decided.Match) + ". If it is wrong, an organiser can use " + r.Mention("tournament undo") + "."), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	if len(out.Decided) == 0 {
		return claimMessage(out.Tournament, reported), nil
	}
	return c.outcome(ctx, r, out)
}

// resultIn reads a suggestion, or a name as the winner of their open match.
func resultIn(t tournaments.Tournament, typed string) (tournaments.Result, error) {
	if t.Stage == tournaments.Entering {
		return tournaments.Result{}, tournaments.ErrNotStarted
	}
	if suggested, ok := suggestedResult(t, typed); ok {
		return suggested, nil
	}
	winner, err := seedOf(t, typed)
	if err != nil {
		return tournaments.Result{}, err
	}
	m, in := t.Bracket.Next(winner)
	if !in || m.Status != bracket.Open {
		return tournaments.Result{}, bot.UserError("They have no open match. " + standing(t, winner))
	}
	return tournaments.Result{Winner: winner, Loser: m.Opponent(winner)}, nil
}

func claimMessage(t tournaments.Tournament, claim tournaments.Result) bot.Message {
	who := "An organiser must confirm it, since " + entrant(t, claim.Loser) + " didn't enter with **Join**."
	if userID := t.Entrant(claim.Loser).UserID; userID != "" {
		who = "It counts when " + mention(userID) + " or an organiser confirms it."
	}
	if t.Claimed(claim.Loser) {
		who = "Both players claim this match, so one must concede, or an organiser must decide."
	}
	text := boldEntrant(t, claim.Winner) + " reports a win over " + entrant(t, claim.Loser) + " in " + round(t, t.Bracket.Latest(claim.Winner)) + " of " + bold(t.Name) + ".\n" + who
	return bot.Message{Content: text, Rows: []bot.Row{claimButtons(t, claim)}}
}

func claimButtons(t tournaments.Tournament, claim tournaments.Result) bot.Row {
	return bot.Row{
		ui.Success("Confirm", controlID(actionConfirm, t.ID, claim.Winner, claim.Loser)),
		ui.Button("Dispute", controlID(actionDispute, t.ID, claim.Winner, claim.Loser)),
	}
}

func (c command) confirm(ctx context.Context, r request) (bot.Message, error) {
	out, err := c.store.Confirm(ctx, r.by, r.control.tournamentID, r.control.claim())
	if err != nil {
		return c.overtaken(r, out, err)
	}
	return c.outcome(ctx, r, out)
}

func (c command) dispute(ctx context.Context, r request) (bot.Message, error) {
	claim := r.control.claim()
	out, err := c.store.Dispute(ctx, r.by, r.control.tournamentID, claim)
	if err != nil {
		return c.overtaken(r, out, err)
	}
	text := mention(r.UserID) + " set aside the report that " + entrant(out.Tournament, claim.Winner) + " beat " + entrant(out.Tournament, claim.Loser) +
		" in " + bold(out.Name) + ". The match is still open. If the players can't agree, an organiser decides with " + r.Mention("tournament report") + "."
	return c.announce(ctx, r, out, bot.Message{Content: text}, text), nil
}

// overtaken redraws a claim that has been settled since it was shown, and passes any other error on.
func (c command) overtaken(r request, out tournaments.Outcome, err error) (bot.Message, error) {
	if decided, ok := errors.AsType[tournaments.DecidedError](err); ok {
		out.Decided = []bracket.Match{decided.Match}
		return c.results(out)
	}
	if errors.Is(err, tournaments.ErrNoClaim) {
		return bot.Message{Content: "This report was disputed or taken back. " + r.Mention("tournament report") + " makes a new one."}, nil
	}
	return bot.Message{}, err
}

func (c command) forfeit(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	seed, err := seedOf(t, r.Text(entrantOption))
	if err != nil {
		return bot.Message{}, err
	}
	who := t.Entrant(seed).Name
	out, err := c.store.Forfeit(ctx, r.by, t.ID, who)
	switch {
	case errors.Is(err, bracket.ErrOut):
		return bot.Note("They have no match left to forfeit. " + standing(out.Tournament, out.Seed)), nil
	case err != nil:
		return bot.Message{}, err
	case out.Stage == tournaments.Entering:
		text := bold(who) + " is no longer entered in " + bold(t.Name) + ", which now has " + entrantCount(len(out.Entrants)) + "."
		return c.announce(ctx, r, out, bot.Message{Content: text}, ""), nil
	}
	return c.outcome(ctx, r, out)
}
