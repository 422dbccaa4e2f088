package petcmd_test

import (
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
)

const missedAlert = "An earlier alert may not have reached you"

func forum() bottest.Fault {
	return bottest.Fault{Err: &bot.APIError{Status: 400, Code: 50008, Reason: "Cannot send messages in a non-text channel"}}
}

func TestAnOwnerWhoChoseTheChannelGetsNoDirectMessage(t *testing.T) {
	for rule, inOtherChannel := range map[string]int{"/mod channel deny #games": 0, "/mod channel allow #general": 1} {
		inClass(t, bottest.Options{}, func(c class) {
			c.ada.Type("/pet alerts channel")
			c.ada.Type("/pet adopt tiger Springy")
			c.TA().Type(rule)
			c.ticks(tigerHungry + 1)
			c.posts(c.ada.InDM(), 0)
			c.posts(c.ada, 0)
			c.posts(c.ada.InOtherChannel(), inOtherChannel)
			c.pending(0)
		})
	}
}

func TestChoosingTheChannelRedirectsAnAlertThatIsUnderWay(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.untilAlert(bottest.OpenDM, bottest.Fault{Delay: 6 * time.Second})
		c.ada.Type("/pet alerts channel")
		c.pass(10 * time.Second)
		c.posts(c.ada.InDM(), 0)
		c.posts(c.ada, 1)
	})
}

func TestAlertsPassOverAnAllowedForumAfterOneRefusal(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		for _, student := range []bottest.Member{c.ada, c.Student(2)} {
			student.Type("/pet alerts channel")
			student.InThread().Type("/pet adopt tiger Springy")
		}
		// The thread's parent stands in for a forum, and the thread for a post that has been locked.
		c.TA().Type("/mod channel allow #games")
		c.TA().Type("/mod channel allow #general")
		locked := refusals(1, 403, discordgo.ErrCodeThreadIsLocked)[0]
		c.Fail(bottest.Post, locked, forum(), bottest.Fault{}, locked)
		c.ticks(tigerHungry + 1)
		c.posts(c.ada, 0)
		c.posts(c.ada.InOtherChannel(), 2)
		c.ada.Type("/pet status").Lacks(missedAlert)
	})
}

func TestAPetAdoptedInAPostIsAlertedThere(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.TA().Type("/mod channel allow #games")
		c.ada.CloseDMs()
		c.ada.InThread().Type("/pet adopt tiger Springy")
		c.ticks(tigerHungry + 1)
		c.posts(c.ada.InThread(), 1)
		c.posts(c.ada, 0)
	})
}

func TestAnOwnerCanFindOutThatAnAlertWasGivenUp(t *testing.T) {
	for name, faults := range map[string][]bottest.Fault{
		"refused":           refusals(1, 403, discordgo.ErrCodeMissingAccess),
		"only a forum":      {forum()},
		"Discord is down":   refusals(12, 500, 0),
		"no answer arrives": refusals(7, 504, 0),
	} {
		t.Run(name, func(t *testing.T) {
			inClass(t, bottest.Options{PublicURL: bottest.LongestURL}, func(c class) {
				c.ada.Type("/pet alerts channel")
				card := c.untilAlert(bottest.Post, faults...).Lacks(missedAlert)
				c.ticks(35)
				c.pending(0)
				c.posts(c.ada, 0)
				c.ada.Press(card, "Read").Shows(missedAlert)
				c.ada.Type("/pet list").Shows(missedAlert)
				web := c.ada.SignUp("ada", "velvet orbit lantern quince")
				web.Get("/").Shows(missedAlert)
				c.ada.Type("/pet alerts dm")
				web.Get("/").Lacks(missedAlert)
				c.ada.Type("/pet status").Lacks(missedAlert)
			})
		})
	}
}

func TestTheNextAlertTellsOfAMissedOneAndEndsTheNote(t *testing.T) {
	inClass(t, bottest.Options{PetStarveTicks: 1}, func(c class) {
		c.untilAlert(bottest.Post, refusals(2, 403, 0)...)
		c.ticks(11)
		c.posts(c.ada.InDM(), 1)[0].Shows("has died", missedAlert)
		c.ada.Type("/pet status").Lacks(missedAlert)
	})
}
