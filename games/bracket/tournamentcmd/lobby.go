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
	rules := fmt.Sprintf("A knockout tournament: lose once and you're out. Press **Join** to enter.\n"+
		"%s organise it. Seeds follow the order of entry, and %s moves one.",
		organisers, rd.bot.Mention("tournament seed"))

	pageButtons, pageText := pageControls(t.ID, pages, pageNumber)
	footer := words.Join(" · ", entrantCount(len(t.Entrants)), shapeText(len(t.Entrants)), thirdPlaceText(t), pageText)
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

// shapeText gives the rounds and byes that a start now would bring. It is empty if there are too few entrants.
func shapeText(entrants int) string {
	if entrants < bracket.MinEntrants {
		return ""
	}
	rounds := bracket.Rounds(bracket.SizeFor(entrants))
	return words.Count(rounds, "round", "rounds") + " · " + byesText(entrants)
}

func thirdPlaceText(t tournaments.Tournament) string {
	switch {
	case !t.ThirdPlace:
		return ""
	case len(t.Entrants) < bracket.MinForThirdPlace:
		return fmt.Sprintf("playing for third place needs %d entrants", bracket.MinForThirdPlace)
	}
	return "third-place match"
}
