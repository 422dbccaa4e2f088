package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
)

func discordIsDown(calls int) []bottest.Fault {
	return slices.Repeat([]bottest.Fault{{Err: &bot.APIError{Status: http.StatusBadGateway}}}, calls)
}

func TestSomeoneWhoLeavesLosesTheServerWithinTenMinutes(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		there := c.ada.InOtherServer()
		cup := c.linkIn(there.Type("/tournament create Cup"))
		there.Type(bottest.OvalRace)
		there.Leaves()

		<-time.After(10*time.Minute - time.Second)
		c.web.Get(cup).Shows("Cup")
		race := c.state("/servers/101/race")
		// Neither the website nor a direct message is inside the server.
		c.web.Post("/servers/101/race/steer", race.with("arrow", "5")...).Shows()
		c.ada.InDM().Type("/account")

		<-time.After(time.Second)
		c.web.Get(cup).Is(http.StatusNotFound)
		c.web.Post("/servers/101/race/steer", race.with("arrow", "5")...).Is(http.StatusNotFound)
		c.web.Get("/").Shows("CS 101").Lacks("CS 202", "Cup")

		there.Type("/help") // as after joining again
		c.web.Get(cup).Shows("Cup")
	})
}

func TestWhileDiscordIsDownOnlyARecentPressOrAnswerOpensAServer(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		cup := c.linkIn(c.TA().Type("/tournament create Cup"))
		c.ada.Type("/pet adopt cat Tom")
		c.ada.InDM().Type("/garden new Yard 5 5")
		<-time.After(time.Hour)
		c.web.Get(cup).Shows("Cup") // on Discord's word

		c.Fail(bottest.IsMember, discordIsDown(9)...)
		<-time.After(10*time.Minute - time.Second)
		c.web.Get(cup).Shows("Cup")
		<-time.After(time.Second)
		for _, path := range append(everyPage(), cup) {
			c.web.Get(path).Is(http.StatusServiceUnavailable, "/account").Lacks("Cup")
		}
		c.web.Get("/").Shows("CS 101", "Discord didn't say", "Yard").Lacks("Cup", "Tom")

		c.ada.Type("/guess")
		c.web.Get(cup).Shows("Cup")
		c.Restart() // the new process has not seen that press, as another shard would not
		c.web.Get(cup).Is(http.StatusServiceUnavailable)

		c.ada.Type("/account")
		c.Restart()
		c.web.Get(cup).Shows("Cup")
		<-time.After(10 * time.Minute)
		c.web.Get(cup).Is(http.StatusServiceUnavailable)
	})
}

func TestAPageComesBackSoonAfterDiscordDoes(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		<-time.After(time.Hour)
		c.Fail(bottest.IsMember, discordIsDown(1)...)
		c.Fail(bottest.GuildName, discordIsDown(1)...)
		c.web.Get("/").Shows("Server 100", "Discord didn't say")
		<-time.After(5 * time.Second)
		c.web.Get("/").Shows("CS 101", "/pet adopt")
	})
}

func TestARateLimitIsWaitedOutIfItIsShort(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		for wait, want := range map[time.Duration]int{time.Second: http.StatusOK, time.Minute: http.StatusServiceUnavailable} {
			<-time.After(time.Hour)
			c.Fail(bottest.IsMember, bottest.Fault{Err: &bot.APIError{Status: http.StatusTooManyRequests, RetryAfter: wait}})
			c.web.Get(racePath).Is(want)
		}
	})
}

func TestAClassThatOpensAPageTogetherGetsInWithoutSpendingTheBotsRequests(t *testing.T) {
	const students = 30
	inClass(t, bottest.Options{Students: students}, func(c class) {
		path := c.linkIn(c.TA().InOtherServer().Type("/tournament create Cup"))
		browsers := []*bottest.Browser{c.web}
		for n := 2; n <= students; n++ {
			browsers = append(browsers, c.Student(n).SignUp(fmt.Sprint("student", n), password))
		}
		start := time.Now()
		var all sync.WaitGroup
		for _, b := range browsers {
			all.Go(func() {
				if page := b.Get(path); !strings.Contains(page.Text(), "CS 202") {
					c.t.Errorf("got %s", page.Text())
				}
			})
		}
		if all.Wait(); time.Since(start).Round(time.Millisecond) != time.Second {
			c.t.Errorf("Discord was asked %d questions in %v, want 15 at once and then 15 a second", students, time.Since(start))
		}
	})
}
