package modcmd_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
)

func TestGamesListsWhatIsInPlayInPages(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod games").Shows("No games").Offers()
		first := timestampIn(0)
		for n := range 40 {
			c.Student(n + 1).InThread().Type("/guess")
			c.wait(time.Second)
		}
		c.ada.InDM().Type("/guess")
		one := c.ta.Type("/mod games").
			Shows("40 games in play", "Page 1 of 3", "<@240> · guess in <#304>").Offers("Next")
		two := c.ta.Press(one, "Next").Offers("Previous", "Next")
		three := c.ta.Press(two, "Next").Offers("Previous").Shows("<@21> · guess in <#304> · started " + first)
		if listed := strings.Count(one.Text()+two.Text()+three.Text(), "· guess"); listed != 40 {
			t.Errorf("%d games are listed", listed)
		}

		c.wait(idle - 5*time.Second)
		c.ta.Press(two, "Next").Shows("4 games in play").Offers()
	})
}

func TestAFinishedGameIsNotLiveUntilItIsPlayedAgain(t *testing.T) {
	inClass(t, func(c classroom) {
		game := c.ada.Type("/guess bits:3")
		for range 3 {
			game = c.ada.Press(game, "No")
		}
		c.ta.Type("/mod games").Shows("No games")
		c.wait(time.Minute)
		c.ada.Press(game, "Play again")
		c.ta.Type("/mod games").Shows("started " + timestampIn(0))
	})
}

func TestEndTakesTheButtonsOffAFloodOfGames(t *testing.T) {
	inClass(t, func(c classroom) {
		flood := []bottest.View{
			c.ada.Type("/guess"),
			c.ada.InOtherChannel().Type("/guess"),
			c.ada.Press(c.ada.InThread().Type("/guess"), "Yes"),
		}
		card, bobs := c.ada.Type("/pet adopt tiger Springy"), c.bob.Type("/guess")
		bracket, elsewhere := c.ada.Type("/bracket 4"), c.ada.InOtherServer().Type("/guess")
		c.ta.Type("/mod end @student1").Shows("Ended 1 game", "off 4 public messages").Lacks("again")
		bracket.Now().Shows("Bracket of 4").Offers()
		c.ada.Press(elsewhere.Now(), "Yes").Shows("Question 2")
		for _, game := range flood {
			game.Now().Shows("This game has ended.", "Question").Offers()
			c.ada.Press(game, "Yes").Shows("ended by a TA")
		}
		c.ada.Press(card.Now(), "Feed").Shows("Hunger is now 0%")
		c.bob.Press(bobs.Now(), "Yes").Shows("Question 2")
		c.ta.Type("/mod end @student1").Shows("Nothing changed")
	})
}

func TestEndGoesOnWithAFloodThatWasQuitOrIsTooLongForOneTry(t *testing.T) {
	inClass(t, func(c classroom) {
		var flood []bottest.View
		for range 50 {
			flood = append(flood, c.ada.Type("/guess"))
		}
		c.ada.Press(flood[49], "Quit")
		c.Fail(bottest.RemoveControls, slices.Repeat([]bottest.Fault{{Delay: 3 * time.Second}}, 32)...)
		c.ta.Type("/mod end @student1").Shows("no game left", "off 32 public", "too slow for 18 messages")
		c.ta.Type("/mod end @student1").Shows("off 18 public").Lacks("too slow")
		for _, game := range flood {
			game.Now().Offers()
		}
		c.ta.Type("/mod log").Shows("took the buttons off games that <@21> had started")
	})
}

func TestEndLeavesAGameThatIsBegunMeanwhile(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ada.Press(c.ada.Type("/guess"), "Yes")
		c.Fail(bottest.RemoveControls, bottest.Fault{Delay: time.Second})
		next := make(chan bottest.View, 1)
		time.AfterFunc(time.Second/2, func() { next <- c.ada.Type("/guess") })
		c.ta.Type("/mod end @student1").Shows("off 1 public message.").Lacks("too slow")
		c.ada.Press((<-next).Now(), "Yes").Shows("Question 2")
	})
}

func TestEndReachesAPressedGameAfterARestartAndDuringAPause(t *testing.T) {
	inClass(t, func(c classroom) {
		game := c.ada.Press(c.ada.Type("/guess"), "Yes")
		c.ta.Type("/mod pause")
		c.RestartAfter(48 * time.Hour)
		c.ta.Type("/mod end @student1").Shows("off 1 public message.")
		game.Now().Offers()
	})
}

func TestEndWorksWhereTheButtonsCannotBeReached(t *testing.T) {
	for name, start := range map[string]func(classroom) bottest.View{
		"private": func(c classroom) bottest.View { return c.ada.Press(c.ada.Type("/guess private:true"), "Yes") },
		"never pressed, and past its token": func(c classroom) bottest.View {
			defer c.wait(15 * time.Minute)
			return c.ada.Type("/guess")
		},
		"in an archived thread": func(c classroom) bottest.View {
			archived := refusedWith(400, discordgo.ErrCodePerformedOperationOnArchivedThread)
			c.Fail(bottest.RemoveControls, archived, archived)
			return c.ada.Press(c.ada.InThread().Type("/guess"), "Yes")
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClass(t, func(c classroom) {
				game := start(c)
				c.ta.Type("/mod end @student1").Shows("Ended 1 game").Lacks("took the buttons")
				c.ada.Press(game.Now(), "Yes").Shows("has ended").Offers()
			})
		})
	}
}

func TestClearNamesReplacesThoseOfTheLivingAndTheDead(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ada.Type("/pet adopt tiger Rude and dead")
		c.wait(150 * tick)
		card := c.ada.Type("/pet adopt cat Rude")
		c.ada.Type("/pet adopt owl Pet 2")
		c.bob.Type("/pet adopt dog Rex")
		c.ta.Type("/mod clear-names @student1").Shows("Replaced 3 names").Lacks("Rude")
		c.ada.Type("/pet list").Shows("🐱 **Pet 2**", "🦉 **Pet 3**", "Died: **Pet 1**").Lacks("Rude")
		c.ada.Press(card, "Feed").Lacks("Rude")
		c.bob.Type("/pet list").Shows("Rex")
		c.ta.Type("/mod clear-names @student1").Shows("Nothing changed")
		c.ta.Type("/mod clear-names @ta").Shows("Nothing changed")
		c.ta.Type("/mod log").Shows("replaced 3 names that <@21> typed").Lacks("Rude")
	})
}

func TestResetTermWantsTheServersNameAndKeepsTheSettings(t *testing.T) {
	inClass(t, func(c classroom) {
		screen := openEverything(c.ada)
		for _, line := range []string{
			"/mod channel allow #games", "/mod quiet true", "/mod role @staff",
			"/mod mute @student2 1d", "/mod pause 10m",
		} {
			c.ta.Type(line)
		}
		form := c.ta.Type("/mod reset-term")
		for _, wrong := range []string{"CS 202", "CS", " "} {
			c.ta.Submit(form, wrong).IsPrivate().Shows("Nothing was deleted", "**CS 101**")
		}
		c.Fail(bottest.GuildName, slices.Repeat([]bottest.Fault{refusedWith(500, 0)}, 4)...)
		c.ta.Submit(form, "CS 101").Shows("Nothing was deleted", "try again")
		c.wantRows("pets", 1)

		c.Restart()
		c.ta.Submit(form, " cs  101 ").IsPrivate().Shows("Deleted")
		c.ta.Type("/mod status").
			Shows("paused", "only in <#301>", "**Quiet mode:** on", "<@&401>", "<@22> until", "0 players, 0 games")
		c.ta.Type("/mod log").Shows("6 · reset-term", "1 · channel allow")
		c.wait(10 * tick)
		c.ada.Press(screen.game, "Yes").Shows("has ended")
		c.ada.Type("/pet list").Shows("no pets")
		c.ada.Type("/pet adopt tiger Springy")
		c.wait(tick)
		c.ada.Type("/pet status").Shows("Hunger 51%")
	})
}
