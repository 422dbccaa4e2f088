package racecmd_test

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/games/race/racetest"
)

// Saved races stay in the database, and their buttons on old messages, so both formats must go on working.
func TestTheSavedFormatLasts(t *testing.T) {
	const saved = `{"Name":"Ada","Track":"oval","Level":"normal","Seed":7,"Race":{"Turns":3,"Cars":[
		{"Driver":"player","Vehicle":{"Name":"racer","TopSpeed":5,"Brakes":2,"Grip":1},
			"At":{"X":23,"Y":4},"Velocity":{"X":0,"Y":0},"Laps":0,
			"Trail":[{"X":23,"Y":4},{"X":23,"Y":4},{"X":23,"Y":4},{"X":23,"Y":4}],
			"Crashes":[{"Turn":1,"Hit":{"X":23,"Y":5},"Car":1}]},
		{"Driver":"greedy","Vehicle":{"Name":"kart","TopSpeed":3,"Brakes":3,"Grip":2},"Pace":2.5,
			"At":{"X":28,"Y":5},"Velocity":{"X":2,"Y":0},"Laps":0,
			"Trail":[{"X":23,"Y":5},{"X":24,"Y":5},{"X":26,"Y":5},{"X":28,"Y":5}],
			"Choice":{"Turn":3,"Arrow":4,"Scores":[62,61,1003,61,60,1003,61,60,1003],"Tried":6}}]}}`
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	view := student.Type(racetest.OvalRace)
	if _, err := room.DB().ExecContext(t.Context(), `UPDATE sessions SET state = $1`, saved); err != nil {
		t.Fatal(err)
	}
	student.Press(view, "Explain").Shows("**your turn 1**", "**You** crashed.", "saved a crash and 3 turns")
	student.Press(view, "➡️").
		Shows("Turn 5", "**Ada** (24, 4)", "Velocity (1, 0)", "racer · oval · normal · seed 7", "Greedy (29, 6)")
	for i, action := range strings.Fields("up-left up up-right left coast right down-left down down-right") {
		if id := view.Rows[i/3][i%3].(discordgo.Button).CustomID; !strings.HasPrefix(id, "race:"+action+":21:") {
			t.Errorf("button %d has the id %s", i, id)
		}
	}
}
