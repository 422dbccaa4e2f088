package web_test

import (
	"image/png"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/games/race/racetest"
)

func TestTheHomePageHasEachServerWhereTheBotWasUsed(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Web.Get("/").Shows("CS 101", "/pet adopt").Lacks("CS 202", "Direct messages")
		if c.Rows("pet_owners") != 0 {
			c.T.Error("looking stored an owner")
		}
		c.Ada.InOtherServer().Type("/bracket 4")
		c.Web.Get("/").Shows("CS 101", "CS 202")

		c.Ada.InOtherServer().Type("/guess")
		yard := c.IDIn(c.Ada.InOtherServer().Type("/garden new Yard 12 8"))
		c.Ada.InOtherServer().Type("/garden add shed")
		c.Web.Get(c.LinkIn(c.Ada.InDM().Type(racetest.OvalRace))).Shows("Direct messages · kart")
		c.Web.Get("/").Shows("Go on with your trick", "Yard 12 × 8 m", "Shed", "Direct messages")

		c.RestartAfter(10 * 24 * time.Hour)
		c.Web.Get("/").Shows("CS 101", "CS 202", "Yard").Lacks("your trick", "Direct messages")
		if _, err := png.Decode(c.Web.Get("/servers/101/gardens/" + yard).Shows().Body); err != nil {
			c.T.Error(err)
		}
	})
}
