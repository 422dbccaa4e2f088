package gardencmd

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/games/garden/gardenweb"
	"recess/internal/words"
)

const (
	pictureName = "garden.png"
	// mostFlagged is how many trees the warning over a list of several pages names.
	mostFlagged = 12
)

// planMessage shows a garden's picture, a page of its list and its controls, under a note.
func (c command) planMessage(req *bot.Request, g gardens.Garden, v view, note string) (bot.Message, error) {
	if _, exists := g.Plan.Item(v.picked); !exists {
		v.picked = 0
	}
	entries := c.entries(g.Plan, v)
	pages := paginate(g.Plan, entries)
	shown := pageAround(pages, v.around)

	heading := fmt.Sprintf("<@%s> · %s", g.UserID, siteText(g.Plan))
	var flagged string
	if len(pages) > 1 {
		flagged = flaggedText(entries)
	}
	list := c.pageText(g.Plan, shown)
	if len(entries) == 0 {
		list = "Nothing here yet. " + req.Mention("garden add") + " has a catalogue."
	}
	embed := bot.Card("🌳 "+bot.Escape(ui.ShortenName(g.Name)), words.Join("\n", heading, c.sunText(g.Plan, v.season), flagged), list,
		req.Site.Link("See your gardens on the website", gardenweb.Path(g.ID)))
	embed.Footer = &discordgo.MessageEmbedFooter{Text: footerText(g.Plan, v.season)}

	picture, err := c.gardens.Picture(g.Plan, v.season, v.picked)
	file := ui.PNG(pictureName, picture, "The garden to scale, with north at the top. The message lists its numbered items.")
	message := ui.EmbedWithPicture(embed, file, controls(g, v, pages, shown, req.UserID == g.UserID)...)
	message.Content = note
	return message, err
}

// sunText gives the sun map in words.
func (c command) sunText(plan garden.Garden, season garden.Season) string {
	if season == "" {
		return ""
	}
	m := c.gardens.SunMap(plan, season)
	if m.Daylight == 0 {
		return "☀️ **Sun map " + dayText(season) + ":** the sun does not rise."
	}
	var shares []string
	percent := m.Percentages()
	for _, light := range garden.Lights() {
		shares = append(shares, fmt.Sprintf("%d%% %s", percent[light], light))
	}
	return fmt.Sprintf("☀️ **Sun map %s:** the day lasts %v h. The ground is %s.", dayText(season), m.Daylight, words.List(shares))
}

func footerText(plan garden.Garden, season garden.Season) string {
	if season == "" {
		season = plan.JudgingSeason()
	}
	return fmt.Sprintf("%s · hours of direct sun %s · full sun is %v h or more, and full shade under %v h",
		itemCount(len(plan.Items)), dayText(season), garden.FullSunFrom, garden.FullShadeBelow)
}

func flaggedText(entries []entry) string {
	numbers := unsuitedNumbers(entries)
	if len(numbers) == 0 {
		return ""
	}
	return "⚠️ In the wrong light: " + words.ShortList(numbers, mostFlagged, strconv.Itoa) + "."
}
