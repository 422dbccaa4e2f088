package raceweb_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/games/race/racetest"
)

const racePath = racetest.Path

func TestARaceGoesFromDiscordToTheWebsiteAndBack(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		garage := c.Ada.Type("/race track:bends seed:77")
		page := c.Web.Get(c.LinkIn(garage)).Shows("Garage", "CS 101").Body.String()
		if !strings.Contains(page, `value="77"`) || !strings.Contains(page, `"bends" required checked`) {
			c.T.Errorf("the garage lacks the choices from Discord:\n%s", page)
		}
		form := []string{"name", "Speedy", "vehicle", "kart", "track", "oval", "level", "easy", "seed", "1"}
		c.Web.Post(racePath+"/start", form...).LeadsTo(racePath)
		racetest.Steer(c, c.State(racePath), racetest.OvalLapArrows()[:10]...)

		// The garage message is out of date, so this press only redraws it.
		message := c.Ada.Press(garage, "Racer").Shows("Turn 11", "Speedy", "kart · oval · easy · seed 1")
		c.Web.Get(c.LinkIn(c.Ada.PressAll(message, racetest.OvalLap()[10:20]...))).Shows("Go live")
		result := racetest.Steer(c, c.State(racePath), racetest.OvalLapArrows()[20:]...)
		c.Web.Get(racePath).Shows("Finished 1st", "26 turns", "A perfect lap!", "The record is 26, and it is yours")
		c.Ada.Press(message, "⏺️").Shows("Finished 1st", "Server record in the kart here: **26 turns**")

		for range 2 { // a double click
			c.Web.Post(racePath+"/again", result.Form()...).LeadsTo(racePath)
		}
		result = racetest.Steer(c, c.State(racePath), racetest.OvalLapArrows()...)
		c.Web.Post(racePath+"/garage", result.Form()...).LeadsTo(racePath)
		c.Web.Get(racePath).Shows("Garage")
		c.TA().Type("/mod status").Shows("race 3")
	})
}

func TestTheServerDecidesEveryMove(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Ada.Type(racetest.OvalRace)
		start := c.State(racePath)
		for _, arrow := range []string{"9", "-1", "", "up", "5.0", "18446744073709551621"} {
			c.Web.Post(racePath+"/steer", start.Form("arrow", arrow)...).Is(http.StatusBadRequest)
		}
		c.Web.Post(racePath+"/steer", "arrow", "5", "revision", "0").Is(http.StatusBadRequest, "names no game")
		c.Web.Post(racePath+"/again", start.Form()...).LeadsTo(racePath)
		racetest.Steer(c, start, 5)
		if race := racetest.Steer(c, start, 5); race.Turns != 1 || race.Velocity.X != 1 {
			c.T.Errorf("a repeated move gave %+v", race)
		}
		if race := racetest.Steer(c, c.State(racePath), 5, 5, 5); race.Velocity.X > 3 {
			c.T.Errorf("the kart passed its top speed: %+v", race)
		}
	})
}

func TestARaceBegunOnTheWebsite(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		for want, bad := range map[string][]string{
			"at most 32 characters": {"name", strings.Repeat("a", 33)},
			"no such vehicle":       {"vehicle", "tank"},
			"no such track":         {"track", "../oval"},
			"no such level":         {"level", "x"},
			"whole number from 0":   {"seed", "-1"},
			"to 9007199254740991":   {"seed", "9007199254740992"},
		} {
			c.Web.Post(racePath+"/start", append([]string{"vehicle", "kart"}, bad...)...).
				Is(http.StatusBadRequest, want, "Go to the line")
		}
		c.Web.Post(racePath+"/start", "vehicle", "buggy", "track", "random", "seed", " 12 ").LeadsTo(racePath)
		c.Web.Get(racePath).Shows("buggy · random · normal · seed 12")
		c.Web.Get("/").Shows("Go on with your race")
		c.TA().Type("/mod games").Shows("<@21> · race · started")
		c.TA().Type("/mod status").Shows("1 player", "race 1")

		race := c.State(racePath)
		c.TA().Type("/mod end @student1").Shows("Ended 1 game")
		c.Web.Post(racePath+"/steer", race.Form("arrow", "5")...).Is(http.StatusConflict, "has ended")

		c.Ada.Type(racetest.OvalRace)
		c.Web.Post(racePath+"/quit", race.Form()...).Is(http.StatusConflict, "replaced")
		c.Web.Post(racePath+"/quit", c.State(racePath).Form()...).Is(http.StatusSeeOther)
		c.Web.Get(racePath).Shows("Garage")
	})
}

func TestTheGarageKeepsTheLastChoices(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		checked := regexp.MustCompile(`value="(\w+)" required checked`)
		wantChoices := func(garage bottest.Page) {
			var got []string
			for _, match := range checked.FindAllStringSubmatch(garage.Shows("Garage").Body.String(), -1) {
				got = append(got, match[1])
			}
			if want := []string{"racer", "bends", "easy"}; !slices.Equal(got, want) {
				t.Errorf("the garage has %q checked, want %q", got, want)
			}
		}
		start := func() { c.Web.Post(racePath+"/start", "vehicle", "racer", "track", "bends", "level", "easy") }

		start()
		wantChoices(c.Web.Follow(c.Web.Post(racePath+"/quit", c.State(racePath).Form()...)))

		start()
		state := c.State(racePath)
		for !state.Over {
			state = c.StateIn(c.Web.Post(racePath+"/steer", state.Form("arrow", "4")...))
		}
		c.Web.Post(racePath+"/garage", state.Form()...).LeadsTo(racePath)
		wantChoices(c.Web.Get(racePath))
	})
}

func BenchmarkLap(b *testing.B) {
	c := bottest.NewWebClass(b, bottest.Options{})
	for b.Loop() {
		b.StopTimer()
		c.Ada.Type(racetest.OvalRace)
		race := c.State(racePath)
		b.StartTimer()
		racetest.Steer(c, race, racetest.OvalLapArrows()...)
	}
	turns := b.N * len(racetest.OvalLapArrows())
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(turns), "ms/turn")
}

func BenchmarkGarage(b *testing.B) {
	c := bottest.NewWebClass(b, bottest.Options{})
	for b.Loop() {
		b.ReportMetric(float64(c.Web.Get(racePath).Body.Len()), "page-bytes")
	}
}
