package ui

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// Button makes a grey button, which is the usual kind.
func Button(label, id string) discordgo.Button {
	return discordgo.Button{Label: label, Style: discordgo.SecondaryButton, CustomID: id}
}

// Primary makes a blue button, for the likeliest next step.
func Primary(label, id string) discordgo.Button {
	return discordgo.Button{Label: label, Style: discordgo.PrimaryButton, CustomID: id}
}

// Success makes a green button.
func Success(label, id string) discordgo.Button {
	return discordgo.Button{Label: label, Style: discordgo.SuccessButton, CustomID: id}
}

// Danger makes a red button.
func Danger(label, id string) discordgo.Button {
	return discordgo.Button{Label: label, Style: discordgo.DangerButton, CustomID: id}
}

// StartButton makes the button that starts a command's game. The command must have an Intro.
func StartButton(command bot.Command) discordgo.Button {
	button := Button(command.Intro.Title, bot.ControlID(command.Definition.Name, bot.ActionLaunch, ""))
	button.Emoji = &discordgo.ComponentEmoji{Name: command.Intro.Emoji}
	return button
}

// DisableRow returns a copy of a row with its controls turned off. Use it when a game ends: the controls
// keep their places, so no button that throws the game away lands under the player's finger.
func DisableRow(row bot.Row) bot.Row {
	disabled := slices.Clone(row)
	for i, control := range disabled {
		switch control := control.(type) {
		case discordgo.Button:
			control.Disabled = true
			disabled[i] = control
		case discordgo.SelectMenu:
			control.Disabled = true
			disabled[i] = control
		}
	}
	return disabled
}

// ConfirmOrKeep makes the buttons under a question about something that cannot be undone:
// a red button that goes ahead, and a Keep button.
func ConfirmOrKeep(label, id, keepID string) []bot.Row {
	return []bot.Row{{Danger(label, id), Button("Keep", keepID)}}
}

// KeepRoute answers the Keep button of ConfirmOrKeep, by taking the question away.
func KeepRoute() bot.Route {
	return bot.Redraw(func(context.Context, *bot.Request) (bot.Message, error) {
		return bot.Message{Content: "Nothing changed."}, nil
	})
}
