package racecmd_test

import (
	"fmt"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/class/homework"
	"recess/class/homework/homeworktest"
	"recess/games/race"
	"recess/games/race/racetest"
)

// seedOf works out the secret seed of a member's track, as only the bot can.
func seedOf(c homeworktest.Class, member bottest.Member) int64 {
	c.T.Helper()
	store := homework.NewStore(c.DB())
	all, err := store.Assignments(c.T.Context(), bottest.Server)
	if err != nil {
		c.T.Fatal(err)
	}
	work, err := store.Load(c.T.Context(), bottest.Server, member.ID(), all[0].ID)
	if err != nil {
		c.T.Fatal(err)
	}
	return work.Seed()
}

// driveHomework stands still for some turns, and then drives a perfect lap.
func driveHomework(c homeworktest.Class, member bottest.Member, view bottest.View, wasted int) bottest.View {
	c.T.Helper()
	track, err := race.NewTrack(race.Random, seedOf(c, member))
	if err != nil {
		c.T.Fatal(err)
	}
	pad := strings.Fields("↖️ ⬆️ ↗️ ⬅️ ⏺️ ➡️ ↙️ ⬇️ ↘️")
	for range wasted {
		view = member.Press(view, pad[race.Coast])
	}
	for {
		r := homeworktest.StateOf[race.Race](c, member)
		if r.IsOver() {
			return view
		}
		car := r.Player()
		car.Driver = race.Searcher
		view = member.Press(view, pad[race.Choose(track, car, r.Options(track)).Arrow])
	}
}

func TestALapCountsOnlyWithinTheAllowedTurns(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign race 3d within:2").Shows("within **2 turns**")
		slow := driveHomework(c, c.Ada, c.Ada.Press(card, "Start").IsPrivate(), 3).Shows("Too slow").Lacks("Done")
		c.Ada.Press(slow, "Explain").Shows("3 slips").Offers()
		c.TA().Type("/gradebook show").Shows("0 done · 1 started")

		again := c.Ada.PressAll(slow, "Race again", "➡️", "Restart lap").Shows("Turn 1")
		done := driveHomework(c, c.Ada, again, 2).Shows("Goal reached", "Done: 10/10")
		driveHomework(c, c.Ada, c.Ada.Press(done, "Race again"), 9).Shows("Too slow", "Done: 10/10")
		if laps := c.Rows("race_bests"); laps != 0 {
			t.Errorf("%d laps are among the records, whose export names the seed", laps)
		}
	})
}

func TestAPerfectLapIsAlwaysPossible(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign race 3d within:0").Shows("**perfect**")
		for _, student := range []bottest.Member{c.Ada, c.Alan, c.Grace} {
			driveHomework(c, student, student.Press(card, "Start"), 0).Shows("Done: 10/10")
		}
	})
}

func TestAHomeworkTrackIsSecretAndLeavesOnesOwnRaceAlone(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		own := c.Ada.Press(c.Ada.Type(racetest.OvalRace), "➡️")
		card := c.TA().Type("/assign race 3d")
		first := c.Ada.Press(card, "Start")
		c.Alan.Press(card, "Start")
		seed := seedOf(c, c.Ada)
		if seed == seedOf(c, c.Alan) || seed < 1<<53 {
			t.Errorf("the seed %d is Alan's too, or could be typed", seed)
		}
		done := driveHomework(c, c.Ada, first, 0)
		export := c.Ada.Type("/privacy export").Files[0].Data
		shown := fmt.Sprint(first.Text(), first.Rows, done.Text(), done.Rows, c.Ada.Press(done, "Explain").Rows)
		if strings.Contains(shown+string(export), fmt.Sprint(seed)) {
			t.Error("the seed is shown")
		}
		c.Ada.Press(own, "➡️").Shows("Turn 3", "oval")
	})
}

func TestALapIsDrivenAtBothDoors(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign race 3d within:0")
		site := c.StartOnWebsite(c.Ada, card)
		seed := fmt.Sprint(seedOf(c, c.Ada))
		site.Get(site.Path).Shows("Finish by turn", "Restart lap").Lacks(seed, "Quit")

		coast := site.Shown("arrow", fmt.Sprint(int(race.Coast)))
		site.Post(site.Path+"/steer", coast...).Shows(`"turns":1`).Lacks(seed)
		repeated := site.Post(site.Path+"/steer", coast...).Shows(`"turns":1`)
		if repeated.Header().Get("Recess-Stale") == "" {
			t.Error("a repeated turn was not marked stale")
		}
		driveHomework(c, c.Ada, c.Ada.Press(card, "Start").Shows("Turn 2"), 0).Shows("Too slow")
		site.Get(site.Path).Shows("Too slow to count", "Turn 1: ", "would have saved 1 turn").Lacks(seed, "Done")

		site.Press("again").Shows("Finish by turn")
		track, err := race.NewTrack(race.Random, seedOf(c, c.Ada))
		if err != nil {
			t.Fatal(err)
		}
		for r := homeworktest.StateOf[race.Race](c, c.Ada); !r.IsOver(); r = homeworktest.StateOf[race.Race](c, c.Ada) {
			car := r.Player()
			car.Driver = race.Searcher
			arrow := race.Choose(track, car, r.Options(track)).Arrow
			site.Post(site.Path+"/steer", site.Shown("arrow", fmt.Sprint(int(arrow)))...).Shows()
		}
		site.Get(site.Path).Shows("Goal reached", "Done: 10/10")
		c.TA().Type("/gradebook show").Shows("1 done")
	})
}
