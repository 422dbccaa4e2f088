package drivercmd_test

import (
	"testing"

	"recess/bot"
	"recess/bot/bottest"
	"recess/games/race/runner"
)

func TestMain(m *testing.M) {
	runner.ServeIfChild()
	m.Run()
}

const standsStill = "def drive(car, track):\n    return (0, 0)"

func save(student bottest.Member, source string) bottest.View {
	return student.Submit(student.Type("/driver edit"), source)
}

func upload(student bottest.Member, source string) bottest.View {
	return student.Type("/driver upload", bot.File{Name: "driver.py", Data: []byte(source)})
}

func enter(student bottest.Member, source string) bottest.View {
	return student.Press(save(student, source), "Enter the league")
}

func savedProgram(student bottest.Member) string {
	return student.Type("/driver edit").Modal.Fields[0].Value
}

func newRoom(t *testing.T) *bottest.Room {
	t.Helper()
	t.Parallel()
	room := bottest.New(t, bottest.Options{Students: 5})
	// The league has the same tracks in every run.
	_, err := room.DB().ExecContext(t.Context(), `INSERT INTO driver_leagues VALUES ($1, 1000)`, bottest.Server)
	if err != nil {
		t.Fatal(err)
	}
	return room
}
