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

// takePostCount counts the attempts to post since the last TakeCalls.
func (c classroom) takePostCount() int {
	return len(slices.DeleteFunc(c.TakeCalls(), func(call bottest.Call) bool { return call != bottest.Post }))
}

func TestAnAlertIsShownOnceWhateverGoesWrongAtFirst(t *testing.T) {
	timeoutAfterArrival := bottest.Fault{Err: &bot.APIError{Status: 504}, Arrives: true}
	for name, test := range map[string]struct {
		call   bottest.Call
		faults []bottest.Fault
	}{
		"a long outage":        {bottest.Post, apiErrors(9, 503, 0)},
		"no way to open a DM":  {bottest.OpenDM, apiErrors(9, 0, 0)},
		"opening DMs too fast": {bottest.OpenDM, apiErrors(2, 400, discordgo.ErrCodeOpeningDirectMessagesTooFast)},
		"a lost answer":        {bottest.Post, []bottest.Fault{{Err: &bot.APIError{}, Arrives: true}}},
		"every answer lost":    {bottest.Post, slices.Repeat([]bottest.Fault{timeoutAfterArrival}, 20)},
		"a panic":              {bottest.Post, []bottest.Fault{{Panics: true}}},
	} {
		t.Run(name, func(t *testing.T) {
			withFakeClock(t, bottest.Options{}, func(c classroom) {
				c.adoptAndAwaitAlert(test.call, test.faults...)
				c.skipTicks(10)
				c.wantPosts(c.ada.InDM(), 1)
				c.wantPosts(c.ada, 0)
				c.wantPendingAlerts(0)
				logged := c.TakeProblems()
				if strings.Contains(logged, "panic while posting") != test.faults[0].Panics {
					t.Errorf("the bot logged %q", logged)
				}
			})
		})
	}
}

func TestARateLimitIsWaitedOut(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		rateLimit := &bot.APIError{Status: 429, RetryAfter: 330 * time.Second}
		c.adoptAndAwaitAlert(bottest.Post, bottest.Fault{Err: rateLimit})
		c.passTime(330*time.Second - time.Millisecond)
		c.wantPosts(c.ada.InDM(), 0)
		c.passTime(time.Millisecond)
		c.wantPosts(c.ada.InDM(), 1)[0].Shows("Hunger 96%")
	})
}

func TestAnUndeliverableAlertIsGivenUp(t *testing.T) {
	for status, want := range map[int]int{403: 2, 404: 2, 429: 12, 500: 12} {
		withFakeClock(t, bottest.Options{}, func(c classroom) {
			c.adoptAndAwaitAlert(bottest.Post, apiErrors(50, status, 0)...)
			c.skipTicks(35)
			c.wantPendingAlerts(0)
			if got := c.takePostCount(); got != want {
				t.Errorf("%d attempts after status %d, want %d", got, status, want)
			}
		})
	}
}

func TestAnAlertTriesTheChannelOfEachOfItsPets(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.CloseDMs()
		c.ada.InOtherChannel().Type("/pet adopt tiger Abe")
		c.ada.InOtherChannel().Type("/pet adopt tiger Bea")
		c.adoptAndAwaitAlert(bottest.Post, apiError(404, discordgo.ErrCodeUnknownChannel))
		c.passTime(5 * time.Second)
		c.wantPosts(c.ada.InOtherChannel(), 0)
		c.wantPosts(c.ada, 1)[0].Shows("**Abe**", "**Springy**")
	})
}

func TestCareWhileADirectMessageIsBeingOpenedDropsTheAlert(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.Press(c.adoptAndAwaitAlert(bottest.OpenDM, bottest.Fault{Delay: 6 * time.Second}), "Feed")
		c.passTime(10 * time.Second)
		c.wantPosts(c.ada.InDM(), 0)
		c.wantPendingAlerts(0)
	})
}

func TestOneStuckAlertHoldsUpNoOther(t *testing.T) {
	withFakeClock(t, bottest.Options{Students: 4}, func(c classroom) {
		for n := 2; n <= 4; n++ {
			c.Student(n).Type("/pet adopt tiger Springy")
		}
		stuck := bottest.Fault{Delay: 15 * time.Second, Err: &bot.APIError{}}
		c.adoptAndAwaitAlert(bottest.Post, stuck, apiError(500, 0))
		c.passTime(time.Second)
		c.wantPendingAlerts(2)
		c.passTime(20 * time.Second)
		for n := 1; n <= 4; n++ {
			c.wantPosts(c.Student(n).InDM(), 1)
		}
	})
}

func TestAPendingAlertSurvivesARestart(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.adoptAndAwaitAlert(bottest.Post, apiError(500, 0))
		c.wantPosts(c.ada.InDM(), 0)
		for range 2 {
			c.RestartAfter(24 * time.Hour)
			c.passTime(time.Second)
			c.wantPosts(c.ada.InDM(), 1)
		}
	})
}

func TestAnAlertThatMayHaveArrivedIsNotDoubledByARestart(t *testing.T) {
	for _, down := range []time.Duration{time.Second, time.Hour} {
		for _, fault := range []bottest.Fault{{Err: &bot.APIError{}, Arrives: true}, {Delay: time.Second}} {
			withFakeClock(t, bottest.Options{}, func(c classroom) {
				c.adoptAndAwaitAlert(bottest.Post, fault)
				c.RestartAfter(down)
				c.passTime(time.Second)
				c.wantPosts(c.ada.InDM(), 1)
				c.wantPendingAlerts(0)
			})
		}
	}
}

func TestAPendingAlertWaitsWhileTheBotIsOffline(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.adoptAndAwaitAlert(bottest.Post, bottest.Fault{Err: &bot.APIError{Unsent: true}})
		c.SetOnline(false)
		c.passTicks(5)
		c.wantPosts(c.ada.InDM(), 0)
		c.SetOnline(true)
		c.passTime(time.Second)
		c.wantPosts(c.ada.InDM(), 1)
	})
}

func TestAPendingAlertIsDroppedOnceItIsNoLongerNeeded(t *testing.T) {
	for name, test := range map[string]struct {
		meanwhile  func(bottest.Member, bottest.View)
		wantAlerts int
	}{
		"fed": {func(ada bottest.Member, card bottest.View) {
			ada.Press(card, "Feed")
		}, 0},
		"all fed": {func(ada bottest.Member, _ bottest.View) {
			ada.Press(ada.Type("/pet list"), "Feed and play with all")
		}, 0},
		"released": {func(ada bottest.Member, _ bottest.View) {
			ada.Press(ada.Type("/pet release Springy"), "Release")
		}, 0},
		"alerts off": {func(ada bottest.Member, _ bottest.View) {
			ada.Type("/pet alerts off")
		}, 0},
		"only played": {func(ada bottest.Member, card bottest.View) {
			ada.Press(card, "Play")
		}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			withFakeClock(t, bottest.Options{}, func(c classroom) {
				card := c.adoptAndAwaitAlert(bottest.Post, apiError(500, 0))
				test.meanwhile(c.ada, card)
				c.passTicks(1)
				c.wantPosts(c.ada.InDM(), test.wantAlerts)
				c.wantPendingAlerts(0)
			})
		})
	}
}

func TestAPendingAlertLeavesOutThePetThatWasFed(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.Type("/pet adopt tiger Stripes")
		c.ada.Press(c.adoptAndAwaitAlert(bottest.Post, apiError(500, 0)), "Feed")
		c.ada.Type("/pet rename Stripes Spots")
		c.passTicks(1)
		c.wantPosts(c.ada.InDM(), 1)[0].Shows("**Spots** is hungry").Lacks("Springy")
	})
}

func TestThreeHundredAlertsArePaced(t *testing.T) {
	const students, studentsWithClosedDMs = 300, 60
	const restartSecond = 10
	hasClosedDMs := func(student int) bool { return student%(students/studentsWithClosedDMs) == 0 }
	withFakeClock(t, bottest.Options{Students: students}, func(c classroom) {
		for n := 1; n <= students; n++ {
			c.Student(n).InOtherChannel().Type("/pet adopt tiger Springy private:true")
			if hasClosedDMs(n) {
				c.Student(n).CloseDMs()
			}
		}
		channel := c.ada.InOtherChannel()
		c.skipTicks(ticksToHungry - 1)
		c.passTime(tick - time.Second/2)
		c.TakeCalls()

		var postsBySecond []int // the total in the channel after each second
		for second := range 90 {
			if second == restartSecond {
				c.Restart()
			}
			c.passTime(time.Second)
			postsBySecond = append(postsBySecond, len(channel.Posts()))
			if calls := len(c.TakeCalls()); calls > 25 {
				t.Fatalf("%d requests in second %d", calls, second)
			}
			// A restart forgets when the channel last had a post.
			spansRestart := second >= restartSecond && second < restartSecond+5
			if second >= 5 && !spansRestart && postsBySecond[second]-postsBySecond[second-5] > 5 {
				t.Fatalf("more than five posts in five seconds: %d", postsBySecond)
			}
			if second == 40 { // the queue for the channel has not held up the direct messages
				c.wantPendingAlerts(studentsWithClosedDMs - postsBySecond[second])
			}
		}

		c.wantPendingAlerts(0)
		c.wantPosts(channel, studentsWithClosedDMs)
		for n := 1; n <= students; n++ {
			wantDMs := 1
			if hasClosedDMs(n) {
				wantDMs = 0
			}
			c.wantPosts(c.Student(n).InDM(), wantDMs)
		}
	})
}
