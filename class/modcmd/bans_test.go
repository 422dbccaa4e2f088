package modcmd_test

import (
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
)

func TestAMuteHoldsAcrossARestartAndEndsOnTime(t *testing.T) {
	inClass(t, func(c classroom) {
		screen, end := openEverything(c.ada), timestampIn(10*time.Minute)
		c.ta.Type("/mod mute @student1 10m reason:flooding").
			Shows("<@21>", "for 10 minutes", end, "I told them")
		c.wantPosts(c.ada.InDM(), 1)[0].Shows("**CS 101**", end, "Reason: flooding").Lacks("<@5>")
		c.Restart()
		c.wait(10*time.Minute - time.Millisecond)
		c.wantRefused(c.ada, screen, "muted you", end, "Reason: flooding")
		c.bob.Type("/guess").Shows("Question 1")
		c.ada.InDM().Type("/guess").Shows("Question 1") // it is no server's game
		c.ta.Type("/mod status").Shows("<@21> until " + end)

		c.wait(time.Millisecond)
		c.wantAdmitted(c.ada, screen)
		c.wantRows("mod_mutes", 0)
		c.ta.Type("/mod unmute @student1").Shows("Nothing changed")
	})
}

func TestASecondMuteReplacesTheFirstAndUnmuteEndsIt(t *testing.T) {
	inClass(t, func(c classroom) {
		screen := openEverything(c.ada)
		c.ta.Type("/mod mute @student1 1m reason:first").Lacks("replaces")
		c.ta.Type("/mod mute @student1 1w").
			Shows("replaces a mute until "+timestampIn(time.Minute), "(first)")
		c.wait(5 * tick)
		c.ada.Type("/guess").Shows("muted you").Lacks("Reason")
		c.ta.Type("/mod unmute @student1").Shows("no longer muted")
		c.wantPosts(c.ada.InDM(), 3)[2].Shows("ended your mute", "play again")
		c.wantAdmitted(c.ada, screen)
		c.wait(2 * tick)
		c.ada.Type("/pet status").Shows("Hunger 52%")
	})
}

func TestOnlyTheMutedOwnersPetsStandStill(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ada.Type("/pet adopt tiger Springy")
		c.bob.Type("/pet adopt tiger Stripes")
		c.wait(10 * tick)
		c.ta.Type("/mod mute @student1 4h")
		c.wait(4 * time.Hour)
		c.bob.Type("/pet status").Shows("died of hunger")
		c.ada.Type("/pet status").Shows("Hunger 60%", "Boredom 20%")
		c.wait(tigerHungry - 11*tick)
		c.wantPosts(c.ada.InDM(), 1)
		c.wait(tick)
		c.wantPosts(c.ada.InDM(), 2)[1].Shows("is hungry", "Hunger 91%")
	})
}

func TestBansHoldForAPetInADirectMessage(t *testing.T) {
	for line, want := range map[string]string{
		"/mod mute @student1 5m": "muted you from the games in that server",
		"/mod pause 5m":          "that server are paused",
	} {
		inClass(t, func(c classroom) {
			c.ada.Type("/pet adopt tiger Springy")
			c.wait(tigerHungry)
			dm := c.ada.InDM()
			alert, list := c.wantPosts(dm, 1)[0], dm.Type("/pet list")
			c.ta.Type(line)
			for _, reply := range []bottest.View{
				dm.Press(alert, "Feed"), dm.Press(list, "Feed and play with all"),
				dm.Type("/pet status"), dm.Type("/pet rename Springy Rude"),
			} {
				reply.IsPrivate().Shows(want)
			}
			c.wait(5 * tick)
			dm.Press(alert, "Read").Shows("Springy", "Hunger 91%")
		})
	}
}

func TestAMuteWorksWhateverBecomesOfItsDirectMessage(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ada.CloseDMs()
		c.ta.Type("/mod mute @student1 2h reason:spam").Shows("is muted", "couldn't send them")
		c.ada.Type("/guess").Shows("muted you", "spam")

		c.Fail(bottest.GuildName, refusedWith(403, discordgo.ErrCodeMissingAccess))
		c.Fail(bottest.Post, bottest.Fault{Err: &bot.APIError{Status: 502}, Arrives: true})
		c.ta.Type("/mod mute @student2 2h").Shows("I told them")
		c.wantPosts(c.bob.InDM(), 1)[0].Shows("your class's server")
	})
}

func TestABadDurationChangesNothing(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod mute @student1 10").IsPrivate().Shows("add the unit", "10 minutes")
		c.ta.Type("/mod pause 10").Shows("add the unit")
		c.ta.Type(`/mod pause duration:" "`).Shows("give a duration")
		c.wantRows("mod_log", 0)
		c.ada.Type("/guess").Shows("Question 1")
		got := strings.Join(c.ta.Suggestions("/mod mute @student1 duration:10"), ", ")
		if got != "10 minutes, 10 hours, 10 days, 10 weeks" {
			t.Errorf("suggested %s", got)
		}
		line := c.ta.Completed("/mod mute @student1 duration:90 min")
		c.ta.Type(line).Shows("for 1 hour 30 minutes", timestampIn(90*time.Minute))
	})
}

func TestAPauseStopsGamesAlertsPetsAndIdleTimers(t *testing.T) {
	inClass(t, func(c classroom) {
		screen, bobs := openEverything(c.ada), c.bob.Type("/guess")
		elsewhere := c.bob.InOtherServer().Type("/guess")
		c.wait(20 * tick)
		c.ta.Type("/mod pause reason:Midterm exam").Shows("until a TA uses </mod resume:")
		c.wait(2 * time.Hour)
		c.Restart()
		c.wait(2 * time.Hour)
		c.wantRefused(c.ada, screen, "paused until a TA resumes", "Reason: Midterm exam")
		c.ta.Type("/guess").Shows("paused")
		c.bob.Press(elsewhere, "Yes").Shows("has ended")
		c.ta.Type("/mod games").Shows("2 games in play")
		c.wantPosts(c.ada.InDM(), 0)

		c.ta.Type("/mod resume").Shows("on again")
		c.ta.Type("/mod resume").Shows("Nothing changed")
		c.ada.Type("/pet status").Shows("Hunger 70%")
		c.wait(idle - 20*tick - time.Second)
		c.wantAdmitted(c.ada, screen)
		c.wait(time.Second)
		c.bob.Press(bobs, "Yes").Shows("has ended")
		c.wait(tigerHungry - idle)
		c.wantPosts(c.ada.InDM(), 1)[0].Shows("is hungry")
	})
}

func TestAPauseEndsOnTimeEvenWhileTheBotIsDown(t *testing.T) {
	for _, down := range []bool{false, true} {
		inClass(t, func(c classroom) {
			adas, bobs := c.ada.Type("/guess"), c.bob.Type("/guess")
			c.ta.Type("/mod pause 10m")
			c.wait(5 * time.Minute)
			c.ta.Type("/mod pause 55m").
				Shows(timestampIn(55*time.Minute), "replaces a pause until "+timestampIn(5*time.Minute))
			c.wait(54 * time.Minute)
			c.ada.Type("/guess").Shows("paused until " + timestampIn(time.Minute))
			rest := time.Minute + idle - time.Second
			if down {
				c.RestartAfter(rest)
			} else {
				c.wait(rest)
			}
			c.ada.Press(adas, "Yes").Shows("Question 2")
			c.wait(time.Second)
			c.bob.Press(bobs, "Yes").Shows("has ended")
		})
	}
}

func TestAnActionFindsABanOverThoughNothingHasEndedItYet(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod pause 1h")
		c.ta.Type("/mod mute @student1 1h")
		c.wait(time.Second)
		// It is as if the wall clock had jumped on by an hour.
		c.exec(`UPDATE mod_mutes SET ends_at = ends_at - 3600000`)
		c.exec(`UPDATE mod_servers SET pause_ends_at = pause_ends_at - 3600000`)
		c.ada.Type("/guess").Shows("Question 1")
		c.ta.Type("/mod resume").Shows("Nothing changed")
		c.ta.Type("/mod unmute @student1").Shows("Nothing changed")
	})
}

func TestAPauseDoesNotReviveAGameThatWasIdleAlready(t *testing.T) {
	inClass(t, func(c classroom) {
		game := c.ada.Type("/guess")
		c.wait(idle) // and not yet deleted
		c.ta.Type("/mod pause")
		c.ta.Type("/mod games").Shows("No games")
		c.ta.Type("/mod resume")
		c.ada.Press(game, "Yes").Shows("has ended")
	})
}

func TestAMuteAndAPauseMayOverlap(t *testing.T) {
	for _, lines := range [][2]string{
		{"/mod mute @student1 10m", "/mod pause 10m"},
		{"/mod pause 10m", "/mod mute @student1 10m"},
	} {
		inClass(t, func(c classroom) {
			c.ada.Type("/pet adopt tiger Springy")
			c.ada.Type("/pet alerts channel")
			c.wait(tigerHungry) // standing on this tick must not repeat its alert
			c.ta.Type(lines[0])
			c.wait(5 * tick)
			c.ta.Type(lines[1])
			c.ada.Type("/guess").Shows("muted you", "are paused")
			c.wait(12 * tick)
			c.ada.Type("/pet status").Shows("Hunger 93%")
			c.wantPosts(c.ada, 1)
		})
	}
}

func TestATAExportsDuringAPause(t *testing.T) {
	inClass(t, func(c classroom) {
		for _, member := range []bottest.Member{c.ta, c.ada} {
			member.Type("/garden new Yard 9 9")
			member.Type("/nonogram play")
		}
		c.ta.Type("/mod pause")
		for _, line := range []string{"/garden export", "/nonogram export"} {
			if files := c.ta.Type(line).IsPrivate().Files; len(files) == 0 {
				t.Errorf("%s gave no file", line)
			}
			c.ada.Type(line).Shows("paused")
		}
		c.ta.Press(c.ta.Type("/mod log"), "Download").Shows("1 entry")
		c.ta.Type("/garden add shed").Shows("paused")
	})
}

func TestATALooksAtATournamentInPrivateDuringAPause(t *testing.T) {
	inClass(t, func(c classroom) {
		lobby := c.ta.Type("/tournament create Cup")
		c.ada.Press(lobby, "Join")
		c.bob.Press(lobby, "Join")
		c.ta.Press(lobby, "Start")
		c.ta.Type("/mod pause")
		board := c.ta.Type("/tournament show").IsPrivate().Shows("Cup")
		c.ta.Press(board, "Refresh").IsPrivate().Shows("Cup")
		c.ta.Press(board, "Explain").IsPrivate().Lacks("paused")
		c.ta.Type("/tournament next").IsPrivate().Lacks("paused")
		c.ta.Type("/tournament undo").Shows("paused")
		c.ada.Type("/tournament show").Shows("paused")
	})
}
