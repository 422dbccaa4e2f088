package drivercmd_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
	"recess/games/race/racetest"
	"recess/games/race/script"
)

// order lists the members and landmarks that a message names.
func order(view bottest.View) string {
	name := regexp.MustCompile(`\d+\w\w <@\d+>|Search|Look-ahead|Greedy`)
	return strings.Join(name.FindAllString(view.Text(), -1), ", ")
}

func TestTheTableRanksByTurnsAndThenBySteps(t *testing.T) {
	if testing.Short() {
		t.Skip("the search is slow under the race detector")
	}
	room := newRoom(t)
	empty := room.Student(1).Type("/driver league").IsPublic().Shows("0 entries", "12 secret tracks")
	if got := order(room.Student(1).Press(empty, "Watch")); got != "Search, Look-ahead, Greedy" {
		t.Errorf("with no entries, Watch has %s", got)
	}
	search := racetest.LabPrograms(t)[3]
	enter(room.Student(1), standsStill).IsPrivate().Shows("**1st** of 1, with 1,200 turns", "Unfinished laps: 12")
	enter(room.Student(2), "wasted = [n for n in range(9)]\n"+search).Shows("**1st** of 2")
	enter(room.Student(3), search).Shows("**1st** of 3")
	enter(room.Student(4), standsStill).Shows("**4th** of 4")
	enter(room.Student(5), standsStill).Shows("**5th** of 5")
	room.Restart()

	table := room.Student(1).Type("/driver league").Shows("12 unfinished", "5 entries").Lacks("def ")
	want := "1st <@23>, 2nd <@22>, Search, Look-ahead, Greedy, 3rd <@21>, 4th <@24>, 5th <@25>"
	if got := order(table); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	leaders := room.Student(5).Press(table, "Watch").IsPrivate().
		Shows("<@23> · 25 turns", "<@21> · unfinished", "bends")
	if got := order(leaders); got != "1st <@23>, 2nd <@22>, 3rd <@21>, 4th <@24>" {
		t.Errorf("Watch has %s", got)
	}
	enter(room.Student(3), standsStill).Shows("**5th** of 5") // a worse program replaces the entry too
	room.Student(1).InOtherServer().Type("/driver league").Shows("0 entries")
}

func TestAFailureLeavesTheEntryAndTellsNothingOfASecretTrack(t *testing.T) {
	ada := newRoom(t).Student(1)
	enter(ada, standsStill).Shows("Entered")
	save(ada, "def drive(car, track):\n    fail('x is', car.x)")
	ada.Type("/driver submit").Shows("Not entered", "on the public track bends", "fail: x is 21", "last entry stands")

	// Only the kart drives the public track, and only the racer reaches a speed of 4.
	spy := strings.Replace(script.Starter, "    best = car",
		"    print('sp' + 'ied', car)\n    if car.vx > 3: fail('sp' + 'ied', car)\n    best = car", 1)
	enter(ada, spy).Shows("Not entered", "Line 5, on turn", "on secret track", "called `fail`").Lacks("spied", "state(")
	ada.Type("/driver league").IsPublic().Shows("1,200 turns").Lacks("fail")
	ada.Newest().IsPrivate().Shows("was not entered", "Line 5").Lacks("spied")
	if export := string(ada.Type("/privacy export").Files[0].Data); strings.Contains(export, "spied") {
		t.Errorf("the export has:\n%s", export)
	}
}

func TestALongTableHasPagesThatLeaveThePublicOneAlone(t *testing.T) {
	room := newRoom(t)
	ada := room.Student(1)
	enter(ada, standsStill)
	for n := range 30 {
		_, err := room.DB().ExecContext(t.Context(),
			`INSERT INTO driver_entries VALUES ($1, $2, '1', 1000, 900000000, 11, 1, '[]', '')`,
			bottest.Server, fmt.Sprint(1234567890123456700+n))
		if err != nil {
			t.Fatal(err)
		}
	}
	table := ada.Type("/driver league").Shows("Page 1 of 2").Lacks("<@21>")
	ada.Newest().IsPrivate().Shows("You are **31st** of 31")
	second := ada.Press(table, "Next").IsPrivate().Shows("31st <@21>")
	ada.Press(second, "Previous").IsPrivate().Shows("Page 1 of 2")
	table.Now().Shows("Page 1 of 2")
}

func TestRacingARivalByHand(t *testing.T) {
	room := newRoom(t)
	ada, bob := room.Student(1), room.Student(2)
	ada.Type("/race rival:@student2").IsPrivate().Shows("no entry")
	enter(bob, script.Starter)
	save(bob, standsStill) // only the entry races
	ada.Type("/race rival:@student2 level:hard").Shows("only one of them")

	start := ada.Type("/race rival:@student2").IsPublic().
		Shows("<@22>", "Rival, kart", "kart · oval · rival").Lacks("Greedy")
	ada.Press(start, "Explain").Shows("Greedy")
	result := ada.PressAll(start, racetest.OvalLap()...).Shows("Finished 1st", "Rival, kart 🏁 35 turns, 2 crashes")
	ada.Press(result, "Explain").Shows("no slips")
	bob.Type("/race rival:@student2 vehicle:racer track:quarry").Shows("racer · quarry · rival")

	bob.Press(bob.Type("/privacy delete"), "Delete")
	again := ada.PressAll(ada.Press(result, "Race again"), racetest.OvalLap()...).Shows("Rival, kart 🏁 35 turns")
	ada.PressAll(again, "Garage", "Kart").Shows("Greedy").Lacks("Rival")
}

func TestARivalsFaultShowsNoneOfItsCode(t *testing.T) {
	room := newRoom(t)
	_, err := room.DB().ExecContext(t.Context(),
		`INSERT INTO driver_entries VALUES ($1, '22', '1', 1, 1, 0, 1, '[]', 'fail("mine")')`, bottest.Server)
	if err != nil {
		t.Fatal(err)
	}
	room.Student(1).Type("/race rival:@student2").IsPrivate().Shows("stops with an error").Lacks("mine")
}

func TestTheReplyComesAsSoonAsTheProgramIsRanked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, began := bottest.New(t, bottest.Options{}).Student(1), time.Now()
		enter(ada, standsStill).Shows("Entered")
		if waited := time.Since(began); waited != 0 {
			t.Errorf("it came after a wait of %v", waited)
		}
	})
}
