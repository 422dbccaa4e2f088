package helpcmd_test

import (
	"context"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
)

func TestHelpIsPrivateAndSaysWhatEachGameTeaches(t *testing.T) {
	bottest.New(t, bottest.Options{}).Student(1).InDM().Type("/help").IsPrivate().
		Shows("</guess:", "`[bits] [mode] [seed] [private]`", "Hamming code").
		Shows("</bracket:", "`size [private]`", "**Teaches** recursion").
		Shows("</help:", "Tell a TA")
}

func TestHelpListsANewCommandForThoseWhoMayUseIt(t *testing.T) {
	room := bottest.New(t, bottest.Options{Commands: []bot.Command{{
		Definition: &discordgo.ApplicationCommand{
			Name: "staff", Description: "Tools for TAs",
			DefaultMemberPermissions: new(int64(discordgo.PermissionManageMessages)), DMPermission: new(false),
			Options: []*discordgo.ApplicationCommandOption{
				{Type: discordgo.ApplicationCommandOptionSubCommand, Name: "wave", Description: "Wave"},
			},
		},
		Slash: map[string]bot.Route{"wave": bot.Private(func(context.Context, *bot.Request) (bot.Message, error) {
			return bot.Note("o/"), nil
		})},
	}}})
	room.TA().Type("/help").Shows("</staff wave:", "Tools for TAs")
	for _, member := range []bottest.Member{room.Student(1), room.TA().InDM()} {
		if text := member.Type("/help").Text(); strings.Contains(text, "staff") {
			t.Errorf("it lists a hidden command:\n%s", text)
		}
	}
}
