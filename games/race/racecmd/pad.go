package racecmd

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/race"
)

// padKey describes the button for one arrow: the action in its id, and the emoji on its face.
type padKey struct{ action, emoji string }

func padKeyFor(arrow race.Arrow) padKey {
	return [race.Arrows]padKey{
		{"up-left", "↖️"}, {"up", "⬆️"}, {"up-right", "↗️"},
		{"left", "⬅️"}, {"coast", "⏺️"}, {"right", "➡️"},
		{"down-left", "↙️"}, {"down", "⬇️"}, {"down-right", "↘️"},
	}[arrow]
}

// arrowPad returns the nine arrow buttons in three rows, each marked with what its move would lead to.
func arrowPad(idOf func(action string) string, options [race.Arrows]race.Option) []bot.Row {
	return padWithIDs(func(arrow race.Arrow) string { return idOf(padKeyFor(arrow).action) }, options)
}

// padWithIDs is arrowPad for buttons that all have one action, and differ in the rest of their ids.
func padWithIDs(idOf func(race.Arrow) string, options [race.Arrows]race.Option) []bot.Row {
	var buttons bot.Row
	for arrow := range race.Arrows {
		buttons = append(buttons, arrowButton(idOf(arrow), arrow, options[arrow].Outcome()))
	}
	return slices.Collect(slices.Chunk(buttons, 3))
}

// disabledPad keeps the arrows in their places under the result, so that one press too many does nothing.
func disabledPad(idOf func(action string) string) []bot.Row {
	var buttons bot.Row
	for arrow := range race.Arrows {
		buttons = append(buttons, arrowButton(idOf(padKeyFor(arrow).action), arrow, race.BeyondLimits))
	}
	return slices.Collect(slices.Chunk(buttons, 3))
}

// arrowButton shows an outcome by a mark as well as by colour.
// Every button has a mark, so that the columns stay in line.
func arrowButton(id string, arrow race.Arrow, outcome race.Outcome) discordgo.Button {
	button := ui.Button("✓", id)
	button.Emoji = &discordgo.ComponentEmoji{Name: padKeyFor(arrow).emoji}
	switch outcome {
	case race.BeyondLimits:
		button.Label, button.Disabled = "−", true
	case race.Crashes:
		button.Label, button.Style = "✕", discordgo.DangerButton
	}
	return button
}
