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

func TestHelpHasPagesOnlyWhenItIsTooLongForOneMessage(t *testing.T) {
	if buttons := bottest.New(t, bottest.Options{}).Student(1).Type("/help").Buttons(); len(buttons) > 0 {
		t.Errorf("a student's short list has the buttons %q", buttons)
	}
	var commands []bot.Command
	for _, name := range []string{"long", "longer", "longest"} {
		commands = append(commands, bot.Command{
			Definition: &discordgo.ApplicationCommand{Name: name, Description: "A game"},
			Teaches:    strings.Repeat("much ", 160),
			Slash:      map[string]bot.Route{"": bot.Private(nil)},
		})
	}
	student := bottest.New(t, bottest.Options{Commands: commands}).Student(1)
	first := student.Type("/help").Shows("</guess:", "Page 1 of 2").Lacks("</longest:")
	second := student.Press(first, "Next").IsPrivate().Shows("</longest:", "Tell a TA", "Page 2 of 2")
	student.Press(second, "Previous").Shows("</guess:")
}
