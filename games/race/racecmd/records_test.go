package racecmd_test

import (
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
	"recess/games/race/races"
	"recess/games/race/racetest"
)

func TestARecordBelongsToOneServerTrackAndVehicle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		ada, bob := room.Student(2), room.Student(1)
		driveOval(ada, 30).Shows("**30 turns**, by <@22>").Lacks("perfect")
		time.Sleep(time.Second)
		driveOval(bob, 30).Shows("**30 turns**, by <@22>") // a tie stays with the first driver
		time.Sleep(time.Second)
		driveOval(ada, 30).Shows("**30 turns**, by <@22>")
		driveOval(bob, 29).Shows("**29 turns**, by <@21>")
		driveOval(bob, 31).Shows("**29 turns**, by <@21>")

		for _, other := range []string{"vehicle:racer track:oval", "vehicle:kart track:bends"} {
			ada.Press(ada.Type("/race "+other), "Quit").Shows("none yet")
		}
		driveOval(ada.InOtherServer(), 31).Shows("**31 turns**, by <@22>")
		driveOval(ada.InDM(), 26)
		driveOval(bob.InDM(), 31).Shows("Your record in the kart here: **31 turns**.")

		bob.Press(bob.Type("/privacy delete"), "Delete")
		driveOval(ada, 31).Shows("**30 turns**, by <@22>")
	})
}

func TestARecordFromAPrivateRaceNamesNobodyInPublic(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada := room.Student(1)
	privateRace := ada.Type(racetest.OvalRace + " private:true")
	ada.PressAll(privateRace, racetest.OvalLap()...).Shows("**26 turns**, by <@21>")
	for _, student := range []bottest.Member{ada, room.Student(2)} {
		driveOval(student, 29).Shows("**26 turns**, in a private race").Lacks("<@21>")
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
	driveRandom := func(student bottest.Member, seed string) bottest.View {
		return driveAsBeginner(t, student, student.Type("/race vehicle:kart level:easy track:random seed:"+seed))
	}
	_, err := room.DB().ExecContext(t.Context(), `
		WITH RECURSIVE seeds (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM seeds WHERE n < 1000)
		INSERT INTO race_bests (guild_id, track, vehicle, user_id, turns, set_at)
		SELECT $1, 'random ' || n, 'kart', $2, 99, 0 FROM seeds`, bottest.Server, ada.ID())
	if err != nil {
		t.Fatal(err)
	}
	driveRandom(ada, "1").Shows("by <@21>").Lacks("not recorded")
	driveRandom(ada, "0").Shows("none yet. This lap is not recorded, because you have 1,000 laps")
	if rows := room.Rows("race_bests"); rows != races.MostRandomBests {
		t.Errorf("there are %d laps", rows)
	}

	driveRandom(ada, "5").Lacks("99 turns", "not recorded")
	driveOval(ada, 26).Shows("**26 turns**, by <@21>")
	driveRandom(ada.InOtherServer(), "0").Shows("by <@21>")
	driveRandom(room.Student(2), "0").Shows("by <@22>")
}
