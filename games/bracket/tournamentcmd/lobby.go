package tournamentcmd

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

const entrantsPerPage = 20

// lobby shows a tournament that is taking entries.
func (rd renderer) lobby(t tournaments.Tournament, wantedPage int) bot.Message {
	pages := entrantPages(t)
	pageNumber := ui.NearestPage(wantedPage, len(pages))
	entrants := "Nobody has entered yet."
	if len(pages) > 0 {
		entrants = pages[pageNumber].String()
	}
	organisers := "The TAs"
	if t.CreatorID != "" {
		organisers = ui.Mention(t.CreatorID) + " and the TAs"
	}
	rules := fmt.Sprintf("%s Press **Join** to enter.\n"+
		"%s organise it. Seeds follow the order of entry, and %s moves one.",
		formatRules(t.Settings.Format), organisers, rd.bot.Mention("tournament seed"))

	pageButtons, pageText := pageControls(t.ID, pages, pageNumber)
	footer := words.Join(" · ", entrantCount(len(t.Entrants)), shapeText(t), thirdPlaceText(t), pageText)
	embed := bot.Card(escapeName(t.Name), rules, entrants, rd.siteLink(t))
	embed.Footer = &discordgo.MessageEmbedFooter{Text: footer}

	playerButtons := bot.Row{
		ui.Primary("Join", controlID(actionJoin, t.ID, pageNumber)),
		ui.Button("Leave", controlID(actionLeave, t.ID, pageNumber)),
	}
	organiserButtons := bot.Row{
		ui.Button("Add names", controlID(actionAdd, t.ID, pageNumber)),
		ui.Button("Shuffle", controlID(actionShuffle, t.ID, pageNumber)),
		ui.Success("Start", controlID(actionStart, t.ID)),
	}
	readerButtons := slices.Concat(pageButtons, bot.Row{
		ui.Button("Refresh", controlID(actionRefresh, t.ID, pageNumber, sectionOfPage)),
		ui.Button("Explain", controlID(actionExplain, t.ID)),
	})
	return withRequests(ui.Embed(embed, playerButtons, organiserButtons, readerButtons), t, pageNumber)
}

// entrantPages lists the entrants in the order of their seeds.
func entrantPages(t tournaments.Tournament) []page {
	lines := make([]line, len(t.Entrants))
	for i, entrant := range t.Entrants {
		seed := i + 1
		lines[i] = line{text: entrantText(t, seed), key: seed}
		// The mention shows which listed places have a member, who will be pinged and can report.
		if entrant.TookListedPlace() {
			lines[i].text += " · " + ui.Mention(entrant.UserID)
		}
	}
	return paginate(lines, entrantsPerPage)
}

func formatRules(format bracket.Format) string {
	const points = " A win is 1 point, and a draw is ½."
	return map[bracket.Format]string{
		bracket.Single:     "A knockout tournament: lose once and you're out.",
		bracket.Double:     "A double knockout: lose twice and you're out.",
		bracket.RoundRobin: "A round robin: everyone plays everyone once." + points,
		bracket.Swiss:      "A Swiss tournament: nobody is knocked out, and each round pairs equal scores." + points,
	}[format]
}

// shapeText gives the rounds and byes that a start now would bring. It is empty if they are not known yet.
func shapeText(t tournaments.Tournament) string {
	entrants, chosenRounds := len(t.Entrants), t.Settings.SwissRounds
	switch {
	case chosenRounds > bracket.MostSwissRounds(entrants):
		return fmt.Sprintf("%s, for which at least %d must enter", roundCount(chosenRounds), fewestFor(chosenRounds))
	case entrants < bracket.MinEntrants:
		return ""
	case t.Settings.Format.IsLeague():
		return roundCount(t.Settings.Rounds(entrants))
	}
	return roundCount(t.Settings.Rounds(entrants)) + " · " + byesText(entrants)
}

// fewestFor is how many entrants it takes to play some Swiss rounds with no rematch.
func fewestFor(rounds int) int {
	entrants := bracket.MinEntrants
	for bracket.MostSwissRounds(entrants) < rounds {
		entrants++
	}
	return entrants
}

func thirdPlaceText(t tournaments.Tournament) string {
	switch {
	case !t.Settings.ThirdPlace:
		return ""
	case len(t.Entrants) < bracket.MinForThirdPlace:
		return fmt.Sprintf("playing for third place needs %d entrants", bracket.MinForThirdPlace)
	}
	return "third-place match"
}
