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

type key struct{ action, emoji string }

func keyOf(arrow race.Arrow) key {
	return [race.Arrows]key{
		{"up-left", "↖️"}, {"up", "⬆️"}, {"up-right", "↗️"},
		{"left", "⬅️"}, {"coast", "⏺️"}, {"right", "➡️"},
		{"down-left", "↙️"}, {"down", "⬇️"}, {"down-right", "↘️"},
	}[arrow]
}

// pad has the nine arrows, as they would turn out.
func pad(ref session.Ref, options [race.Arrows]race.Option) []bot.Row {
	var buttons bot.Row
	for arrow := range race.Arrows {
		buttons = append(buttons, arrowButton(ref, arrow, options[arrow].Outcome()))
	}
	return slices.Collect(slices.Chunk(buttons, 3))
}

// disabledPad holds the arrows' places on the result, so that one press too many does nothing.
func disabledPad(ref session.Ref) []bot.Row {
	var buttons bot.Row
	for arrow := range race.Arrows {
		buttons = append(buttons, arrowButton(ref, arrow, race.BeyondLimits))
	}
	return slices.Collect(slices.Chunk(buttons, 3))
}

// arrowButton marks a crash by more than colour. Every button has a mark, so that the columns stay in line.
func arrowButton(ref session.Ref, arrow race.Arrow, outcome race.Outcome) discordgo.Button {
	key := keyOf(arrow)
	b := ui.Button("✓", turns.ButtonID(name, key.action, ref))
	b.Emoji = &discordgo.ComponentEmoji{Name: key.emoji}
	switch outcome {
	case race.BeyondLimits:
		b.Label, b.Disabled = "−", true
	case race.Crashes:
		b.Label, b.Style = "✕", discordgo.DangerButton
	}
	return b
}
