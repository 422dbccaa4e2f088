package web_test

import (
	"net/http"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/games/race/racetest"
)

func TestMutesAndPausesHoldButChannelRulesDoNot(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Ada.Type(racetest.OvalRace)
		c.Ada.Type("/pet adopt cat Tom")
		c.Ada.InOtherServer().Type("/pet adopt dog Rex")
		cup, before := c.LinkIn(c.Ada.Type("/tournament create Cup")), c.State(racePath)
		c.TA().Type("/mod channel allow #general")
		for line, notice := range map[string]string{
			"/mod mute @student1 1h reason:<b>spam": "muted you",
			"/mod pause 1h reason:<b>exam":          "are paused",
		} {
			c.TA().Type(line)
			for _, path := range everyMove() {
				c.Web.Post(path, before.Form("arrow", "5")...).Is(http.StatusForbidden, notice, " UTC.", "Reason: <b>")
			}
			for _, path := range append(everyPage(), cup, cup+"?shown=0") {
				c.Web.Get(path).Is(http.StatusForbidden, notice)
			}
			c.Web.Get("/").Shows(notice, "Rex").Lacks("Tom", "Cup")
			c.Web.Get("/servers/101/race").Shows("Garage")
			<-time.After(time.Hour)
		}
		if after := c.StateIn(c.Web.Post(racePath+"/steer", before.Form("arrow", "5")...)); after.Turns != 1 {
			c.T.Errorf("got %+v", after)
		}
	})
}

func TestBothDoorsShareUserRate(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{UserRate: 1}, func(c bottest.WebClass) {
		c.Ada.Type("/nonogram play")
		board := c.State(nonogramPath)
		for range 28 { // the burst is 30, and /account was the first
			c.Web.Post(nonogramPath+"/hint", board.Form()...).Shows()
		}
		c.Ada.Type("/guess").Shows("a bit fast")
		for _, path := range everyPost() {
			page := c.Web.Post(path, board.Form("mark", "fill", "cells", "A1")...)
			if page.Is(http.StatusTooManyRequests, "a bit fast").Header().Get("Retry-After") == "" {
				c.T.Errorf("%s does not say when to retry", path)
			}
		}
		c.Web.Get(nonogramPath).Shows() // looking is no action
		<-time.After(time.Second)
		c.Web.Post(nonogramPath+"/hint", board.Form()...).Shows()
	})
}

func TestChangingAnIDDoesNotReachAnotherUsersThings(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Ada.Type(racetest.OvalRace)
		c.Ada.Type("/nonogram play")
		card, gardenID := c.Ada.Type("/pet adopt tiger Tom"), c.IDIn(c.Ada.Type("/garden new Yard 5 5"))
		race, board := c.State(racePath), c.State(nonogramPath)

		bob := c.Student(2).SignUp("bob", password)
		bob.Get("/").Lacks("Tom", "Yard", "Go on with")
		bob.Get("/servers/100/gardens/" + gardenID).Is(http.StatusNotFound)
		bob.Get("/servers/dm/gardens/" + gardenID).Is(http.StatusNotFound)
		bob.Post("/servers/100/pets/" + c.IDIn(card) + "/feed").Is(http.StatusNotFound)
		for range 2 { // without games of his own, and then with
			bob.Post(racePath+"/steer", race.Form("arrow", "5", "user", c.Ada.ID())...).Is(http.StatusConflict)
			bob.Post(nonogramPath+"/move", board.Form("mark", "fill", "cells", "A1")...).Is(http.StatusConflict)
			bob.Post(racePath+"/quit", race.Form()...)
			bob.Post(nonogramPath+"/quit", board.Form()...)
			bob.Get(racePath + "/state").Lacks(`"` + race.Game + `"`)
			c.Student(2).Type(racetest.OvalRace)
			c.Student(2).Type("/nonogram play")
		}
		if c.State(racePath).Revision+c.State(nonogramPath).Revision != 0 {
			c.T.Error("Ada's games were moved")
		}
		c.Ada.Type("/pet status").Shows("Hunger 50%")

		for _, server := range []string{"101", "999", "0100", "+100", "x", "%00", "%ff"} {
			bob.Get("/servers/" + server + "/race").Is(http.StatusNotFound).Lacks("CS ")
			bob.Post("/servers/"+server+"/race/start", "vehicle", "kart").Is(http.StatusNotFound)
		}
	})
}
