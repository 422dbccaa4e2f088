package gardencmd

import (
	"context"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/words"
)

const briefRules = "Move things until every plant has the light that it needs at its trunk, and its crown inside " +
	"the boundary. The shed and the other plants give shade, and crowns may overlap."

// briefView shows a student's garden. Unlike free play, it never suggests a spot.
func (c command) briefView(_ context.Context, req *bot.Request, p briefPlay) (bot.Message, error) {
	plan, v := p.State.Plan, viewOfBrief(p.State)
	isSolved := p.State.IsSolved()
	rules := briefRules
	if isSolved {
		rules, v.picked = "", noItem
	}
	entries := c.listEntries(plan, v, req.Style())
	var lines []string
	for _, e := range entries {
		lines = append(lines, e.briefText(plan))
	}
	card := bot.Card("🌳 Your plot", siteText(plan), rules, words.Join("\n", lines...))
	card.Footer = &discordgo.MessageEmbedFooter{Text: footerText(plan, v.season)}

	picture, err := c.gardens.PictureFor(plan, v.season, v.picked)
	if err != nil {
		return bot.Message{}, err
	}
	rows := briefControls(p, entries)
	if isSolved {
		for i, row := range rows {
			rows[i] = ui.DisableRow(row)
		}
		rows = append(rows, bot.Row{ui.Button("Explain", p.FreeID(actionExplain, ""))})
	}
	message := ui.EmbedWithPicture(card, ui.PNG(pictureName, picture, pictureDescription), rows...)
	// On a phone the list is out of sight from the buttons, so what a press changes is also said beside them.
	message.Embeds = append(message.Embeds, bot.Card("", progressText(plan, v, entries)))
	return message, nil
}

// briefText writes an entry with what it needs, and whether it has that.
func (e entry) briefText(plan garden.Garden) string {
	heading := e.name
	if e.item.Tree {
		heading = e.lightText()
	}
	if e.isPicked {
		heading = "👉 " + heading
	}
	return words.Join("\n", heading, "-# "+sizeAndPlaceText(e.item), e.needsText(plan))
}

// needsText is empty for anything but a plant.
func (e entry) needsText(plan garden.Garden) string {
	if !e.item.Tree {
		return ""
	}
	sign, overhang := "✅", ""
	if e.verdict.Unsuited {
		sign = "⚠️"
	}
	if plan.Overhangs(e.item) {
		overhang = "> 🚧 Its crown crosses the boundary."
	}
	verdict := fmt.Sprintf("> %s %s: it needs %s.", sign, gardens.VerdictText(e.verdict), gardens.NeedsText(e.item))
	return words.Join("\n", verdict, overhang)
}

// progressText counts the plants that thrive, and says how the picked item is doing.
func progressText(plan garden.Garden, v view, entries []entry) string {
	thriving, plants := plan.Thriving()
	if thriving == plants {
		return fmt.Sprintf("🌻 **All %d plants thrive.**", plants)
	}
	count := fmt.Sprintf("**Thriving: %d of %d plants.**", thriving, plants)
	for _, e := range entries {
		if !e.isPicked {
			continue
		}
		var mapNote string
		if e.item.Tree && v.season != noSeason {
			mapNote = "-# The map leaves out this plant's shadow, because no plant shades itself."
		}
		return words.Join("\n", count, e.briefText(plan), mapNote)
	}
	return count + " Pick an item to move it, and look for shade on the **Sun map**."
}

// briefControls keeps each control in one place, so that the second half of a double click lands on no other.
func briefControls(p briefPlay, entries []entry) []bot.Row {
	b := p.State
	it, isPicked := b.Plan.Item(b.Picked)
	forPicked := func(action string) string { return p.FreeID(action, strconv.Itoa(b.Picked)) }

	position := ui.Button("Type x, y", p.FreeID(actionType, ""))
	position.Disabled = !isPicked
	rotate := ui.Button("Rotate", p.TurnID(actionRotate))
	rotate.Disabled = !it.CanRotate()
	undo := ui.Button("Undo", p.TurnID(actionUndo))
	undo.Disabled = len(b.Plan.History) == 0
	otherView := ui.Button("Sun map", p.FreeID(actionSunMap, ""))
	if b.Season != noSeason {
		otherView = ui.Button("Plan", p.FreeID(actionPlan, ""))
	}
	return []bot.Row{
		itemMenu(p.FreeID(actionPick, ""), entries),
		arrowButtons(viewOfBrief(b), forPicked),
		{position, rotate, undo, otherView},
	}
}
