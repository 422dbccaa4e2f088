package web_test

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"recess/bot/bottest"
)

// ovalLap is bottest.OvalLap as the numbers of its arrows.
func ovalLap() (arrows []int) {
	pad := strings.Fields("↖️ ⬆️ ↗️ ⬅️ ⏺️ ➡️ ↙️ ⬇️ ↘️")
	for _, emoji := range bottest.OvalLap() {
		arrows = append(arrows, slices.Index(pad, emoji))
	}
	return arrows
}

func (c class) steer(race game, arrows ...int) game {
	c.t.Helper()
	for _, arrow := range arrows {
		race = c.gameIn(c.web.Post(racePath+"/steer", race.with("arrow", strconv.Itoa(arrow))...))
	}
	return race
}

func TestARaceGoesFromDiscordToTheWebsiteAndBack(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		garage := c.ada.Type("/race track:bends seed:77")
		if page := c.web.Get(c.linkIn(garage)).Shows("Garage", "CS 101").Body.String(); !strings.Contains(page, `value="77"`) || !strings.Contains(page, `"bends" required checked`) {
			c.t.Errorf("the garage lacks the choices from Discord:\n%s", page)
		}
		c.web.Post(racePath+"/start", "name", "Speedy", "vehicle", "kart", "track", "oval", "level", "easy", "seed", "1").LeadsTo(racePath)
		c.steer(c.state(racePath), ovalLap()[:10]...)

		message := c.ada.Press(garage, "Racer").Shows("Turn 11", "Speedy", "kart · oval · easy · seed 1") // it was out of date
		c.web.Get(c.linkIn(c.ada.PressAll(message, bottest.OvalLap()[10:20]...))).Shows("Go live")
		result := c.steer(c.state(racePath), ovalLap()[20:]...)
		c.web.Get(racePath).Shows("Finished 1st", "26 turns", "A perfect lap!", "The record is 26, and it is yours")
		c.ada.Press(message, "⏺️").Shows("Finished 1st", "Server record in the kart here: **26 turns**")

		for range 2 { // a double click
			c.web.Post(racePath+"/again", result.with()...).LeadsTo(racePath)
		}
		c.web.Post(racePath+"/garage", c.steer(c.state(racePath), ovalLap()...).with()...).LeadsTo(racePath)
		c.web.Get(racePath).Shows("Garage")
		c.TA().Type("/mod status").Shows("race 3")
	})
}

func TestTheServerDecidesEveryMove(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type(bottest.OvalRace)
		start := c.state(racePath)
		for _, arrow := range []string{"9", "-1", "", "up", "5.0", "18446744073709551621"} {
			c.web.Post(racePath+"/steer", start.with("arrow", arrow)...).Is(http.StatusBadRequest)
		}
		c.web.Post(racePath+"/steer", "arrow", "5", "revision", "0").Is(http.StatusBadRequest, "names no game")
		c.web.Post(racePath+"/again", start.with()...).LeadsTo(racePath)
		c.steer(start, 5)
		if race := c.steer(start, 5); race.Turns != 1 || race.Velocity.X != 1 {
			c.t.Errorf("a repeated move gave %+v", race)
		}
		if race := c.steer(c.state(racePath), 5, 5, 5); race.Velocity.X > 3 {
			c.t.Errorf("the kart passed its top speed: %+v", race)
		}
	})
}

func TestARaceBegunOnTheWebsite(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		for want, bad := range map[string][]string{
			"at most 32 characters": {"name", strings.Repeat("a", 33)}, "no such vehicle": {"vehicle", "tank"}, "no such track": {"track", "../oval"},
			"no such level": {"level", "x"}, "whole number from 0": {"seed", "-1"}, "to 9007199254740991": {"seed", "9007199254740992"},
		} {
			c.web.Post(racePath+"/start", append([]string{"vehicle", "kart"}, bad...)...).Is(http.StatusBadRequest, want, "Go to the line")
		}
		c.web.Post(racePath+"/start", "vehicle", "buggy", "track", "random", "seed", " 12 ").LeadsTo(racePath)
		c.web.Get(racePath).Shows("buggy · random · normal · seed 12")
		c.web.Get("/").Shows("Go on with your race")
		c.TA().Type("/mod games").Shows("<@21> · race · started")
		c.TA().Type("/mod status").Shows("1 player", "race 1")

		race := c.state(racePath)
		c.TA().Type("/mod end @student1").Shows("Ended 1 game")
		c.web.Post(racePath+"/steer", race.with("arrow", "5")...).Is(http.StatusConflict, "has ended")

		c.ada.Type(bottest.OvalRace)
		c.web.Post(racePath+"/quit", race.with()...).Is(http.StatusConflict, "replaced")
		c.web.Post(racePath+"/quit", c.state(racePath).with()...).LeadsTo(racePath)
		c.web.Get(racePath).Shows("Garage")
	})
}
