package gardencmd

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/internal/ui"
	"recess/games/garden"
	"recess/internal/play/gardens"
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

// controls leaves out the edits for a visitor's private look, and the pad until an item is picked.
func controls(g gardens.Garden, v view, pages []page, shown page, canEdit bool) []bot.Row {
	v.revision = 0
	var pad, edits bot.Row
	if it, picked := g.Plan.Item(v.picked); picked && canEdit {
		rotate, remove := ui.Button("Rotate", v.controlID(actionRotate)), ui.Danger("Remove", v.controlID(actionRemove))
		rotate.Disabled = !it.CanRotate()
		pad, edits = nudges(v), bot.Row{rotate, remove}
	}
	if canEdit {
		turn := v
		turn.revision = g.Revision
		undo := ui.Button("Undo", turn.controlID(actionUndo))
		undo.Disabled = len(g.Plan.History) == 0
		edits = append(edits, undo)
	}
	shared := bot.Row{ui.Button("Copy", v.controlID(actionCopy)), ui.Button("Explain", v.controlID(actionExplain))}
	rows := []bot.Row{pageMenu(v, pages, shown), itemMenu(v, shown), pad}
	switch sunMap := (bot.Row{ui.Button("Sun map", v.controlID(actionSunMap))}); {
	case v.season != "":
		rows = append(rows, slices.Concat(edits, shared), seasonButtons(v))
	case pad != nil:
		rows = append(rows, edits, slices.Concat(sunMap, shared))
	default:
		rows = append(rows, slices.Concat(edits, sunMap, shared))
	}
	return slices.DeleteFunc(rows, func(row bot.Row) bool { return len(row) == 0 })
}

func nudges(v view) (row bot.Row) {
	for _, a := range arrows() {
		b := ui.Primary("", v.controlID(string(a.towards)))
		b.Emoji = &discordgo.ComponentEmoji{Name: a.emoji}
		row = append(row, b)
	}
	return append(row, ui.Button(fmt.Sprintf("Step: %v m", v.step), v.controlID(actionStep)))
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
