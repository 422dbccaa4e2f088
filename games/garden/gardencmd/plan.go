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
	pictureName        = "garden.png"
	pictureDescription = "The garden to scale, with north at the top. The message lists its numbered items."
	// maxTreesInWarning is how many trees are named in the warning above a list of several pages.
	maxTreesInWarning = 12
)

// planMessage shows a garden's picture, a page of its list and its controls, under a note.
func (c command) planMessage(req *bot.Request, g gardens.Garden, v view, note string) (bot.Message, error) {
	if _, exists := g.Plan.Item(v.picked); !exists {
		v.picked = noItem
	}
	entries := c.listEntries(g.Plan, v, req.Style())
	pages := paginate(g.Plan, entries)
	shown := pageAround(pages, v.around)

	site := fmt.Sprintf("<@%s> · %s", g.UserID, siteText(g.Plan))
	heading := words.Join("\n", site, c.sunMapText(g.Plan, v.season))
	if len(pages) > 1 {
		// A warning may be on another page.
		heading = words.Join("\n", heading, wrongLightText(entries))
	}
	list := c.pageText(g.Plan, shown)
	if len(entries) == 0 {
		list = "Nothing here yet. " + req.Mention("garden add") + " has a catalogue."
	}
	canEdit := req.UserID == g.UserID
	link := req.Site.Link("Plan your own on the website", gardenweb.ListPath(g.GuildID))
	if canEdit {
		link = req.Site.Link("Edit your garden on the website", gardenweb.Path(g.GuildID, g.ID))
	}
	embed := bot.Card("🌳 "+bot.Escape(ui.ShortenName(g.Name)), heading, list, link)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: footerText(g.Plan, v.season)}

	picture, err := c.gardens.Picture(g.Plan, v.season, v.picked)
	if err != nil {
		return bot.Message{}, err
	}
	rows := controls(g, v, pages, shown, canEdit)
	message := ui.EmbedWithPicture(embed, ui.PNG(pictureName, picture, pictureDescription), rows...)
	message.Content = note
	return message, nil
}

// sunMapText gives the sun map in words. It is empty if the plain plan is shown.
func (c command) sunMapText(plan garden.Garden, season garden.Season) string {
	if season == noSeason {
		return ""
	}
	sunMap := c.gardens.SunMap(plan, season)
	if sunMap.Daylight == 0 {
		return "☀️ **Sun map " + gardens.DayText(season) + ":** the sun does not rise."
	}
	var shares []string
	percent := sunMap.Percentages()
	for _, light := range garden.Lights() {
		shares = append(shares, fmt.Sprintf("%d%% %s", percent[light], light))
	}
	return fmt.Sprintf("☀️ **Sun map %s:** the day lasts %v h. The ground is %s.",
		gardens.DayText(season), sunMap.Daylight, words.List(shares))
}

func footerText(plan garden.Garden, season garden.Season) string {
	if season == noSeason {
		season = plan.JudgingSeason()
	}
	return fmt.Sprintf("%s · hours of direct sun %s · full sun is %v h or more, and full shade under %v h",
		itemCount(len(plan.Items)), gardens.DayText(season), garden.FullSunFrom, garden.FullShadeBelow)
}

// wrongLightText lists the trees in the wrong light, if there are any.
func wrongLightText(entries []entry) string {
	numbers := unsuitedNumbers(entries)
	if len(numbers) == 0 {
		return ""
	}
	return "⚠️ In the wrong light: " + words.ShortList(numbers, maxTreesInWarning, strconv.Itoa) + "."
}
