package racecmd_test

import (
	"strings"
	"testing"

	"recess/bot/bottest"
)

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
	driveOval(student, 26).IsPrivate()
	ta.Type("/mod games").Lacks("<@21>")
	export := string(student.Type("/privacy export").Files[0].Data)
	if !strings.Contains(export, `"turns": 26`) || !strings.Contains(export, `"Name": "Student 1"`) {
		t.Errorf("the export is\n%s", export)
	}
}
