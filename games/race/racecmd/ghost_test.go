package racecmd_test

import (
	"bytes"
	"testing"

	"recess/bot/bottest"
	"recess/games/race/racetest"
)

func TestTheGhostIsTheBestLapWhoseTrailIsKnown(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada, bob := room.Student(1), room.Student(2)
	const withGhost = racetest.OvalRace + " ghost:true"
	bare := bob.Type(withGhost).Shows("No ghost yet")
	driveOval(ada, 29).Lacks("👻")
	haunted := bob.Type(withGhost).Shows("a lap of 29 turns, now at (23, 5)")
	if bytes.Equal(bare.Files[0].Data, haunted.Files[0].Data) {
		t.Error("the picture has no ghost")
	}
	bob.InOtherServer().Type(withGhost).Shows("No ghost yet")
	driveOval(ada, 26)
	bob.Press(haunted, "⏺️").Shows("a lap of 26 turns, now at (24, 5)")

	// A record that was stored with no trail keeps its date when its holder drives the lap again.
	if _, err := room.DB().ExecContext(t.Context(), `UPDATE race_bests SET trail = 'null', set_at = 1`); err != nil {
		t.Fatal(err)
	}
	ada.Type(withGhost).Shows("No ghost yet")
	driveOval(ada, 29)
	ada.Type(withGhost).Shows("No ghost yet")
	driveOval(ada, 26)
	ada.Type(withGhost).Shows("a lap of 26 turns")
	var setAt int64
	if err := room.DB().QueryRowContext(t.Context(), `SELECT set_at FROM race_bests`).Scan(&setAt); setAt != 1 {
		t.Errorf("got the time %d, and %v", setAt, err)
	}
}
