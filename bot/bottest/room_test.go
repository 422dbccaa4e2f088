package bottest_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
)

// spy records the failures that would have gone to a test.
type spy struct {
	testing.TB
	failures string
}

func (s *spy) Errorf(format string, args ...any) { s.failures += fmt.Sprintf(format, args...) }

func TestAReplyThatDiscordWouldRefuseFailsTheTest(t *testing.T) {
	var watched spy
	t.Run("a room", func(t *testing.T) {
		watched.TB = t
		room := bottest.New(&watched, bottest.Options{Commands: []bot.Command{{
			Definition: &discordgo.ApplicationCommand{Name: "long", Description: "Says too much"},
			Slash: map[string]bot.Route{"": bot.Public(func(context.Context, *bot.Request) (bot.Message, error) {
				return bot.Message{Content: strings.Repeat("x", 2001)}, nil
			})},
		}}})
		room.Student(1).Type("/long")
	})
	if !strings.Contains(watched.failures, "refused Respond") || !strings.Contains(watched.failures, "2001") {
		t.Errorf("the test was told: %q", watched.failures)
	}
}
