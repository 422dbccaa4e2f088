package privacycmd_test

import (
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
	"recess/games/nonogram/nonogramtest"
	"recess/games/race/racetest"
	"recess/games/race/runner"
	"recess/games/race/script"
)

// A game that adds a table edits this file, and no other test. The tests in schema_test.go then check that the
// game's privacy.Tables covers whatever its play has stored.

func TestMain(m *testing.M) {
	runner.ServeIfChild()
	m.Run()
}

// typedName is in every name that the student types, so that the tests can look for it in the database.
const typedName = "Xyzzy"

// playEachGame leaves a row in every table of every game. It runs once in each of two servers.
// A new game adds a line at the end, such as student.Type("/dice roll"). If the game stores a name that a player
// types, the line must type typedName.
func playEachGame(room *bottest.Room, student bottest.Member) {
	student.Type("/guess")
	playNonograms(student)
	student.PressAll(student.Type(racetest.OvalRace+" name:"+typedName), racetest.OvalLap()...)
	playGarden(student)
	playTournament(room, student)
	student.Type("/pet adopt tiger " + typedName)
	student.Press(student.Type("/practice binary"), "A")
	playHomework(room, student)
	student.Press(room.TA().Beside(student).Type("/live quiz binary"), "A")
	playDrivers(student)
}

// playDrivers leaves an entry, and a submission that has failed.
func playDrivers(student bottest.Member) {
	for _, source := range []string{script.Starter, "fail()"} {
		student.Submit(student.Type("/driver edit"), source)
		student.Type("/driver submit")
	}
}

func playHomework(room *bottest.Room, student bottest.Member) {
	ta := room.TA().Beside(student)
	card := ta.Type("/assign practice binary 400d title:Quiz")
	student.Press(student.Press(card, "Start"), "A")
	student.Press(card, "Remind me")
	ta.Type("/gradebook extend Quiz 1d student:555001").Shows("now due")
}

// nonUserIDColumns lists the columns whose names end in _id, but that hold no user's id.
func nonUserIDColumns() []string {
	return []string{
		"assignment_id", "channel_id", "guild_id", "log_channel_id", "message_id", "parent_channel_id", "role_id",
		"round_id", "shard_id", "subject_id", "tournament_id",
	}
}

func playNonograms(student bottest.Member) {
	student.Type("/nonogram daily")
	puzzle := "title " + typedName + "\nby " + typedName + "\n" + oneCellPuzzle
	student.Type("/nonogram import", bot.File{Name: "dot.non", Data: []byte(puzzle)})
}

// shareNonograms posts a drawing in the games channel of each server.
func shareNonograms(browser *bottest.Browser) {
	for server, channel := range map[string]string{bottest.Server: "301", bottest.OtherServer: "303"} {
		browser.Post("/servers/"+server+"/nonogram/draw/share",
			"picture", nonogramtest.Drawing, "title", typedName, "channel", channel).Shows("Shared")
	}
}

const oneCellPuzzle = "width 1\nheight 1\nrows\n1\ncolumns\n1"

func playGarden(student bottest.Member) {
	for _, line := range []string{
		"new " + typedName + " 9 9",
		"custom " + typedName + " 1 1",
		"tree " + typedName + " 1 1 true true",
		"remove 1",
		"add shed",
		"rename 3 " + typedName,
	} {
		student.Type("/garden " + line).Shows(typedName)
	}
}

func playTournament(room *bottest.Room, student bottest.Member) {
	lobby := student.Type("/tournament create " + typedName)
	student.Press(lobby, "Join")
	room.TA().Submit(room.TA().Press(lobby, "Add names"), "Ada")
	room.Student(2).Called("Ada").Press(lobby, "Join").Shows("waiting")
	room.TA().Press(lobby, "Start")
}

// playClassList leaves a link, a claim and an open preview, in the student's server.
func playClassList(room *bottest.Room, student bottest.Member) {
	ta, rival := room.TA().Beside(student), room.Student(2).Beside(student)
	list := bot.File{Name: "class.csv", Data: []byte("Name,ID\nGrace Hopper,555001")}
	ta.Press(ta.Type("/class import", list), "Save")
	for _, member := range []bottest.Member{student, rival} {
		member.Submit(member.Type("/class join"), "555001")
	}
	ta.Type("/class import", list)
}

// playEverything fills the games' tables, and the tables of accounts and moderation, in both servers.
func playEverything(room *bottest.Room) {
	browser := room.Student(1).SignUp("ada", "correct horse battery")
	for _, student := range []bottest.Member{room.Student(1), room.Student(1).InOtherServer()} {
		student.Type("/account")
		playClassList(room, student)
		playEachGame(room, student)
		// A rate limit keeps the pet's alert in its table.
		room.Fail(bottest.OpenDM, bottest.Fault{Err: &bot.APIError{Status: 429, RetryAfter: time.Hour}})
	}
	shareNonograms(browser)
	room.Student(2).Type("/guess")
	<-time.After(42 * time.Second) // until the tigers are hungry
	for _, ta := range []bottest.Member{room.TA(), room.TA().InOtherServer()} {
		ta.Type("/mod channel allow #games")
		ta.Type("/mod mute @student1 365d")
		ta.Type("/mod pause")
	}
}
