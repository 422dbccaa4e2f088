package tournamentcmd

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

const entrantsPerPage = 20

func entrantPages(t tournaments.Tournament) []page {
	lines := make([]line, len(t.Entrants))
	for i, e := range t.Entrants {
		lines[i] = line{text: entrant(t, i+1), key: i + 1}
		if e.TookListedPlace() { // anyone can change their display name, so the class sees who it was
			lines[i].text += " · " + mention(e.UserID)
		}
	}
	return paginate(lines, entrantsPerPage)
}

// lobby is a tournament that is taking entries.
func (b boardPainter) lobby(t tournaments.Tournament, wantedPage int) bot.Message {
	pages := entrantPages(t)
	at := ui.NearestPage(wantedPage, len(pages))
	list, shape := "Nobody has entered yet.", ""
	if len(pages) > 0 {
		list = pages[at].String()
	}
	if n := len(t.Entrants); n >= bracket.MinEntrants {
		shape = words.Count(bracket.Rounds(bracket.SizeFor(n)), "round", "rounds") + " · " + byesText(n)
	}
	organisers := "The TAs organise it"
	if t.CreatorID != "" {
		organisers = mention(t.CreatorID) + " and the TAs organise it"
	}
	embed := bot.Card(plain(t.Name),
		"A knockout tournament: lose once and you're out. Press **Join** to enter.\n"+
			organisers+". Seeds follow the order of entry, and "+b.bot.Mention("tournament seed")+" moves one.",
		list, b.siteLink(t))
	turners, pageText := pageControls(t.ID, pages, at)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: words.Join(" · ", entrantCount(len(t.Entrants)), shape, thirdPlaceText(t), pageText)}
	return bot.Message{
		Embeds: []*discordgo.MessageEmbed{embed},
		Rows: []bot.Row{
			{ui.Primary("Join", controlID(actionJoin, t.ID, at)), ui.Button("Leave", controlID(actionLeave, t.ID, at))},
			{ui.Button("Add names", controlID(actionAdd, t.ID, at)), ui.Button("Shuffle", controlID(actionShuffle, t.ID, at)), ui.Success("Start", controlID(actionStart, t.ID))},
			append(turners, ui.Button("Refresh", controlID(actionRefresh, t.ID, at, followPage)), ui.Button("Explain", controlID(actionExplain, t.ID))),
		},
	}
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
