package web_test

import (
	"fmt"
	"image/png"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/games/nonogram"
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

func (c class) mark(board game, mark, cells string) game {
	c.t.Helper()
	return c.gameIn(c.web.Post(nonogramPath+"/move", board.with("mark", mark, "cells", cells)...))
}

// solution is that of the 5×5 puzzle with seed 1, as the ends of each run in each row.
func solution(t testing.TB) (runs []nonogram.Cells) {
	t.Helper()
	puzzle, err := nonogram.Generate(nonogram.Size{Width: 5, Height: 5}, 1)
	if err != nil {
		t.Fatal(err)
	}
	for cell := range puzzle.Size().Cells() {
		switch {
		case !puzzle.Goal.Has(cell):
		case cell.X > 0 && puzzle.Goal.Has(nonogram.Cell{X: cell.X - 1, Y: cell.Y}):
			runs[len(runs)-1][1] = cell
		default:
			runs = append(runs, nonogram.Cells{cell, cell})
		}
	}
	return runs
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
		c.web.Post(racePath+"/start", "vehicle", "racer").LeadsTo(racePath) // from a garage that is out of date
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

func TestANonogramGoesFromDiscordToTheWebsiteAndBack(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		message := c.ada.Press(c.ada.Type("/nonogram play 5 seed:1"), "A1")
		c.web.Get(c.linkIn(message)).Shows("5×5", "seed 1")
		first := c.state(nonogramPath)
		c.mark(first, "cross", "B1-D1")
		board := c.mark(first, "fill", "E1-E2") // a free move needs no fresh revision
		c.web.Post(nonogramPath+"/start", "size", "10").LeadsTo(nonogramPath)
		if board.Marks[:10] != "1222100001" {
			c.t.Errorf("got %+v", board)
		}
		for range 2 { // a double click
			if undone := c.gameIn(c.web.Post(nonogramPath+"/undo", board.with()...)); undone.Marks[:10] != "1222000000" {
				c.t.Errorf("got %+v", undone)
			}
		}
		for _, cells := range []string{"F1", "A0-A2", "", "x"} {
			c.web.Post(nonogramPath+"/move", board.with("mark", "fill", "cells", cells)...).Is(http.StatusBadRequest, "Nothing was changed")
		}
		c.web.Post(nonogramPath+"/move", board.with("mark", "paint", "cells", "A1")...).Is(http.StatusBadRequest)
		c.web.Post(nonogramPath+"/again", c.mark(board, "clear", "A1:E5").with()...).Is(http.StatusBadRequest, "not solved")

		if hinted := c.gameIn(c.web.Post(nonogramPath+"/hint", board.with()...)); len(hinted.HintCells) == 0 {
			c.t.Errorf("got %+v", hinted)
		}
		c.ada.Type("/nonogram show").Shows("💡", "4 moves · 1 hint")
		for _, run := range solution(c.t) {
			board = c.mark(board, "fill", fmt.Sprint(run[0], "-", run[1]))
		}
		if late := c.mark(board, "clear", "A1:E5"); !late.Solved {
			c.t.Errorf("got %+v", late)
		}
		c.web.Get(nonogramPath).Shows("Solved in", "1 hint")

		c.ada.Press(c.ada.Press(message, "A1").Shows("Solved"), "Play again")
		c.web.Post(nonogramPath+"/move", board.with("mark", "fill", "cells", "A1")...).Is(http.StatusConflict, "replaced")
		c.web.Post(nonogramPath+"/quit", board.with()...).Is(http.StatusConflict, "replaced")
		if next := c.state(nonogramPath); strings.Trim(next.Marks, "0") != "" {
			c.t.Errorf("the next puzzle was marked: %+v", next)
		}
	})
}

func TestANonogramBegunOnTheWebsiteShowsInDiscord(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.web.Post(nonogramPath+"/start", "size", "31").Is(http.StatusBadRequest, "no puzzle of that size", "New nonogram")
		c.web.Post(nonogramPath+"/start", "size", "big").Is(http.StatusBadRequest, "not a size")
		c.web.Post(nonogramPath+"/start", "size", "25 x 20", "seed", "4").LeadsTo(nonogramPath)
		c.web.Post(nonogramPath+"/undo", c.state(nonogramPath).with()...).Is(http.StatusConflict, "no move to undo")
		c.ada.Select(c.ada.Type("/nonogram show").Shows("25×20", "seed 4"), "Fill cells in row 1", "B1")
		if board := c.state(nonogramPath); board.Marks[:3] != "010" {
			c.t.Errorf("got %+v", board)
		}
	})
}

func TestWorkOnTheDailyIsKeptWithItsAttempt(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.web.Get(c.linkIn(c.ada.Type("/nonogram daily"))).Shows("Daily nonogram").Lacks("seed", "goal")
		c.web.Post(nonogramPath+"/hint", c.mark(c.state(nonogramPath), "fill", "A1-C1").with()...)
		c.web.Post(nonogramPath+"/quit", c.state(nonogramPath).with()...).LeadsTo(nonogramPath)
		c.ada.Type("/nonogram daily").Shows("**3 of ", "1 move · 1 hint")
	})
}

func TestTheHomePageHasEachServerWhereTheBotWasUsed(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		if c.web.Get("/").Shows("CS 101", "/pet adopt").Lacks("CS 202", "Direct messages"); c.Rows("pet_owners") != 0 {
			c.t.Error("looking stored an owner")
		}
		c.ada.InOtherServer().Type("/bracket 4")
		c.web.Get("/").Shows("CS 101", "CS 202")

		c.ada.InOtherServer().Type("/guess")
		yard := c.idIn(c.ada.InOtherServer().Type("/garden new Yard 12 8"))
		c.ada.InOtherServer().Type("/garden add shed")
		c.web.Get(c.linkIn(c.ada.InDM().Type(bottest.OvalRace))).Shows("Direct messages · kart")
		c.web.Get("/").Shows("Your number trick", "Yard 12 × 8 m", "Shed", "Direct messages")

		c.RestartAfter(10 * 24 * time.Hour)
		c.web.Get("/").Shows("CS 101", "CS 202", "Yard").Lacks("number trick", "Direct messages")
		if _, err := png.Decode(c.web.Get("/servers/101/gardens/" + yard).Shows().Body); err != nil {
			c.t.Error(err)
		}
	})
}

func TestCaringForAPet(t *testing.T) {
	inClass(t, bottest.Options{PetTick: time.Second}, func(c class) {
		id := c.idIn(c.ada.Type("/pet adopt tiger Springy"))
		care := func(how string) bottest.Page { return c.web.Post("/servers/100/pets/" + id + "/" + how) }
		c.web.Get("/").Shows("Springy", "Hunger 50%", "Boredom 10%", "Intelligence 10.00")
		for how, want := range map[string]string{"feed": "Hunger 0%", "play": "Boredom 0%", "read": "Intelligence 10.06"} {
			care(how).LeadsTo("/#pet-" + id)
			c.web.Get("/").Shows(want)
			c.ada.Type("/pet status").Shows(want)
		}
		care("release").Is(http.StatusNotFound)
		<-time.After(95 * time.Second)
		c.web.Get("/").Shows("needs care now")
		c.linkIn(c.ada.InDM().Posts()[0])
		<-time.After(2 * time.Minute)
		care("feed").Is(http.StatusConflict, "too late")
		c.web.Get("/").Shows("died of hunger").Lacks("Feed")
	})
}
