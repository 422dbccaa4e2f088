package tournamentcmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// planReport reads a suggestion, which names both sides, or a name as the winner of their open match.
func planReport(r request, t tournaments.Tournament) (deed, error) {
	if t.Stage == tournaments.Entering {
		return deed{}, tournaments.ErrNotStarted
	}
	reported, suggested := suggestedResult(t, r.Text(winnerOption))
	d := deed{action: actionReport}
	if !suggested {
		winner, err := seedOf(t, r.Text(winnerOption))
		if err != nil {
			return deed{}, err
		}
		m, in := t.Bracket.Next(winner)
		if !in || m.Status != bracket.Open {
			return deed{}, bot.UserError("They have no open match in " + bold(t.Name) + ". " + standing(t, winner))
		}
		reported, d.doubt = tournaments.Result{Winner: winner, Loser: m.Opponent(winner)}, doubtAbout(t, winner)
	}
	if err := t.CheckReport(r.by, reported); err != nil {
		if last, justPlayed := t.JustPlayed(reported.Winner); justPlayed && errors.Is(err, tournaments.ErrNotInMatch) && last.Has(t.SeedOf(r.UserID)) {
			err = tournaments.DecidedError{Match: last} // the loser means the match that they played, and not the winner's next
		}
		return deed{}, orDecided(r, t, err)
	}
	d.numbers = []int{reported.Winner, reported.Loser}
	d.summary = boldEntrant(t, reported.Winner) + " wins against " + entrant(t, reported.Loser) + " in " + round(t, t.Bracket.Latest(reported.Winner)) + "."
	return d, nil
}

// orDecided words a DecidedError, and passes any other error on.
func orDecided(r request, t tournaments.Tournament, err error) error {
	if decided, ok := errors.AsType[tournaments.DecidedError](err); ok {
		return bot.UserError("That match of " + bold(t.Name) + " has a result already: " + result(t, decided.Match) + ". If it is wrong, an organiser can use " + r.Mention("tournament undo") + ".")
	}
	return err
}

func (c command) report(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	reported := r.control.result()
	out, err := c.store.Report(ctx, r.by, t.ID, reported)
	if decided, ok := errors.AsType[tournaments.DecidedError](err); ok && r.IsControl() && decided.Winner == reported.Winner {
		return c.overtaken(r, out, err) // a double click, or another organiser got in first
	}
	if err != nil {
		return bot.Message{}, orDecided(r, out.Tournament, err)
	}
	if len(out.Decided) > 0 {
		return c.outcome(ctx, r, out)
	}
	message := bot.Message{Content: claimText(r, out.Tournament, reported), Rows: []bot.Row{claimButtons(t, reported)}}
	return c.announce(ctx, r, out, message, message.Content), nil
}

// claimText names a way to confirm that needs no button of this message, which may turn out to be private.
func claimText(r request, t tournaments.Tournament, claim tournaments.Result) string {
	who := "An organiser must confirm it, since " + entrant(t, claim.Loser) + " didn't enter with **Join**. They can also use " + r.Mention("tournament report") + "."
	if userID := t.Entrant(claim.Loser).UserID; userID != "" {
		who = "It counts when " + mention(userID) + " or an organiser confirms it. " + r.Mention("tournament next") + " gives the opponent a **Confirm** button of their own."
	}
	if t.Claimed(claim.Loser) {
		who = "Both players claim this match, so one must concede, or an organiser must decide."
	}
	return boldEntrant(t, claim.Winner) + " reports a win over " + entrant(t, claim.Loser) + " in " + round(t, t.Bracket.Latest(claim.Winner)) + " of " + bold(t.Name) + ".\n" + who
}

func claimButtons(t tournaments.Tournament, claim tournaments.Result) bot.Row {
	return bot.Row{
		ui.Success("Confirm", controlID(actionConfirm, t.ID, claim.Winner, claim.Loser)),
		ui.Button("Dispute", controlID(actionDispute, t.ID, claim.Winner, claim.Loser)),
	}
}

func (c command) confirm(ctx context.Context, r request) (bot.Message, error) {
	out, err := c.store.Confirm(ctx, r.by, r.control.tournamentID, r.control.result())
	if err != nil {
		return c.overtaken(r, out, err)
	}
	return c.outcome(ctx, r, out)
}

func (c command) dispute(ctx context.Context, r request) (bot.Message, error) {
	claim := r.control.result()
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
