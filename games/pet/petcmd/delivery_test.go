package petcmd_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
)

func refusals(n, status, code int) []bottest.Fault {
	return slices.Repeat([]bottest.Fault{{Err: &bot.APIError{Status: status, Code: code}}}, n)
}

func (c class) attempts() int {
	return len(slices.DeleteFunc(c.TakeCalls(), func(call bottest.Call) bool { return call != bottest.Post }))
}

// untilAlert adopts a tiger, and returns on the tick at which the first attempt to alert its owner meets these faults.
func (c class) untilAlert(call bottest.Call, faults ...bottest.Fault) bottest.View {
	card := c.ada.Type("/pet adopt tiger Springy")
	c.Fail(call, faults...)
	c.ticks(tigerHungry)
	return card
}

func TestAnAlertIsShownOnceWhateverGoesWrongAtFirst(t *testing.T) {
	for name, c := range map[string]struct {
		call   bottest.Call
		faults []bottest.Fault
	}{
		"a long outage":        {bottest.Post, refusals(9, 503, 0)},
		"no way to open a DM":  {bottest.OpenDM, refusals(9, 0, 0)},
		"opening DMs too fast": {bottest.OpenDM, refusals(2, 400, discordgo.ErrCodeOpeningDirectMessagesTooFast)},
		"a lost answer":        {bottest.Post, []bottest.Fault{{Err: &bot.APIError{}, Arrives: true}}},
		"every answer lost":    {bottest.Post, slices.Repeat([]bottest.Fault{{Err: &bot.APIError{Status: 504}, Arrives: true}}, 20)},
		"a panic":              {bottest.Post, []bottest.Fault{{Panics: true}}},
	} {
		t.Run(name, func(t *testing.T) {
			inClass(t, bottest.Options{}, func(class class) {
				class.untilAlert(c.call, c.faults...)
				class.ticks(10)
				class.posts(class.ada.InDM(), 1)
				class.posts(class.ada, 0)
				class.pending(0)
				if logged := class.TakeProblems(); strings.Contains(logged, "panic while posting") != c.faults[0].Panics {
					t.Errorf("it logged %q", logged)
				}
			})
		})
	}
}

func TestARateLimitIsWaitedOut(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.untilAlert(bottest.Post, bottest.Fault{Err: &bot.APIError{Status: 429, RetryAfter: 330 * time.Second}})
		c.pass(330*time.Second - time.Millisecond)
		c.posts(c.ada.InDM(), 0)
		c.pass(time.Millisecond)
		c.posts(c.ada.InDM(), 1)[0].Shows("Hunger 96%")
	})
}

func TestAnUndeliverableAlertIsGivenUp(t *testing.T) {
	for status, want := range map[int]int{403: 2, 404: 2, 429: 12, 500: 12} {
		inClass(t, bottest.Options{}, func(c class) {
			c.untilAlert(bottest.Post, refusals(50, status, 0)...)
			c.ticks(35)
			c.pending(0)
			if got := c.attempts(); got != want {
				t.Errorf("%d attempts after status %d, want %d", got, status, want)
			}
		})
	}
}

func TestAnAlertTriesTheChannelOfEachOfItsPets(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.CloseDMs()
		c.ada.InOtherChannel().Type("/pet adopt tiger Abe")
		c.ada.InOtherChannel().Type("/pet adopt tiger Bea")
		c.untilAlert(bottest.Post, refusals(1, 404, discordgo.ErrCodeUnknownChannel)...)
		c.pass(5 * time.Second)
		c.posts(c.ada.InOtherChannel(), 0)
		c.posts(c.ada, 1)[0].Shows("**Abe**", "**Springy**")
	})
}

func TestCareWhileADirectMessageIsBeingOpenedDropsTheAlert(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Press(c.untilAlert(bottest.OpenDM, bottest.Fault{Delay: 6 * time.Second}), "Feed")
		c.pass(10 * time.Second)
		c.posts(c.ada.InDM(), 0)
		c.pending(0)
	})
}

func TestOneStuckAlertHoldsUpNoOther(t *testing.T) {
	inClass(t, bottest.Options{Students: 4}, func(c class) {
		for n := 2; n <= 4; n++ {
			c.Student(n).Type("/pet adopt tiger Springy")
		}
		c.untilAlert(bottest.Post, bottest.Fault{Delay: 15 * time.Second, Err: &bot.APIError{}}, refusals(1, 500, 0)[0])
		c.pass(time.Second)
		c.pending(2)
		c.pass(20 * time.Second)
		for n := 1; n <= 4; n++ {
			c.posts(c.Student(n).InDM(), 1)
		}
	})
}

func TestAPendingAlertSurvivesARestart(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.untilAlert(bottest.Post, refusals(1, 500, 0)...)
		c.posts(c.ada.InDM(), 0)
		for range 2 {
			c.RestartAfter(24 * time.Hour)
			c.pass(time.Second)
			c.posts(c.ada.InDM(), 1)
		}
	})
}

func TestAnAlertThatMayHaveArrivedIsNotDoubledByARestart(t *testing.T) {
	for _, down := range []time.Duration{time.Second, time.Hour} {
		for _, fault := range []bottest.Fault{{Err: &bot.APIError{}, Arrives: true}, {Delay: time.Second}} {
			inClass(t, bottest.Options{}, func(c class) {
				c.untilAlert(bottest.Post, fault)
				c.RestartAfter(down)
				c.pass(time.Second)
				c.posts(c.ada.InDM(), 1)
				c.pending(0)
			})
		}
	}
}

func TestAPendingAlertWaitsWhileTheBotIsOffline(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.untilAlert(bottest.Post, bottest.Fault{Err: &bot.APIError{Unsent: true}})
		c.SetOnline(false)
		c.ticks(5)
		c.posts(c.ada.InDM(), 0)
		c.SetOnline(true)
		c.pass(time.Second)
		c.posts(c.ada.InDM(), 1)
	})
}

func TestAPendingAlertIsDroppedOnceItIsNoLongerNeeded(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(bottest.Member, bottest.View)
		want      int
	}{
		"fed":         {func(ada bottest.Member, card bottest.View) { ada.Press(card, "Feed") }, 0},
		"all fed":     {func(ada bottest.Member, _ bottest.View) { ada.Press(ada.Type("/pet list"), "Feed and play with all") }, 0},
		"released":    {func(ada bottest.Member, _ bottest.View) { ada.Press(ada.Type("/pet release Springy"), "Release") }, 0},
		"alerts off":  {func(ada bottest.Member, _ bottest.View) { ada.Type("/pet alerts off") }, 0},
		"only played": {func(ada bottest.Member, card bottest.View) { ada.Press(card, "Play") }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			inClass(t, bottest.Options{}, func(class class) {
				c.meanwhile(class.ada, class.untilAlert(bottest.Post, refusals(1, 500, 0)...))
				class.ticks(1)
				class.posts(class.ada.InDM(), c.want)
				class.pending(0)
			})
		})
	}
}

func TestAPendingAlertLeavesOutThePetThatWasFed(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type("/pet adopt tiger Stripes")
		c.ada.Press(c.untilAlert(bottest.Post, refusals(1, 500, 0)...), "Feed")
		c.ada.Type("/pet rename Stripes Spots")
		c.ticks(1)
		if text := c.posts(c.ada.InDM(), 1)[0].Shows("**Spots** is hungry").Text(); strings.Contains(text, "Springy") {
			t.Errorf("got:\n%s", text)
		}
	})
}

func TestThreeHundredAlertsArePaced(t *testing.T) {
	const students, closed = 300, 60
	inClass(t, bottest.Options{Students: students}, func(c class) {
		for n := 1; n <= students; n++ {
			if c.Student(n).InOtherChannel().Type("/pet adopt tiger Springy private:true"); n%(students/closed) == 0 {
				c.Student(n).CloseDMs()
			}
		}
		channel := c.ada.InOtherChannel()
		c.pass(tigerHungry*tick - time.Second/2)
		c.TakeCalls()
		var inChannel []int // after each second
		for second := range 90 {
			if second == 10 {
				c.Restart()
			}
			c.pass(time.Second)
			inChannel = append(inChannel, len(channel.Posts()))
			if calls := len(c.TakeCalls()); calls > 25 {
				t.Fatalf("%d requests in second %d", calls, second)
			}
			if second >= 5 && second/5 != 2 && inChannel[second]-inChannel[second-5] > 5 {
				t.Fatalf("more than five posts in five seconds: %d", inChannel)
			}
			if second == 40 { // the queue for the channel has not held up the direct messages
				c.pending(closed - inChannel[second])
			}
		}
		c.pending(0)
		c.posts(channel, closed)
		for n := 1; n <= students; n++ {
			c.posts(c.Student(n).InDM(), min(n%(students/closed), 1))
		}
	})
}
