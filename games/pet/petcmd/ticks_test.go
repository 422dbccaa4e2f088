package petcmd_test

import (
	"testing"
	"time"

	"recess/bot/bottest"
)

func TestNoPetAgesWhileTheBotIsDown(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.Type("/pet adopt tiger Springy")
		c.passTime(2*tick + 20*time.Second)
		c.RestartAfter(30 * 24 * time.Hour)
		c.ada.Type("/pet status").Shows("Hunger 52%", timestampIn(39*tick-20*time.Second))
		c.passTime(40*time.Second - time.Millisecond)
		c.ada.Type("/pet status").Shows("Hunger 52%")
		c.passTime(time.Millisecond)
		c.ada.Type("/pet status").Shows("Hunger 53%")
	})
}

func TestRestartsNeitherAddTicksNorResetTheTickUnderWay(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.Type("/pet adopt tiger Springy")
		for uptime := 5 * time.Second; uptime <= 2*tick; uptime += 5 * time.Second {
			c.passTime(5 * time.Second)
			c.RestartAfter(time.Hour)
			if got, want := hungerOn(c.ada.Type("/pet status")), 50+int(uptime/tick); got != want {
				t.Fatalf("hunger is %d after %v of running, want %d", got, uptime, want)
			}
		}
	})
}

func TestNoPetAgesWhileDiscordOrTheDatabaseIsOutOfReach(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.Type("/pet adopt tiger Springy")
		c.SetOnline(false)
		c.passTime(20*tick - time.Millisecond)
		c.SetOnline(true)
		c.passTime(time.Millisecond)
		// One second counted, because the clock took that long to notice that the bot was offline.
		c.ada.Type("/pet status").Shows("Hunger 50%", timestampIn(ticksToHungry*tick-time.Second))
		c.StallDatabase(20 * tick)
		c.passTicks(20)
		c.ada.Type("/pet status").Shows("Hunger 50%")
		c.passTicks(1)
		c.ada.Type("/pet status").Shows("Hunger 51%")
	})
}

func TestACardDrawnWhileTheClockIsStoppedCountsFromNow(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.Type("/pet adopt tiger Springy")
		c.SetOnline(false)
		c.passTicks(10)
		c.ada.Type("/pet status").Shows(timestampIn(ticksToHungry*tick - time.Second))
	})
}

func TestEachServerCountsItsOwnTicks(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.Type("/pet adopt tiger Springy").Shows("As of tick 0")
		c.passTicks(7)
		c.ada.InOtherServer().Type("/pet adopt tiger Late").Shows("As of tick 0")
		c.passTicks(2)
		c.ada.Type("/pet status").Shows("As of tick 9", "Hunger 59%")
		c.ada.InOtherServer().Type("/pet status").Shows("As of tick 2", "Hunger 52%")
	})
}
