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

// board shows a tournament that has started: its open matches or its placings, and a section of the tree.
func (rd renderer) board(t tournaments.Tournament, wantedPage, section int) (bot.Message, error) {
	pages := matchPages(t)
	pageNumber := ui.NearestPage(wantedPage, len(pages))
	var rules, openMatches string
	pageSection := tournamentart.Finals
	if len(pages) > 0 {
		rules = "Play your match, then say who won with " + rd.bot.Mention("tournament report") + ". " +
			"A win counts once the loser or an organiser agrees."
		if t.Settings.Format.IsLeague() {
			rules += " For a draw, add `draw:true`."
		}
		openMatches = pages[pageNumber].String()
		pageSection = pages[pageNumber][0].key
	}
	if section < 0 || section > tournamentart.Sections(t) {
		section = pageSection
	}

	pageButtons, pageText := pageControls(t.ID, pages, pageNumber)
	footer := words.Join(" · ", entrantCount(len(t.Entrants)), boardShapeText(t), progressText(t), pageText)
	embed := bot.Card(escapeName(t.Name), rules, placingsText(t), openMatches, rd.siteLink(t))
	embed.Fields = leadersFields(t)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	message, err := rd.embedWithTree(embed, t, tournamentart.Section(t, section))
	if err != nil {
		return bot.Message{}, err
	}

	buttons := slices.Concat(pageButtons, bot.Row{
		ui.Primary("My match", controlID(actionNext, t.ID)),
		ui.Button("Refresh", controlID(actionRefresh, t.ID, pageNumber, section)),
		ui.Button("Explain", controlID(actionExplain, t.ID)),
	})
	message.Rows = append(sectionMenus(t, pageNumber, section), buttons)
	if t.CheckTakesEntries() == nil {
		message.Rows = append(message.Rows, bot.Row{
			ui.Button("Join", controlID(actionJoin, t.ID, pageNumber)),
			ui.Button("Add names", controlID(actionAdd, t.ID, pageNumber)),
		})
	}
	if tournamentart.Sections(t) > 0 {
		message.Files = append(message.Files, bot.File{
			Name:        "whole-bracket.svg",
			ContentType: "image/svg+xml",
			Description: "The whole bracket, to open in a browser.",
			Data:        tournamentart.SVG(t),
		})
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

// embedWithTree makes a message of an embed, with a picture of a part of the tree.
func (rd renderer) embedWithTree(
	embed *discordgo.MessageEmbed, t tournaments.Tournament, part tournamentart.Part,
) (bot.Message, error) {
	if t.Settings.Format != bracket.Single {
		return ui.Embed(embed), nil
	}
	data, err := tournamentart.PNG(rd.pool, t, part)
	if err != nil {
		return bot.Message{}, err
	}
	subject := cmp.Or(tournamentart.PartName(t, part), "The bracket")
	description := subject + ", as a tree of matches. /tournament export has every result as text."
	return ui.EmbedWithPicture(embed, ui.PNG("bracket.png", data, description)), nil
}

// matchPages lists the open matches section by section, so that a page goes with its picture.
func matchPages(t tournaments.Tournament) []page {
	var lines []line
	for _, m := range t.Bracket.Open() {
		section, heading := tournamentart.SectionOf(t, m), t.Bracket.RoundName(m)
		if section != tournamentart.Finals {
			heading = fmt.Sprintf("Section %d · %s", section, heading)
		}
		lines = append(lines, line{heading: heading, text: pairingText(t, m) + claimsText(t, m), key: section})
	}
	position := func(l line) int {
		if l.key == tournamentart.Finals {
			return tournamentart.Sections(t) + 1 // after all the other sections
		}
		return l.key
	}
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

// sectionMenus returns the select that picks a section of a large tree, or two selects if one cannot hold them all.
func sectionMenus(t tournaments.Tournament, pageNumber, shownSection int) []bot.Row {
	if tournamentart.Sections(t) == 0 {
		return nil
	}
	openBySection := make([]int, tournamentart.Sections(t)+1)
	for _, m := range t.Bracket.Open() {
		openBySection[tournamentart.SectionOf(t, m)]++
	}
	var options []discordgo.SelectMenuOption
	for section, open := range openBySection {
		options = append(options, discordgo.SelectMenuOption{
			Label:       tournamentart.PartName(t, tournamentart.Section(t, section)),
			Value:       strconv.Itoa(section),
			Default:     section == shownSection,
			Description: words.Count(open, "open match", "open matches"),
		})
	}
	perMenu := len(options)
	if perMenu > spec.MaxSelectOptions {
		perMenu = (perMenu + 1) / 2
	}
	var rows []bot.Row
	for menuOptions := range slices.Chunk(options, perMenu) {
		rows = append(rows, bot.Row{discordgo.SelectMenu{
			MenuType:    discordgo.StringSelectMenu,
			CustomID:    controlID(actionSection, t.ID, pageNumber, len(rows)),
			Options:     menuOptions,
			Placeholder: "Show a section, up to " + menuOptions[len(menuOptions)-1].Value,
		}})
	}
	return rows
}
