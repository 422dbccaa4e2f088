package racecmd_test

import (
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/games/race/racetest"
)

func TestANewRaceAsksBeforeItReplacesARaceWithAMove(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	student.Type("/race")
	student.Type("/race vehicle:racer").Shows("Turn 1")
	student.Press(student.Type(racetest.OvalRace), "➡️")

	question := student.Type("/race").Shows("unfinished race on the oval track, at turn 2").Offers("Replace", "Keep")
	student.PressAll(question, "Keep", "➡️").IsPublic().Shows("Turn 3", "seed 1")

	name := strings.Repeat("🇳🇱", 32) // too long for a button's id
	const options = "vehicle:buggy track:random level:hard seed:9007199254740991 private:true"
	question = student.Type("/race " + options + " name:" + name).IsPrivate()
	room.Restart()
	student.Press(question, "Replace").IsPrivate().
		Shows("Turn 1", name, "buggy · random · hard · seed 9007199254740991")
}

func TestKeepShowsAPrivateRaceOnlyToItsDriver(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	student.Press(student.Type(racetest.OvalRace+" private:true"), "➡️")
	student.PressAll(student.Type("/race").IsPublic().Lacks("oval"), "Keep", "➡️").IsPrivate().Shows("Turn 3")
	for _, seen := range room.Student(2).Sees() {
		seen.Lacks("Turn")
	}
}

func TestKeepLeadsToARaceThatBeganOnTheWebsite(t *testing.T) {
	student := bottest.New(t, bottest.Options{PublicURL: "https://recess.example"}).Student(1)
	browser, path := student.SignUp("ada", "plum tractor violin moss"), "/servers/"+bottest.Server+"/race"
	browser.Post(path+"/start", "vehicle", "kart", "seed", "1").LeadsTo(path)
	_, game, _ := strings.Cut(browser.Get(path+"/state").Body.String(), `"game":"`)
	game, _, _ = strings.Cut(game, `"`)
	browser.Post(path+"/steer", "game", game, "revision", "0", "arrow", "5").Shows()
	student.PressAll(student.Type("/race"), "Keep", "➡️").Shows("Turn 3", "Velocity (2, 0)")
}
