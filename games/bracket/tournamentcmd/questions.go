package tournamentcmd

import (
	"context"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// maxTournamentsOffered is how many tournaments a question offers, as one row of buttons.
const maxTournamentsOffered = 5

// buttonID is the id of a button that carries out the candidate's plan.
func (c candidate) buttonID() string { return controlID(c.plan.action, c.ID, c.plan.numbers...) }

// askWhichTournament has a button for each tournament, which carries the command out there.
func askWhichTournament(r request, possible []candidate) bot.Message {
	var paragraphs []string
	var buttons bot.Row
	for _, c := range possible[:min(len(possible), maxTournamentsOffered)] {
		label := tournamentLabel(c.Heading)
		heading := words.Join(" · ", boldName(label), creatorText(c.Heading), entrantCount(len(c.Entrants)))
		paragraphs = append(paragraphs, words.Join("\n", heading, c.plan.repeatWarning, c.plan.summary))
		buttons = append(buttons, ui.Button(ui.ShortenName(label), c.buttonID()))
	}
	advice := "-# Nothing has changed yet. Press one, or give its whole name in the `name` option of " +
		r.Mention(name+" "+r.Subcommand()) + "."
	message := ui.Embed(bot.Card("Which tournament do you mean?", strings.Join(paragraphs, "\n\n"), advice), buttons)
	message.Private = true
	return message
}

// askAboutRepeat asks the member to confirm a command that may be a repeat.
func askAboutRepeat(c candidate) bot.Message {
	return bot.Message{
		Content: boldName(c.Name) + ": " + c.plan.repeatWarning + "\nDo you mean this as well? " + c.plan.summary,
		Rows:    []bot.Row{{ui.Success("Confirm", c.buttonID()), ui.Button("Never mind", controlID(actionKeep, c.ID))}},
		Private: true,
	}
}

// justPlayedWarning warns that an entrant's last match was decided so lately that a command may be about that match.
// It returns "" if there is no such match.
func justPlayedWarning(t tournaments.Tournament, seed int) string {
	m, justPlayed := t.JustPlayed(seed)
	if !justPlayed {
		return ""
	}
	return resultText(t, m) + " less than a minute ago, and that has counted."
}

// keep answers the Keep or Never mind button of a question.
func keep(context.Context, request) (bot.Message, error) {
	return bot.Message{Content: "Nothing was changed."}, nil
}
