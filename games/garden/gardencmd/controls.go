package gardencmd

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/words"
)

type arrow struct {
	towards garden.Direction
	emoji   string
}

func arrows() []arrow {
	return []arrow{{garden.West, "⬅️"}, {garden.North, "⬆️"}, {garden.South, "⬇️"}, {garden.East, "➡️"}}
}

func seasons() []garden.Season { return []garden.Season{garden.Summer, garden.Equinox, garden.Winter} }

// controls leaves out the edits for a visitor's private look. For the owner they keep their places, and are turned
// off until an item is picked. Otherwise the second half of a double click could land on another button.
func controls(g gardens.Garden, v view, pages []page, shown page, canEdit bool) []bot.Row {
	v.revision, v.shown = 0, ""
	var pad, edits bot.Row
	if canEdit && g.Plan.LastNumber > 0 {
		pad, edits = nudges(v), editButtons(g, v)
	}
	shared := bot.Row{ui.Button("Copy", v.controlID(actionCopy)), ui.Button("Explain", v.controlID(actionExplain))}
	rows := []bot.Row{pageMenu(v, pages, shown), itemMenu(v, shown), pad}
	if v.season == "" {
		rows = append(rows, edits, slices.Concat(bot.Row{ui.Button("Sun map", v.controlID(actionSunMap))}, shared))
	} else {
		rows = append(rows, slices.Concat(edits, shared), seasonButtons(v))
	}
	return slices.DeleteFunc(rows, func(row bot.Row) bool { return len(row) == 0 })
}

func editButtons(g gardens.Garden, v view) bot.Row {
	it, picked := g.Plan.Item(v.picked)
	rotate := ui.Button("Rotate", v.showing(orientation(it)).controlID(actionRotate))
	rotate.Disabled = !picked || !it.CanRotate()
	remove := ui.Danger("Remove", v.controlID(actionRemove))
	remove.Disabled = !picked
	v.revision = g.Revision
	undo := ui.Button("Undo", v.controlID(actionUndo))
	undo.Disabled = len(g.Plan.History) == 0
	return bot.Row{rotate, remove, undo}
}

// orientation is saved in the id of Rotate.
func orientation(it garden.Item) string {
	if it.Rotated {
		return "rotated"
	}
	return "straight"
}

func nudges(v view) (row bot.Row) {
	for _, a := range arrows() {
		b := ui.Primary("", v.controlID(string(a.towards)))
		b.Emoji, b.Disabled = &discordgo.ComponentEmoji{Name: a.emoji}, v.picked == 0
		row = append(row, b)
	}
	step := ui.Button(fmt.Sprintf("Step: %v m", v.step), v.controlID(actionStep))
	step.Disabled = v.picked == 0
	return append(row, step)
}

func seasonButtons(v view) bot.Row {
	row := bot.Row{ui.Button("Plan", v.controlID(actionPlan))}
	for _, season := range seasons() {
		b := ui.Button(words.Capitalised(string(season)), v.controlID(string(season)))
		if season == v.season {
			b.Style = discordgo.SuccessButton
		}
		row = append(row, b)
	}
	return row
}

func itemMenu(v view, shown page) bot.Row {
	var options []discordgo.SelectMenuOption
	for _, e := range shown {
		options = append(options, discordgo.SelectMenuOption{
			Label: itemLabel(e.item), Value: strconv.Itoa(e.item.Number), Description: fmt.Sprintf("%s, at %v", sizeText(e.item), e.item.At), Default: e.picked,
		})
	}
	return menu(v.controlID(actionPick), "Pick an item", options)
}

func pageMenu(v view, pages []page, shown page) bot.Row {
	if len(pages) < 2 {
		return nil
	}
	var options []discordgo.SelectMenuOption
	for i, p := range pages {
		label := fmt.Sprintf("Page %d of %d: items %d to %d", i+1, len(pages), p.first(), p.last())
		if len(p) == 1 {
			label = fmt.Sprintf("Page %d of %d: item %d", i+1, len(pages), p.first())
		}
		options = append(options, discordgo.SelectMenuOption{Label: label, Value: strconv.Itoa(p.first()), Default: p.first() == shown.first()})
	}
	return menu(v.controlID(actionPage), "Pick a page", options)
}

func menu(id, placeholder string, options []discordgo.SelectMenuOption) bot.Row {
	if len(options) == 0 {
		return nil
	}
	return bot.Row{discordgo.SelectMenu{MenuType: discordgo.StringSelectMenu, CustomID: id, Placeholder: placeholder, Options: options}}
}
