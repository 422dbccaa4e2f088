package racecmd

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/internal/turns"
	"recess/bot/internal/ui"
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

// pad marks a crash by more than colour. Every button has a mark, so that the columns stay in line.
func pad(ref session.Ref, options [race.Arrows]race.Option) []bot.Row {
	var buttons bot.Row
	for arrow := range race.Arrows {
		key := keyOf(arrow)
		b := ui.Button("✓", turns.ButtonID(name, key.action, ref))
		b.Emoji = &discordgo.ComponentEmoji{Name: key.emoji}
		switch options[arrow].Outcome() {
		case race.BeyondLimits:
			b.Label, b.Disabled = "−", true
		case race.Crashes:
			b.Label, b.Style = "✕", discordgo.DangerButton
		}
		buttons = append(buttons, b)
	}
	return slices.Collect(slices.Chunk(buttons, 3))
}
