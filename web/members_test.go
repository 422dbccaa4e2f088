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
	"recess/games/race/racetest"
)

func discordOutage(calls int) []bottest.Fault {
	return slices.Repeat([]bottest.Fault{{Err: &bot.APIError{Status: http.StatusBadGateway}}}, calls)
}

func TestSomeoneWhoLeavesLosesTheServerWithinTenMinutes(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		there := c.Ada.InOtherServer()
		cup := c.LinkIn(there.Type("/tournament create Cup"))
		there.Type(racetest.OvalRace)
		there.Leaves()

		<-time.After(10*time.Minute - time.Second)
		c.Web.Get(cup).Shows("Cup")
		race := c.State("/servers/101/race")
		// Neither the website nor a direct message is inside the server.
		c.Web.Post("/servers/101/race/steer", race.Form("arrow", "5")...).Shows()
		c.Ada.InDM().Type("/account")

		<-time.After(time.Second)
		c.Web.Get(cup).Is(http.StatusNotFound)
		c.Web.Post("/servers/101/race/steer", race.Form("arrow", "5")...).Is(http.StatusNotFound)
		c.Web.Get("/").Shows("CS 101").Lacks("CS 202", "Cup")

		there.Type("/help") // as after joining again
		c.Web.Get(cup).Shows("Cup")
	})
}

func TestWhileDiscordIsDownOnlyARecentPressOrAnswerOpensAServer(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		cup := c.LinkIn(c.TA().Type("/tournament create Cup"))
		c.Ada.Type("/pet adopt cat Tom")
		c.Ada.InDM().Type("/garden new Yard 5 5")
		<-time.After(time.Hour)
		c.Web.Get(cup).Shows("Cup") // on Discord's word

		c.Fail(bottest.ServerMember, discordOutage(9)...)
		<-time.After(10*time.Minute - time.Second)
		c.Web.Get(cup).Shows("Cup")
		<-time.After(time.Second)
		for _, path := range append(everyPage(), cup) {
			c.Web.Get(path).Is(http.StatusServiceUnavailable, "/account").Lacks("Cup")
		}
		c.Web.Get("/").Shows("CS 101", "Discord didn't say", "Yard").Lacks("Cup", "Tom")

		c.Ada.Type("/guess")
		c.Web.Get(cup).Shows("Cup")
		c.Restart() // the new process has not seen that press, as another shard would not
		c.Web.Get(cup).Is(http.StatusServiceUnavailable)

		c.Ada.Type("/account")
		c.Restart()
		c.Web.Get(cup).Shows("Cup")
		<-time.After(10 * time.Minute)
		c.Web.Get(cup).Is(http.StatusServiceUnavailable)
	})
}

func TestAPageComesBackSoonAfterDiscordDoes(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		<-time.After(time.Hour)
		c.Fail(bottest.ServerMember, discordOutage(1)...)
		c.Fail(bottest.GuildName, discordOutage(1)...)
		c.Web.Get("/").Shows("Server 100", "Discord didn't say")
		<-time.After(5 * time.Second)
		c.Web.Get("/").Shows("CS 101", "/pet adopt")
	})
}

func TestARateLimitIsWaitedOutIfItIsShort(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		for wait, want := range map[time.Duration]int{
			time.Second: http.StatusOK,
			time.Minute: http.StatusServiceUnavailable,
		} {
			<-time.After(time.Hour)
			rateLimit := &bot.APIError{Status: http.StatusTooManyRequests, RetryAfter: wait}
			c.Fail(bottest.ServerMember, bottest.Fault{Err: rateLimit})
			c.Web.Get(racePath).Is(want)
		}
	})
}

func TestAClassThatOpensAPageTogetherGetsInWithoutSpendingTheBotsRequests(t *testing.T) {
	const students = 30
	bottest.RunWebClass(t, bottest.Options{Students: students}, func(c bottest.WebClass) {
		path := c.LinkIn(c.TA().InOtherServer().Type("/tournament create Cup"))
		browsers := []*bottest.Browser{c.Web}
		for n := 2; n <= students; n++ {
			browsers = append(browsers, c.Student(n).SignUp(fmt.Sprint("student", n), password))
		}
		start := time.Now()
		var all sync.WaitGroup
		for _, b := range browsers {
			all.Go(func() {
				if page := b.Get(path); !strings.Contains(page.Text(), "CS 202") {
					c.T.Errorf("got %s", page.Text())
				}
			})
		}
		all.Wait()
		if took := time.Since(start); took.Round(time.Millisecond) != time.Second {
			c.T.Errorf("Discord was asked %d questions in %v, want 15 at once and then 15 a second", students, took)
		}
	})
}
