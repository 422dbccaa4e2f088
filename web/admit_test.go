package web_test

import (
	"net/http"
	"testing"
	"time"

	"recess/bot/bottest"
)

func TestMutesAndPausesHoldButChannelRulesDoNot(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type(bottest.OvalRace)
		c.ada.Type("/pet adopt cat Tom")
		c.ada.InOtherServer().Type("/pet adopt dog Rex")
		cup, before := c.linkIn(c.ada.Type("/tournament create Cup")), c.state(racePath)
		c.TA().Type("/mod channel allow #general")
		for line, notice := range map[string]string{"/mod mute @student1 1h reason:<b>spam": "muted you", "/mod pause 1h reason:<b>exam": "are paused"} {
			c.TA().Type(line)
			for _, path := range everyPost()[1:] {
				c.web.Post(path, before.with("arrow", "5")...).Is(http.StatusForbidden, notice, "UTC. Your pets", "Reason: <b>")
			}
			for _, path := range append(everyPage(), cup, cup+"?shown=0") {
				c.web.Get(path).Is(http.StatusForbidden, notice)
			}
			c.web.Get("/").Shows(notice, "Rex").Lacks("Tom", "Cup")
			c.web.Get("/servers/101/race").Shows("Garage")
			<-time.After(time.Hour)
		}
		if after := c.gameIn(c.web.Post(racePath+"/steer", before.with("arrow", "5")...)); after.Turns != 1 {
			c.t.Errorf("got %+v", after)
		}
	})
}

func TestBothDoorsShareUserRate(t *testing.T) {
	inClass(t, bottest.Options{UserRate: 1}, func(c class) {
		c.ada.Type("/nonogram play")
		board := c.state(nonogramPath)
		for range 28 { // the burst is 30, and /account was the first
			c.web.Post(nonogramPath+"/hint", board.with()...).Shows()
		}
		c.ada.Type("/guess").Shows("a bit fast")
		for _, path := range everyPost() {
			if page := c.web.Post(path, board.with("mark", "fill", "cells", "A1")...).Is(http.StatusTooManyRequests, "a bit fast"); page.Header().Get("Retry-After") == "" {
				c.t.Errorf("%s does not say when to retry", path)
			}
		}
		c.web.Get(nonogramPath).Shows() // looking is no action
		<-time.After(time.Second)
		c.web.Post(nonogramPath+"/hint", board.with()...).Shows()
	})
}

func TestChangingAnIDReachesNothingOfAnothers(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type(bottest.OvalRace)
		c.ada.Type("/nonogram play")
		card, gardenID := c.ada.Type("/pet adopt tiger Tom"), c.idIn(c.ada.Type("/garden new Yard 5 5"))
		race, board := c.state(racePath), c.state(nonogramPath)

		bob := c.Student(2).SignUp("bob", password)
		bob.Get("/").Lacks("Tom", "Yard", "Go on with")
		bob.Get("/servers/100/gardens/" + gardenID).Is(http.StatusNotFound)
		bob.Get("/servers/dm/gardens/" + gardenID).Is(http.StatusNotFound)
		bob.Post("/servers/100/pets/" + c.idIn(card) + "/feed").Is(http.StatusNotFound)
		for range 2 { // without games of his own, and then with
			bob.Post(racePath+"/steer", race.with("arrow", "5", "user", c.ada.ID())...).Is(http.StatusConflict)
			bob.Post(nonogramPath+"/move", board.with("mark", "fill", "cells", "A1")...).Is(http.StatusConflict)
			bob.Post(racePath+"/quit", race.with()...)
			bob.Post(nonogramPath+"/quit", board.with()...)
			bob.Get(racePath + "/state").Lacks(`"` + race.Game + `"`)
			c.Student(2).Type(bottest.OvalRace)
			c.Student(2).Type("/nonogram play")
		}
		if c.state(racePath).Revision+c.state(nonogramPath).Revision != 0 {
			c.t.Error("Ada's games were moved")
		}
		c.ada.Type("/pet status").Shows("Hunger 50%")

		for _, server := range []string{"101", "999", "0100", "+100", "x", "%00", "%ff"} {
			bob.Get("/servers/" + server + "/race").Is(http.StatusNotFound).Lacks("CS ")
			bob.Post("/servers/"+server+"/race/start", "vehicle", "kart").Is(http.StatusNotFound)
		}
	})
}
