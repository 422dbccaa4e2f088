package tournamentcmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

func planNext(r request, t tournaments.Tournament) (deed, error) {
	_, err := seedToLookUp(r, t)
	return deed{action: actionNext}, err
}

// seedToLookUp lets someone on the roster who never pressed Join look their match up too.
func seedToLookUp(r request, t tournaments.Tournament) (int, error) {
	if own := t.SeedOf(r.UserID); own != 0 {
		return own, nil
	}
	if t.Stage == tournaments.Entering {
		return 0, bot.UserError("You haven't joined " + bold(t.Name) + ". Press **Join**, which is under " + r.Mention("tournament show") + ".")
	}
	if listed := t.UnclaimedSeed(r.DisplayName); listed != 0 {
		return listed, nil
	}
	return 0, bot.UserError("You aren't entered in " + bold(t.Name) + ", at least not under your display name. " + r.Mention("tournament show") + " lists its open matches.")
}

func (c command) next(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	seed, err := seedToLookUp(r, t)
	if err != nil {
		return bot.Message{}, err
	}
	if t.Stage == tournaments.Entering {
		return bot.Note(fmt.Sprintf("You are seed %d of %d in %s, which hasn't started yet.", seed, len(t.Entrants), bold(t.Name))), nil
	}

	m, in := t.Bracket.Next(seed)
	you := "You are " + boldEntrant(t, seed) + "."
	if m.Round == 2 && seed <= bracket.Byes(len(t.Entrants)) {
		you += " You had a bye in the first round."
	}
	text, advice, rows := standing(t, seed), "", []bot.Row(nil)
	switch opponent := m.Opponent(seed); {
	case !in:
		you = ""
	case m.Status != bracket.Open:
		text = "You are in " + round(t, m) + ", and wait for " + opponentToCome(t, m, seed) + "."
	default:
		text = "You play " + withMention(t, opponent) + " in " + round(t, m) + "."
		advice, rows = adviceFor(r, t, t.SeedOf(r.UserID), opponent)
	}
	message, err := c.boards.pictured(bot.Card(plain(t.Name), words.Join("\n", you, text), advice), t, t.PartAround(t.Bracket.Latest(seed)))
	message.Rows = rows
	return message, err
}

func adviceFor(r request, t tournaments.Tournament, own, opponent int) (string, []bot.Row) {
	switch {
	case own == 0:
		return "Your name was entered for you, so tell an organiser who won.", nil
	case t.Claimed(opponent):
		return "They report that they won. Is that right?", []bot.Row{claimButtons(t, tournaments.Result{Winner: opponent, Loser: own})}
	case t.Claimed(own):
		return "You have reported a win. It counts when they or an organiser confirm it.", nil
	}
	return "When you have played, say who won with " + r.Mention("tournament report") + ".", nil
}
