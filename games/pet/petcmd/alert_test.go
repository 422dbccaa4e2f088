package petcmd_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"recess/bot/bottest"
)

// This test skips no tick, so that the bot itself counts every tick of one whole life.
func TestAPetAlertsOnceForEachNeedAndOnceForItsDeath(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		inbox := c.ada.InDM()
		c.ada.Type("/pet adopt tiger Springy")
		c.passTicks(ticksToHungry - 1)
		c.wantPosts(inbox, 0)
		if text := c.ada.Type("/pet status").Shows("Hunger 90%").Text(); strings.Contains(text, "⚠️") {
			t.Errorf("a warning at 90%%:\n%s", text)
		}
		c.passTicks(1)
		c.wantPosts(inbox, 1)[0].Shows("Your tiger **Springy** is hungry.", "Hunger 91%", "</pet alerts:")
		c.passTicks(ticksToBored - ticksToHungry - 1)
		c.Restart()
		c.ada.Type("/pet status").Shows("⚠️ **Needs care now: hungry.**", "Last chance: "+timestampIn(66*tick))
		c.ada.Type("/pet list").Shows("⚠️ hungry")
		c.wantPosts(inbox, 1)
		c.passTicks(1)
		c.wantPosts(inbox, 2)[1].Shows("**Springy** is bored.", "Needs care now: hungry and bored")
		c.passTicks(65)
		c.wantPosts(inbox, 3)[2].Shows("**Springy** has died", "</pet adopt:").Offers()
		c.Restart()
		c.passTicks(5)
		c.wantPosts(inbox, 3)
		c.wantPosts(c.ada, 0)
		c.wantPendingAlerts(0)
	})
}

func TestAnAlertsButtonsWorkAndALaterNeedAlertsAgain(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.Type("/pet adopt tiger Springy")
		c.skipTicks(ticksToHungry)
		alert := c.wantPosts(c.ada.InDM(), 1)[0]
		c.ada.Press(alert, "Feed").Shows("Hunger is now 0%", "Next needs care")
		c.ada.Press(alert, "Play")
		c.ada.Type("/pet status").Shows("Hunger 0%", "Boredom 0%")
		c.skipTicks(90)
		c.wantPosts(c.ada.InDM(), 1)
		c.passTicks(1)
		c.wantPosts(c.ada.InDM(), 2)[1].Shows("is hungry and bored.")
	})
}

func TestPetsThatNeedCareOnOneTickShareAMessage(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.Type("/pet adopt tiger Springy")
		c.ada.InOtherChannel().Type("/pet adopt tiger Stripes")
		c.ada.Type("/pet adopt python Monty")
		c.Student(2).Type("/pet adopt tiger Other")
		c.passTicks(5)
		c.ada.Type("/pet adopt dog Rex")
		c.skipTicks(ticksToHungry - 5)
		c.passTime(time.Second)

		c.ada.Type("/pet status Rex").
			Shows("Needs care now: bored.**\nPress Play. It needs food " + timestampIn(35*tick-time.Second))
		alert := c.wantPosts(c.ada.InDM(), 1)[0].
			Shows("**Rex** is bored", "**Springy** is hungry", "**Stripes** is hungry")
		if strings.Contains(alert.Text(), "Monty") || strings.Contains(alert.Text(), "Other") {
			t.Errorf("the alert names too many pets:\n%s", alert.Text())
		}
		c.wantPosts(c.Student(2).InDM(), 1)
		c.ada.Select(alert, "Open a pet's card", menuOptions(alert)[0].Value).Shows("Rex the dog")
		c.ada.Press(alert, "Feed and play with all").Shows("4 pets")
		c.ada.Type("/pet status stripes").Shows("Hunger 0%")
	})
}

func TestWhereAlertsGo(t *testing.T) {
	withFakeClock(t, bottest.Options{Students: 4}, func(c classroom) {
		direct, inChannel, silent, closed := c.Student(1), c.Student(2), c.Student(3), c.Student(4)
		direct.Type("/pet alerts off")
		direct.Type("/pet alerts dm").IsPrivate().Shows("direct message", "closed")
		inChannel.Type("/pet alerts channel")
		closed.CloseDMs()
		direct.Type("/pet adopt tiger A")
		inChannel.InOtherChannel().Type("/pet adopt tiger B").Shows("mention you in the channel")
		silent.Type("/pet adopt tiger C")
		silent.Type("/pet alerts off").Shows("alerts are off")
		closed.Type("/pet adopt tiger D")
		c.Restart()
		c.skipTicks(ticksToHungry)
		c.passTime(time.Second)

		c.wantPosts(direct.InDM(), 1)
		c.wantPosts(inChannel.InDM(), 0)
		c.wantPosts(silent.InDM(), 0)
		silent.Type("/pet status").Shows("⚠️")
		mentioned, fallback := c.wantPosts(direct.InOtherChannel(), 1)[0], c.wantPosts(direct, 1)[0]
		mentioned.Shows("<@22> ⚠️ Your tiger **B**")
		fallback.Shows("<@24> ⚠️ Your tiger **D**", "couldn't send you a direct message")
		if !slices.Equal(mentioned.Pings, []string{"22"}) || !slices.Equal(fallback.Pings, []string{"24"}) {
			t.Errorf("the alerts ping %q and %q", mentioned.Pings, fallback.Pings)
		}
		direct.Press(fallback, "Feed").Shows("Only the owner")
		closed.Press(fallback, "Feed").Shows("Hunger 0%")
	})
}
