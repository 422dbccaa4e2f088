package petcmd_test

import (
	"testing"
	"time"

	"recess/bot/bottest"
)

func TestNoPetAgesWhileTheBotIsOutOfItsServer(t *testing.T) {
	for name, remove := range map[string]func(classroom){
		"while it runs": func(c classroom) { c.SetRemoved(bottest.Server, true) },
		"just before a tick": func(c classroom) {
			c.Restart() // so that the regular checks fall out of step with the ticks
			c.passTime(tick - 2*time.Second)
			c.SetRemoved(bottest.Server, true)
		},
		"while it is down, with a tick about to end": func(c classroom) {
			c.passTime(tick - 2*time.Second)
			c.Stop()
			c.SetRemoved(bottest.Server, true)
			c.RestartAfter(time.Hour)
		},
	} {
		t.Run(name, func(t *testing.T) {
			withFakeClock(t, bottest.Options{PetStarveTicks: 1}, func(c classroom) {
				c.ada.Type("/pet adopt tiger Springy")
				c.Student(2).InOtherServer().Type("/pet adopt python Monty")
				c.skipTicks(49)
				c.passTime(time.Second)
				remove(c)
				c.passTicks(10)
				c.ada.InDM().Type("/pet status").Shows("Hunger 99%", "once time moves again")
				if hunger := hungerOn(c.Student(2).InOtherServer().Type("/pet status")); hunger < 59 {
					t.Errorf("the other server's pet stopped too, at %d%%", hunger)
				}

				c.SetRemoved(bottest.Server, false)
				c.passTicks(3)
				c.wantPosts(c.ada.InDM(), 2)[1].Shows("has died")
			})
		})
	}
}

func TestAPauseAndARemovalEachHoldWhenTheOtherEnds(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.Type("/pet adopt tiger Springy")
		c.passTime(time.Second)
		c.TA().Type("/mod pause 3m")
		c.SetRemoved(bottest.Server, true)
		c.passTicks(6)
		c.TA().Type("/mod pause")
		c.SetRemoved(bottest.Server, false)
		c.passTicks(3)
		c.TA().Type("/mod resume")
		c.passTicks(2)
		c.ada.Type("/pet status").Shows("Hunger 52%")
	})
}
