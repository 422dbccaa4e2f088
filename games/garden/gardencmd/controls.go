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

// arrow is a button that moves the picked item.
type arrow struct {
	direction garden.Direction
	emoji     string
}

func arrows() []arrow {
	return []arrow{{garden.West, "⬅️"}, {garden.North, "⬆️"}, {garden.South, "⬇️"}, {garden.East, "➡️"}}
}

// controls returns the menus and the buttons under a plan. A visitor's private view has no buttons that edit.
//
// For the owner, the buttons that edit always keep their places, and are turned off until an item is picked.
// Otherwise the second half of a double click could land on another button.
func controls(g gardens.Garden, v view, pages []page, shown page, canEdit bool) []bot.Row {
	v.revision, v.drawnFor = 0, "" // only the buttons that need these set them
	var arrowRow, editRow bot.Row
	if canEdit && g.Plan.LastNumber > 0 {
		arrowRow, editRow = arrowButtons(v, v.controlID), editButtons(g, v)
	}
	copyAndExplain := bot.Row{
		ui.Button("Copy", v.controlID(actionCopy)),
		ui.Button("Explain", v.controlID(actionExplain)),
	}
	rows := []bot.Row{pageMenu(v, pages, shown), itemMenu(v.controlID(actionPick), shown), arrowRow}
	if v.season == noSeason {
		sunMap := bot.Row{ui.Button("Sun map", v.controlID(actionSunMap))}
		rows = append(rows, editRow, slices.Concat(sunMap, copyAndExplain))
	} else {
		rows = append(rows, slices.Concat(editRow, copyAndExplain), seasonButtons(v))
	}
	return slices.DeleteFunc(rows, func(row bot.Row) bool { return len(row) == 0 })
}

func editButtons(g gardens.Garden, v view) bot.Row {
	it, isPicked := g.Plan.Item(v.picked)
	rotate := ui.Button("Rotate", v.withDrawnFor(orientation(it)).controlID(actionRotate))
	rotate.Disabled = !isPicked || !it.CanRotate()
	remove := ui.Danger("Remove", v.controlID(actionRemove))
	remove.Disabled = !isPicked
	v.revision = g.Revision
	undo := ui.Button("Undo", v.controlID(actionUndo))
	undo.Disabled = len(g.Plan.History) == 0
	return bot.Row{rotate, remove, undo}
}

// orientation names the way that an item lies. The words are in the id of Rotate, so they must not change.
func orientation(it garden.Item) string {
	if it.Rotated {
		return "rotated"
	}
	return "straight"
}

// arrowButtons returns the four arrows, and the button that sets how far they move an item.
func arrowButtons(v view, idOf func(action string) string) bot.Row {
	var row bot.Row
	for _, arrow := range arrows() {
		button := ui.Primary("", idOf(string(arrow.direction)))
		button.Emoji = &discordgo.ComponentEmoji{Name: arrow.emoji}
		button.Disabled = v.picked == noItem
		row = append(row, button)
	}
	step := ui.Button(fmt.Sprintf("Step: %v m", v.step), idOf(actionStep))
	step.Disabled = v.picked == noItem
	return append(row, step)
}

func seasonButtons(v view) bot.Row {
	row := bot.Row{ui.Button("Plan", v.controlID(actionPlan))}
	for _, season := range garden.Seasons() {
		button := ui.Button(words.Capitalised(string(season)), v.controlID(string(season)))
		if season == v.season {
			button.Style = discordgo.SuccessButton
		}
		row = append(row, button)
	}
	return row
}

func itemMenu(id string, shown page) bot.Row {
	var options []discordgo.SelectMenuOption
	for _, e := range shown {
		options = append(options, discordgo.SelectMenuOption{
			Label:       itemLabel(e.item),
			Value:       strconv.Itoa(e.item.Number),
			Description: sizeAndPlaceText(e.item),
			Default:     e.isPicked,
		})
	}
	return menuRow(id, "Pick an item", options)
}

func pageMenu(v view, pages []page, shown page) bot.Row {
	if len(pages) < 2 {
		return nil
	}
	var options []discordgo.SelectMenuOption
	for i, p := range pages {
		label := fmt.Sprintf("Page %d of %d: items %d to %d", i+1, len(pages), p.firstNumber(), p.lastNumber())
		if len(p) == 1 {
			label = fmt.Sprintf("Page %d of %d: item %d", i+1, len(pages), p.firstNumber())
		}
		options = append(options, discordgo.SelectMenuOption{
			Label:   label,
			Value:   strconv.Itoa(p.firstNumber()),
			Default: p.firstNumber() == shown.firstNumber(),
		})
	}
	return menuRow(v.controlID(actionPage), "Pick a page", options)
}

// menuRow makes a row of one select menu. The row is empty if there are no options, which Discord would refuse.
func menuRow(id, placeholder string, options []discordgo.SelectMenuOption) bot.Row {
	if len(options) == 0 {
		return nil
	}
	return bot.Row{discordgo.SelectMenu{
		MenuType:    discordgo.StringSelectMenu,
		CustomID:    id,
		Placeholder: placeholder,
		Options:     options,
	}}
}
