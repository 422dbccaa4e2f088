package racecmd

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/race"
	"recess/session"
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
func arrowPad(ref session.Ref, options [race.Arrows]race.Option) []bot.Row {
	var buttons bot.Row
	for arrow := range race.Arrows {
		buttons = append(buttons, arrowButton(ref, arrow, options[arrow].Outcome()))
	}
	return slices.Collect(slices.Chunk(buttons, 3))
}

// disabledPad keeps the arrows in their places under the result, so that one press too many does nothing.
func disabledPad(ref session.Ref) []bot.Row {
	var buttons bot.Row
	for arrow := range race.Arrows {
		buttons = append(buttons, arrowButton(ref, arrow, race.BeyondLimits))
	}
	return slices.Collect(slices.Chunk(buttons, 3))
}

// arrowButton shows an outcome by a mark as well as by colour.
// Every button has a mark, so that the columns stay in line.
func arrowButton(ref session.Ref, arrow race.Arrow, outcome race.Outcome) discordgo.Button {
	key := padKeyFor(arrow)
	button := ui.Button("✓", turns.ButtonID(name, key.action, ref))
	button.Emoji = &discordgo.ComponentEmoji{Name: key.emoji}
	switch outcome {
	case race.BeyondLimits:
		button.Label, button.Disabled = "−", true
	case race.Crashes:
		button.Label, button.Style = "✕", discordgo.DangerButton
	}
	return button
}
