package racecmd_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/games/race/races"
)

func TestARecordBelongsToOneServerTrackAndVehicle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		ada, bob := room.Student(2), room.Student(1)
		lapOf(ada, 30).Shows("**30 turns**, by <@22>").Lacks("perfect")
		time.Sleep(time.Second)
		lapOf(bob, 30).Shows("**30 turns**, by <@22>") // the first to drive it keeps it
		time.Sleep(time.Second)
		lapOf(ada, 30).Shows("**30 turns**, by <@22>")
		lapOf(bob, 29).Shows("**29 turns**, by <@21>")
		lapOf(bob, 31).Shows("**29 turns**, by <@21>")

		for _, other := range []string{"vehicle:racer track:oval", "vehicle:kart track:bends"} {
			ada.Press(ada.Type("/race "+other), "Quit").Shows("none yet")
		}
		lapOf(ada.InOtherServer(), 31).Shows("**31 turns**, by <@22>")
		lapOf(ada.InDM(), 26)
		lapOf(bob.InDM(), 31).Shows("Your record in the kart here: **31 turns**.")

		bob.Press(bob.Type("/privacy delete"), "Delete")
		lapOf(ada, 31).Shows("**30 turns**, by <@22>")
	})
}

func TestARecordFromAPrivateRaceNamesNobodyInPublic(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada := room.Student(1)
	ada.PressAll(ada.Type(bottest.OvalRace+" private:true"), bottest.OvalLap()...).Shows("**26 turns**, by <@21>")
	for _, student := range []bottest.Member{ada, room.Student(2)} {
		lapOf(student, 29).Shows("**26 turns**, in a private race").Lacks("<@21>")
	}
}

func TestEachRandomTrackHasItsOwnRecord(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	driveAsBeginner(t, student, student.Type("/race vehicle:kart track:random seed:5"))
	student.Press(student.Type("/race vehicle:kart track:random seed:5 level:hard"), "Quit").Shows("by <@21>")
	student.Press(student.Type("/race vehicle:kart track:random seed:6"), "Quit").Shows("none yet")
}

func TestOnePlayerCannotPileUpLapsOnRandomTracks(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada := room.Student(1)
	lap := func(student bottest.Member, seed string) bottest.View {
		return driveAsBeginner(t, student, student.Type("/race vehicle:kart level:easy track:random seed:"+seed))
	}
	_, err := room.DB().ExecContext(t.Context(), `
		WITH RECURSIVE seeds (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM seeds WHERE n < 1000)
		INSERT INTO race_bests (guild_id, track, vehicle, user_id, turns, set_at) SELECT $1, 'random ' || n, 'kart', $2, 99, 0 FROM seeds`, bottest.Server, ada.ID())
	if err != nil {
		t.Fatal(err)
	}
	lap(ada, "1").Shows("by <@21>").Lacks("not recorded")
	lap(ada, "0").Shows("none yet. This lap is not recorded, because you have 1,000 laps")
	if rows := room.Rows("race_bests"); rows != races.MostRandomBests {
		t.Errorf("there are %d laps", rows)
	}

	lap(ada, "5").Lacks("99 turns", "not recorded")
	lapOf(ada, 26).Shows("**26 turns**, by <@21>")
	lap(ada.InOtherServer(), "0").Shows("by <@21>")
	lap(room.Student(2), "0").Shows("by <@22>")
}

func TestModerationCoversARace(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student, ta := room.Student(1), room.TA()
	garage := student.Type("/race Rude")
	form := student.Press(garage, "Edit name")
	ta.Type("/mod games").Shows("race", "<@21>")

	ta.Type("/mod mute @student1 1h")
	student.Press(garage, "Kart").IsPrivate().Shows("muted")
	student.Submit(form, "Ruder").IsPrivate().Shows("muted")
	ta.Type("/mod unmute @student1")

	race := student.Press(garage, "Kart").Shows("**Rude**")
	ta.Type("/mod clear-names @student1").Shows("Replaced 1 name")
	ta.Type("/mod clear-names @student1").Shows("no names")
	race = student.Press(race, "➡️").Shows("**Driver**").Lacks("Rude")

	ta.Type("/mod pause")
	student.Press(race, "➡️").IsPrivate().Shows("paused")
	ta.Type("/mod resume")
	ta.Type("/mod end @student1").Shows("Ended 1 game")
	race.Now().Offers()

	ta.Type("/mod quiet true")
	lapOf(student, 26).IsPrivate()
	ta.Type("/mod games").Lacks("<@21>")
	if export := string(student.Type("/privacy export").Files[0].Data); !strings.Contains(export, `"turns": 26`) || !strings.Contains(export, `"Name": "Student 1"`) {
		t.Errorf("the export is\n%s", export)
	}
}

// A race as this release saves it, and the ids of its controls, must go on working.
func TestTheSavedFormatLasts(t *testing.T) {
	const saved = `{"Name":"Ada","Track":"oval","Level":"normal","Seed":7,"Race":{"Turns":3,"Cars":[
		{"Driver":"player","Vehicle":{"Name":"racer","TopSpeed":5,"Brakes":2,"Grip":1},"At":{"X":23,"Y":4},"Velocity":{"X":0,"Y":0},"Laps":0,
			"Trail":[{"X":23,"Y":4},{"X":23,"Y":4},{"X":23,"Y":4},{"X":23,"Y":4}],"Crashes":[{"Turn":1,"Hit":{"X":23,"Y":5},"Car":1}]},
		{"Driver":"greedy","Vehicle":{"Name":"kart","TopSpeed":3,"Brakes":3,"Grip":2},"Pace":2.5,"At":{"X":28,"Y":5},"Velocity":{"X":2,"Y":0},"Laps":0,
			"Trail":[{"X":23,"Y":5},{"X":24,"Y":5},{"X":26,"Y":5},{"X":28,"Y":5}],
			"Choice":{"Turn":3,"Arrow":4,"Scores":[62,61,1003,61,60,1003,61,60,1003],"Tried":6}}]}}`
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	view := student.Type(bottest.OvalRace)
	if _, err := room.DB().ExecContext(t.Context(), `UPDATE sessions SET state = $1`, saved); err != nil {
		t.Fatal(err)
	}
	student.Press(view, "Explain").Shows("On turn 3 it tried", "saved a crash and 3 turns")
	student.Press(view, "➡️").Shows("Turn 5", "**Ada** (24, 4)", "Velocity (1, 0)", "racer · oval · normal · seed 7", "Greedy (29, 6)")
	for i, action := range strings.Fields("up-left up up-right left coast right down-left down down-right") {
		if id := view.Rows[i/3][i%3].(discordgo.Button).CustomID; !strings.HasPrefix(id, "race:"+action+":21:") {
			t.Errorf("button %d has the id %s", i, id)
		}
	}
}
