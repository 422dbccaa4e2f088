package petcmd_test

import (
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
)

const missedAlert = "An earlier alert may not have reached you"

// forumError is Discord's answer to a post in a forum channel.
func forumError() bottest.Fault {
	const reason = "Cannot send messages in a non-text channel"
	return bottest.Fault{Err: &bot.APIError{Status: 400, Code: 50008, Reason: reason}}
}

func TestAnOwnerWhoChoseTheChannelGetsNoDirectMessage(t *testing.T) {
	for rule, postsInOtherChannel := range map[string]int{
		"/mod channel deny #games":    0,
		"/mod channel allow #general": 1,
	} {
		withFakeClock(t, bottest.Options{}, func(c classroom) {
			c.ada.Type("/pet alerts channel")
			c.ada.Type("/pet adopt tiger Springy")
			c.TA().Type(rule)
			c.skipTicks(ticksToHungry + 1)
			c.wantPosts(c.ada.InDM(), 0)
			c.wantPosts(c.ada, 0)
			c.wantPosts(c.ada.InOtherChannel(), postsInOtherChannel)
			c.wantPendingAlerts(0)
		})
	}
}

func TestChoosingTheChannelRedirectsAnAlertThatIsUnderWay(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.adoptAndAwaitAlert(bottest.OpenDM, bottest.Fault{Delay: 6 * time.Second})
		c.ada.Type("/pet alerts channel")
		c.passTime(10 * time.Second)
		c.wantPosts(c.ada.InDM(), 0)
		c.wantPosts(c.ada, 1)
	})
}

func TestAlertsPassOverAnAllowedForumAfterOneRefusal(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		for _, student := range []bottest.Member{c.ada, c.Student(2)} {
			student.Type("/pet alerts channel")
			student.InThread().Type("/pet adopt tiger Springy")
		}
		// The thread's parent stands in for a forum, and the thread for a post that has been locked.
		c.TA().Type("/mod channel allow #games")
		c.TA().Type("/mod channel allow #general")
		locked := apiError(403, discordgo.ErrCodeThreadIsLocked)
		c.Fail(bottest.Post, locked, forumError(), bottest.Fault{}, locked)
		c.skipTicks(ticksToHungry + 1)
		c.wantPosts(c.ada, 0)
		c.wantPosts(c.ada.InOtherChannel(), 2)
		c.ada.Type("/pet status").Lacks(missedAlert)
	})
}

func TestAPetAdoptedInAPostIsAlertedThere(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.TA().Type("/mod channel allow #games")
		c.ada.CloseDMs()
		c.ada.InThread().Type("/pet adopt tiger Springy")
		c.skipTicks(ticksToHungry + 1)
		c.wantPosts(c.ada.InThread(), 1)
		c.wantPosts(c.ada, 0)
	})
}

func TestAnOwnerCanFindOutThatAnAlertWasGivenUp(t *testing.T) {
	for name, faults := range map[string][]bottest.Fault{
		"refused":           apiErrors(1, 403, discordgo.ErrCodeMissingAccess),
		"only a forum":      {forumError()},
		"Discord is down":   apiErrors(12, 500, 0),
		"no answer arrives": apiErrors(7, 504, 0),
	} {
		t.Run(name, func(t *testing.T) {
			withFakeClock(t, bottest.Options{PublicURL: bottest.LongestURL}, func(c classroom) {
				c.ada.Type("/pet alerts channel")
				card := c.adoptAndAwaitAlert(bottest.Post, faults...).Lacks(missedAlert)
				c.skipTicks(35)
				c.wantPendingAlerts(0)
				c.wantPosts(c.ada, 0)
				c.ada.Press(card, "Read").Shows(missedAlert)
				c.ada.Type("/pet list").Shows(missedAlert)
				browser := c.ada.SignUp("ada", "velvet orbit lantern quince")
				browser.Get("/").Shows(missedAlert)
				c.ada.Type("/pet alerts dm")
				browser.Get("/").Lacks(missedAlert)
				c.ada.Type("/pet status").Lacks(missedAlert)
			})
		})
	}
}

func TestTheNextAlertTellsOfAMissedAlertAndEndsTheNote(t *testing.T) {
	withFakeClock(t, bottest.Options{PetStarveTicks: 1}, func(c classroom) {
		c.adoptAndAwaitAlert(bottest.Post, apiErrors(2, 403, 0)...)
		c.skipTicks(11)
		c.wantPosts(c.ada.InDM(), 1)[0].Shows("has died", missedAlert)
		c.ada.Type("/pet status").Lacks(missedAlert)
	})
}
