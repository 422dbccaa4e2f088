package tournamentcmd

import (
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// mostButtons is how many tournaments a question offers, in one row.
const mostButtons = 5

func (c candidate) buttonID() string { return controlID(c.deed.action, c.ID, c.deed.numbers...) }

// askWhich has a button for each tournament, which carries the command out there.
func askWhich(r request, possible []candidate) bot.Message {
	var paragraphs []string
	var buttons bot.Row
	for _, c := range possible[:min(len(possible), mostButtons)] {
		heading := bold(label(c.Heading)) + " · " + words.Join(" · ", creatorText(c.Heading), entrantCount(len(c.Entrants)))
		paragraphs = append(paragraphs, words.Join("\n", heading, c.deed.doubt, c.deed.summary))
		buttons = append(buttons, ui.Button(ui.ShortenName(label(c.Heading)), c.buttonID()))
	}
	message := ui.Embed(bot.Card("Which tournament do you mean?", strings.Join(paragraphs, "\n\n"),
		"-# Nothing has changed yet. Press one, or give its whole name in the `name` option of "+r.Mention(name+" "+r.Subcommand())+"."), buttons)
	message.Private = true
	return message
}

func creatorText(h tournaments.Heading) string {
	if h.CreatorID == "" {
		return ""
	}
	return "created by " + mention(h.CreatorID)
}

// askToConfirm is for a command that may be a repeat.
func askToConfirm(c candidate) bot.Message {
	return bot.Message{
		Content: bold(c.Name) + ": " + c.deed.doubt + "\nDo you mean this as well? " + c.deed.summary,
		Rows:    []bot.Row{{ui.Success("Confirm", c.buttonID()), ui.Button("Never mind", controlID(actionKeep, c.ID))}},
		Private: true,
	}
}

// doubtAbout is empty unless an entrant's last match was decided so lately that a command may be about that one.
func doubtAbout(t tournaments.Tournament, seed int) string {
	m, justPlayed := t.JustPlayed(seed)
	if !justPlayed {
		return ""
	}
	return result(t, m) + " less than a minute ago, and that has counted."
}
