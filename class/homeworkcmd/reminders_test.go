package homeworkcmd_test

import (
	"testing"
	"testing/synctest"
	"time"

	"recess/bot"
	"recess/bot/bottest"
	"recess/class/homework/homeworktest"
)

// wantDMsAfter lets some time pass, and then checks how many direct messages each member has had in all.
// The bot runs for only the last minutes of a long wait, because its other chores would make days slow to pass.
func wantDMsAfter(c homeworktest.Class, wait time.Duration, want int, members ...bottest.Member) {
	c.T.Helper()
	const running = 5 * time.Minute
	if wait > running {
		c.RestartAfter(wait - running)
	}
	<-time.After(min(wait, running))
	synctest.Wait()
	for _, member := range members {
		if got := len(member.InDM().Posts()); got != want {
			c.T.Fatalf("member %s has %d direct messages, want %d", member.ID(), got, want)
		}
	}
}

func TestOnlyThoseWhoAskGetOneReminderADayBefore(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign practice binary 3d count:1 title:Bits")
		c.Ada.Press(card, "Remind me").IsPrivate().Shows(timestamp(time.Now().Add(2 * day)))
		c.Ada.Press(card, "Remind me")
		c.Ada.Type("/homework").Shows("🔔")
		c.Alan.Press(c.Alan.Press(card, "Remind me"), "Don't remind me").Shows("won't")
		c.Grace.Press(card, "Remind me")
		c.Do(c.Grace, card, true)
		c.Edsger.Press(card, "Start")

		wantDMsAfter(c, 2*day-time.Second, 0, c.Ada)
		wantDMsAfter(c, 2*time.Second, 1, c.Ada)
		c.Ada.InDM().Newest().Shows("**Bits**", "CS 101")
		c.Alan.Press(card, "Remind me").Shows("too late")
		wantDMsAfter(c, 2*day, 1, c.Ada)
		wantDMsAfter(c, 0, 0, c.Alan, c.Grace, c.Edsger)
		if left := c.Rows("homework_reminders"); left != 0 {
			t.Errorf("%d requests are still stored", left)
		}
	})
}

func TestAReminderFollowsTheStudentsOwnDeadline(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign race 2d")
		for _, member := range []bottest.Member{c.Ada, c.Alan, c.Grace} {
			member.Press(card, "Remind me")
		}
		c.TA().Type("/gradebook extend Race 2d student:Ada")
		c.TA().Type("/gradebook excuse Race Grace")
		wantDMsAfter(c, day+time.Minute, 1, c.Alan)
		wantDMsAfter(c, day, 0, c.Ada)
		wantDMsAfter(c, day, 1, c.Ada)
		wantDMsAfter(c, 0, 0, c.Grace)
	})
}

func TestAReminderGetsPastAnOutageAndAClosedInbox(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign race 2d")
		c.Ada.Press(card, "Remind me")
		c.Alan.Press(card, "Remind me")
		c.Ada.CloseDMs()
		c.Fail(bottest.OpenDM, bottest.Fault{Err: &bot.APIError{Status: 429, RetryAfter: time.Hour}})
		wantDMsAfter(c, day+time.Minute, 0, c.Alan)
		wantDMsAfter(c, time.Hour, 1, c.Alan)
	})
}

func TestNoReminderComesAfterTheDeadlineOrADeletion(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.Ada.Press(c.TA().Type("/assign race 2d"), "Remind me")
		c.Alan.Press(c.TA().Type("/assign race 9d title:Gone"), "Remind me")
		c.TA().Press(c.TA().Type("/gradebook delete Gone"), "Delete")
		c.RestartAfter(3 * day)
		wantDMsAfter(c, 9*day, 0, c.Ada, c.Alan)
	})
}
