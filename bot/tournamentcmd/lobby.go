package tournamentcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/internal/ui"
	"recess/games/bracket"
	"recess/internal/play/tournaments"
	"recess/internal/words"
)

const entrantsPerPage = 20

func entrantPages(t tournaments.Tournament) []page {
	lines := make([]line, len(t.Entrants))
	for i := range lines {
		lines[i] = line{text: entrant(t, i+1), key: i + 1}
	}
	return paginate(lines, entrantsPerPage)
}

// lobby is a tournament that is taking entries.
func lobby(r request, t tournaments.Tournament, wantedPage int, news string) bot.Message {
	pages := entrantPages(t)
	at := ui.Nearest(wantedPage, len(pages))
	list, shape := "Nobody has entered yet.", ""
	if len(pages) > 0 {
		list = pages[at].String()
	}
	if n := len(t.Entrants); n >= bracket.MinEntrants {
		shape = words.Count(bracket.Rounds(bracket.SizeFor(n)), "round", "rounds") + " · " + byesText(n)
	}
	if t.ThirdPlace {
		shape = words.Join(" · ", shape, "third-place match")
	}
	organisers := "The TAs organise it"
	if t.CreatorID != "" {
		organisers = mention(t.CreatorID) + " and the TAs organise it"
	}
	embed := bot.Card(plain(t.Name),
		"A knockout tournament: lose once and you're out. Press **Join** to enter.\n"+
			organisers+". Seeds follow the order of entry, and "+r.Mention("tournament seed")+" moves one.",
		list, siteLink(r, t))
	turners, pageText := pageControls(t.ID, pages, at)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: words.Join(" · ", entrantCount(len(t.Entrants)), shape, pageText)}
	return bot.Message{
		Content: news,
		Embeds:  []*discordgo.MessageEmbed{embed},
		Rows: []bot.Row{
			{ui.Primary("Join", controlID(actionJoin, t.ID, at)), ui.Button("Leave", controlID(actionLeave, t.ID, at))},
			{ui.Button("Add names", controlID(actionAdd, t.ID, at)), ui.Button("Shuffle", controlID(actionShuffle, t.ID, at)), ui.Success("Start", controlID(actionStart, t.ID))},
			append(turners, ui.Button("Refresh", controlID(actionRefresh, t.ID, at, followPage)), ui.Button("Explain", controlID(actionExplain, t.ID))),
		},
	}
}
