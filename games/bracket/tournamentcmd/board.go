package tournamentcmd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournamentart"
	"recess/games/bracket/tournaments"
	"recess/games/bracket/tournamentweb"
	"recess/internal/words"
)

const (
	matchesPerPage = 16
	// sectionOfPage, in place of a section's number, asks for the section of the page's first match.
	sectionOfPage = -1
)

// board shows a tournament that has started: its open matches or its placings, and a picture of one section.
func (rd renderer) board(t tournaments.Tournament, wantedPage, section int) (bot.Message, error) {
	sections := tournamentart.SectionsOf(t.Bracket)
	pages := matchPages(t, sections)
	pageNumber := ui.NearestPage(wantedPage, len(pages))
	var rules, openMatches string
	pageSection := 0
	if len(pages) > 0 {
		rules = "Play your match, then say who won with " + rd.bot.Mention("tournament report") + ". " +
			"A win counts once the loser or an organiser agrees."
		if t.Settings.Format.IsLeague() {
			rules += " For a draw, add `draw:true`."
		}
		openMatches = pages[pageNumber].String()
		pageSection = pages[pageNumber][0].key
	}
	if section < 0 || section >= len(sections) {
		section = pageSection
	}

	pageButtons, pageText := pageControls(t.ID, pages, pageNumber)
	footer := words.Join(" · ", entrantCount(len(t.Entrants)), boardShapeText(t), progressText(t), pageText)
	embed := bot.Card(escapeName(t.Name), rules, placingsText(t), openMatches, rd.siteLink(t))
	embed.Fields = leadersFields(t)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	message, err := rd.embedWithPicture(embed, t, sections[section])
	if err != nil {
		return bot.Message{}, err
	}

	buttons := slices.Concat(pageButtons, bot.Row{
		ui.Primary("My match", controlID(actionNext, t.ID)),
		ui.Button("Refresh", controlID(actionRefresh, t.ID, pageNumber, section)),
		ui.Button("Explain", controlID(actionExplain, t.ID)),
	})
	message.Rows = append(sectionMenus(t, sections, pageNumber, section), buttons)
	if t.CheckTakesEntries() == nil {
		message.Rows = append(message.Rows, bot.Row{
			ui.Button("Join", controlID(actionJoin, t.ID, pageNumber)),
			ui.Button("Add names", controlID(actionAdd, t.ID, pageNumber)),
		})
	}
	if len(sections) > 1 {
		message.Files = append(message.Files, wholePictureFile(t))
	}
	return withRequests(message, t, pageNumber), nil
}

// boardShapeText names the format, or gives the byes of a single knockout.
func boardShapeText(t tournaments.Tournament) string {
	if t.Settings.Format == bracket.Single {
		return byesText(len(t.Entrants))
	}
	return tournaments.FormatName(t.Settings.Format)
}

func (rd renderer) siteLink(t tournaments.Tournament) string {
	return rd.site.Link("Follow it on the website", tournamentweb.Path(t.GuildID, t.ID))
}

// matchPages lists the open matches. A knockout's go section by section, so that a page goes with its picture.
// A league's pages all go with the top of the standings, since its rows move with every result.
func matchPages(t tournaments.Tournament, sections tournamentart.Sections) []page {
	var lines []line
	for _, m := range t.Bracket.Open() {
		section := 0
		if !t.Settings.Format.IsLeague() {
			section = sections.Of(m)
		}
		heading := words.Join(" · ", sections[section].Heading, t.Bracket.RoundName(m))
		lines = append(lines, line{heading: heading, text: pairingText(t, m) + claimsText(t, m), key: section})
	}
	position := func(l line) int { return cmp.Or(l.key, len(sections)) } // the last rounds come last
	slices.SortStableFunc(lines, func(a, b line) int { return position(a) - position(b) })
	return paginate(lines, matchesPerPage)
}

// claimsText says what has been reported of an open match. It follows the pairing, and is empty if nothing has.
func claimsText(t tournaments.Tournament, m bracket.Match) string {
	switch claims := t.ClaimsIn(m); {
	case len(claims) == 0:
		return ""
	case len(claims) == 1 && claims[0].Draw:
		return fmt.Sprintf(" · *#%d reports a draw*", claims[0].Winner)
	case len(claims) == 1:
		return fmt.Sprintf(" · *#%d claims the win*", claims[0].Winner)
	case claims[0].Draw || claims[1].Draw:
		return " · *their reports disagree*"
	}
	return " · *both claim the win*"
}

// sectionMenus returns the select that picks a section of a large tournament, or as many as it takes to hold them all.
func sectionMenus(t tournaments.Tournament, sections tournamentart.Sections, pageNumber, shownSection int) []bot.Row {
	if len(sections) == 1 {
		return nil
	}
	var options []discordgo.SelectMenuOption
	for section, open := range countOpenMatches(t, sections) {
		options = append(options, discordgo.SelectMenuOption{
			Label:       sections[section].Name,
			Value:       strconv.Itoa(section),
			Default:     section == shownSection,
			Description: words.Count(open, "open match", "open matches"),
		})
	}
	menus := (len(options) + spec.MaxSelectOptions - 1) / spec.MaxSelectOptions
	var rows []bot.Row
	for menuOptions := range slices.Chunk(options, (len(options)+menus-1)/menus) {
		last := menuOptions[len(menuOptions)-1]
		placeholder := "Show a part, up to " + last.Label
		if t.Settings.Format == bracket.Single {
			placeholder = "Show a section, up to " + last.Value
		}
		rows = append(rows, bot.Row{discordgo.SelectMenu{
			MenuType:    discordgo.StringSelectMenu,
			CustomID:    controlID(actionSection, t.ID, pageNumber, len(rows)),
			Options:     menuOptions,
			Placeholder: placeholder,
		}})
	}
	return rows
}

// countOpenMatches counts by section. A league's match is in the section of each of its entrants.
func countOpenMatches(t tournaments.Tournament, sections tournamentart.Sections) []int {
	counts := make([]int, len(sections))
	for _, m := range t.Bracket.Open() {
		if !t.Settings.Format.IsLeague() {
			counts[sections.Of(m)]++
			continue
		}
		for i, section := range sections {
			if section.Has(m) {
				counts[i]++
			}
		}
	}
	return counts
}
