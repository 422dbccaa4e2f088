package petcmd_test

import (
	"testing"
	"time"

	"recess/bot/bottest"
)

func TestNoPetAgesWhileTheBotIsDown(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type("/pet adopt tiger Springy")
		c.pass(2*tick + 20*time.Second)
		c.RestartAfter(30 * 24 * time.Hour)
		c.ada.Type("/pet status").Shows("Hunger 52%", in(39*tick-20*time.Second))
		c.pass(40*time.Second - time.Millisecond)
		c.ada.Type("/pet status").Shows("Hunger 52%")
		c.pass(time.Millisecond)
		c.ada.Type("/pet status").Shows("Hunger 53%")
	})
}

func TestRestartsNeitherAddTicksNorResetOne(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type("/pet adopt tiger Springy")
		for up := 5 * time.Second; up <= 2*tick; up += 5 * time.Second {
			c.pass(5 * time.Second)
			c.RestartAfter(time.Hour)
			if got, want := hungerOn(c.ada.Type("/pet status")), 50+int(up/tick); got != want {
				t.Fatalf("hunger is %d after %v of running, want %d", got, up, want)
			}
		}
	})
}

func TestNoPetAgesWhileDiscordOrTheDatabaseIsOutOfReach(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type("/pet adopt tiger Springy")
		c.SetOnline(false)
		c.pass(20*tick - time.Millisecond)
		c.SetOnline(true)
		c.pass(time.Millisecond)
		c.ada.Type("/pet status").Shows("Hunger 50%", in(tigerHungry*tick-time.Second)) // it took that long to find the bot offline
		c.StallDatabase(20 * tick)
		c.ticks(20)
		c.ada.Type("/pet status").Shows("Hunger 50%")
		c.ticks(1)
		c.ada.Type("/pet status").Shows("Hunger 51%")
	})
}

func TestACardDrawnBeforeTheClockGoesOnCountsFromNow(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type("/pet adopt tiger Springy")
		c.SetOnline(false)
		c.pass(100 * tick)
		c.ada.Type("/pet status").Shows(in(tigerHungry*tick - time.Second))
	})
}

func TestEachServerCountsItsOwnTicks(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type("/pet adopt tiger Springy").Shows("As of tick 0")
		c.ticks(7)
		c.ada.InOtherServer().Type("/pet adopt tiger Late").Shows("As of tick 0")
		c.ticks(2)
		c.ada.Type("/pet status").Shows("As of tick 9", "Hunger 59%")
		c.ada.InOtherServer().Type("/pet status").Shows("As of tick 2", "Hunger 52%")
	})
}
