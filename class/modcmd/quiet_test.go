package modcmd_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
)

func TestQuietMakesEverySoloGamePrivate(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod quiet true").Shows("is on")
		c.ta.Type("/mod quiet true").Shows("Nothing changed")
		c.Restart()
		c.TakeCalls()
		game := c.ada.Type("/guess private:false").IsPrivate()
		c.ada.Press(game, "Yes")
		game.Now().Shows("Question 2").Lacks("Quiet")
		if calls := c.TakeCalls(); len(calls) != 2 {
			t.Errorf("two actions cost %v", calls)
		}
		c.wantAdmitted(c.ada, openEverything(c.ada))
		if seen := c.bob.Sees(); len(seen) > 0 {
			t.Errorf("a classmate sees %s", seen[0].Text())
		}
		c.ada.InDM().Type("/pet status").IsPublic()

		c.ta.Type("/mod quiet false").Shows("is off")
		c.ada.Type("/guess").IsPublic()
	})
}

func TestWhatWasPublicGoesOnInPrivate(t *testing.T) {
	inClass(t, func(c classroom) {
		screen := openEverything(c.ada)
		c.ta.Type("/mod quiet true")
		c.ada.Submit(screen.form, "8").IsPrivate().Shows("Bracket of 8")
		c.ada.Press(screen.card, "Feed").IsPrivate().Shows("Quiet mode", "Hunger is now 0%")
		moved := c.ada.Press(screen.game, "Yes").IsPrivate().Shows("Quiet mode", "Question 2")
		c.ada.Press(moved, "No")
		moved.Now().Shows("Question 3").Lacks("Quiet")
		screen.game.Now().Shows("Question 1")
		c.ada.Press(screen.game, "Quit").IsPrivate().Shows("You quit").Lacks("goes on")
	})
}

func TestASlowGameInQuietModeStaysPrivate(t *testing.T) {
	slow := bot.Command{
		Definition: &discordgo.ApplicationCommand{Name: "slow", Description: "A slow game"},
		Slash: map[string]bot.Route{"": bot.Public(func(context.Context, *bot.Request) (bot.Message, error) {
			<-time.After(5 * time.Second)
			return bot.Message{Content: "the board"}, nil
		})},
	}
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{Commands: []bot.Command{slow}})
		room.TA().Type("/mod quiet true")
		room.TakeCalls()
		room.Student(1).Type("/slow").IsPrivate().Shows("the board")
		if calls := room.TakeCalls(); !slices.Equal(calls, []bottest.Call{bottest.Respond, bottest.EditResponse}) {
			t.Errorf("want a private placeholder and its edit, got %v", calls)
		}

		room.StallDatabase(5 * time.Second) // so the placeholder goes out before the rules are known
		room.Student(1).Type("/guess").IsPrivate().Shows("Question 1")
		if calls := room.TakeCalls(); !slices.Equal(calls, []bottest.Call{bottest.Respond, bottest.EditResponse}) {
			t.Errorf("want a private placeholder, as for the last command, got %v", calls)
		}

		room.Restart() // so there is no last command either
		room.StallDatabase(5 * time.Second)
		room.Student(1).Type("/guess").IsPrivate().Shows("Question 1")
		if seen := room.Student(2).Sees(); len(seen) > 0 {
			t.Errorf("a classmate sees %s", seen[0].Text())
		}
	})
}
