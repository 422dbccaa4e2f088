package tournamentcmd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/games/bracket/tournamentweb"
	"recess/internal/words"
)

const matchesPerPage = 16

// board is a tournament that has started: its open matches or its placings, and a section of the tree.
func (b boardPainter) board(t tournaments.Tournament, wantedPage, section int) (bot.Message, error) {
	pages := matchPages(t)
	at := ui.NearestPage(wantedPage, len(pages))
	var rules, open string
	if len(pages) > 0 {
		rules = "Play your match, then say who won with " + b.bot.Mention("tournament report") + ". A win counts once the loser or an organiser agrees."
		open = pages[at].String()
	}
	embed := bot.Card(plain(t.Name), rules, placings(t), open, b.siteLink(t))
	if section < 0 || section > t.Sections() {
		if section = tournaments.Finals; len(pages) > 0 {
			section = pages[at][0].key
		}
	}
	turners, pageText := pageControls(t.ID, pages, at)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: words.Join(" · ", entrantCount(len(t.Entrants)), byesText(len(t.Entrants)), progress(t), pageText)}

	message, err := b.pictured(embed, t, t.Section(section))
	message.Rows = append(sectionMenus(t, at, section),
		append(turners, ui.Primary("My match", controlID(actionNext, t.ID)),
			ui.Button("Refresh", controlID(actionRefresh, t.ID, at, section)), ui.Button("Explain", controlID(actionExplain, t.ID))))
	if t.Sections() > 0 {
		message.Files = append(message.Files, bot.File{Name: "whole-bracket.svg", ContentType: "image/svg+xml", Description: "The whole bracket, to open in a browser.", Data: t.SVG()})
	}
	return message, err
}

func (b boardPainter) siteLink(t tournaments.Tournament) string {
	return b.site.Link("Follow the whole bracket on the website", tournamentweb.Path(t.GuildID, t.ID))
}

// pictured puts a part of the tree under an embed.
func (b boardPainter) pictured(embed *discordgo.MessageEmbed, t tournaments.Tournament, part tournaments.Part) (bot.Message, error) {
	data, err := b.store.Picture(t, part)
	description := cmp.Or(t.PartName(part), "The bracket") + ", as a tree of matches. /tournament export has every result as text."
	return ui.EmbedWithPicture(embed, ui.PNG("bracket.png", data, description)), err
}

// matchPages lists the open matches section by section, so that a page goes with its picture.
func matchPages(t tournaments.Tournament) []page {
	var lines []line
	for _, m := range t.Bracket.Open() {
		l := line{heading: t.RoundName(m), text: pairing(t, m) + claimsText(t, m), key: t.SectionOf(m)}
		if l.key != tournaments.Finals {
			l.heading = fmt.Sprintf("Section %d · %s", l.key, l.heading)
		}
		lines = append(lines, l)
	}
	position := func(l line) int { return cmp.Or(l.key, t.Sections()+1) }
	slices.SortStableFunc(lines, func(a, b line) int { return position(a) - position(b) })
	return paginate(lines, matchesPerPage)
}

func claimsText(t tournaments.Tournament, m bracket.Match) string {
	switch upper, lower := t.Claimed(m.Seeds[0]), t.Claimed(m.Seeds[1]); {
	case upper && lower:
		return " · *both claim the win*"
	case upper:
		return fmt.Sprintf(" · *#%d claims the win*", m.Seeds[0])
	case lower:
		return fmt.Sprintf(" · *#%d claims the win*", m.Seeds[1])
	}
	return ""
}

// sectionMenus has two selects if there are too many sections for one.
func sectionMenus(t tournaments.Tournament, page, shown int) (rows []bot.Row) {
	if t.Sections() == 0 {
		return nil
	}
	open := make([]int, t.Sections()+1)
	for _, m := range t.Bracket.Open() {
		open[t.SectionOf(m)]++
	}
	var options []discordgo.SelectMenuOption
	for section := range open {
		options = append(options, discordgo.SelectMenuOption{
			Label: t.PartName(t.Section(section)), Value: strconv.Itoa(section), Default: section == shown,
			Description: words.Count(open[section], "open match", "open matches"),
		})
	}
	perMenu := len(options)
	if perMenu > spec.MaxSelectOptions {
		perMenu = (perMenu + 1) / 2
	}
	for some := range slices.Chunk(options, perMenu) {
		rows = append(rows, bot.Row{discordgo.SelectMenu{
			MenuType: discordgo.StringSelectMenu, CustomID: controlID(actionSection, t.ID, page, len(rows)), Options: some,
			Placeholder: "Show a section, up to " + some[len(some)-1].Value,
		}})
	}
	return rows
}

func progress(t tournaments.Tournament) string {
	all := t.Bracket.Matches()
	total := len(all)
	decided := len(slices.DeleteFunc(all, func(m bracket.Match) bool { return !m.Decided() }))
	return words.Commas(decided) + " of " + matchCount(total) + " decided"
}

func championLine(t tournaments.Tournament) string {
	if t.Bracket.Champion() == bracket.Undecided {
		return ""
	}
	return "🏆 **Champion:** " + boldEntrant(t, t.Bracket.Champion())
}

// placings names the last eight, or is just the champion's line until the end.
func placings(t tournaments.Tournament) string {
	const lastNamed = 5
	if !t.Bracket.Finished() {
		return championLine(t)
	}
	var byPlace [lastNamed + 1][]string
	others := 0
	for i := range t.Entrants {
		if place := t.Bracket.Place(i + 1); place <= lastNamed {
			byPlace[place] = append(byPlace[place], entrant(t, i+1))
		} else {
			others++
		}
	}
	lines := []string{championLine(t)}
	for place, holders := range byPlace {
		if place > 1 && len(holders) > 0 {
			lines = append(lines, "**"+words.Capitalised(placeText(t, place))+":** "+strings.Join(holders, " · "))
		}
	}
	if others > 0 {
		lines = append(lines, "-# `/tournament export` has the places of the other "+words.Commas(others)+".")
	}
	return strings.Join(lines, "\n")
}
