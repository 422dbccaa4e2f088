// Package ui has the parts from which the commands build their messages.
package ui

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// Button is grey, as most are.
func Button(label, id string) discordgo.Button {
	return discordgo.Button{Label: label, Style: discordgo.SecondaryButton, CustomID: id}
}

// Primary is a blue button, for the likeliest next step.
func Primary(label, id string) discordgo.Button {
	return discordgo.Button{Label: label, Style: discordgo.PrimaryButton, CustomID: id}
}

// Success is a green button.
func Success(label, id string) discordgo.Button {
	return discordgo.Button{Label: label, Style: discordgo.SuccessButton, CustomID: id}
}

// Danger is a red button.
func Danger(label, id string) discordgo.Button {
	return discordgo.Button{Label: label, Style: discordgo.DangerButton, CustomID: id}
}

// Disabled returns a row with its controls turned off. They hold their places when a
// game ends, so that no button which throws the game away lands under the player's finger.
func Disabled(row bot.Row) bot.Row {
	off := slices.Clone(row)
	for i, control := range off {
		switch control := control.(type) {
		case discordgo.Button:
			control.Disabled = true
			off[i] = control
		case discordgo.SelectMenu:
			control.Disabled = true
			off[i] = control
		}
	}
	return off
}

// OrKeep answers a question about something that cannot be undone: a red button that does it, and Keep.
func OrKeep(label, id, keepID string) []bot.Row {
	return []bot.Row{{Danger(label, id), Button("Keep", keepID)}}
}
