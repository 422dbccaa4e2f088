package racecmd_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/games/race/racetest"
)

func TestTheGarageComparesTheVehiclesOnTheChosenTrack(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	garage := student.Type("/race seed:4").
		Shows("Garage", "**Student 1**", "oval · normal · seed 4").Offers("Racer", "Kart", "Buggy", "Edit name", "Quit")
	const want = "" +
		"           Racer   Kart  Buggy\n" +
		"Top speed      5      3      4\n" +
		"Brakes         2      3      1\n" +
		"Grip           1      2      4\n" +
		"Best lap      23     26     25"
	if garage.Code() != want {
		t.Errorf("got\n%s", garage.Code())
	}

	// Every choice is made on the first message, as happens when choices come faster than the redraws.
	student.Select(garage, "Track", "quarry").Shows("Best lap      27     26     24")
	levels := student.Select(garage, "Level", "hard").Rows[1][0].(discordgo.SelectMenu).Options
	if !levels[2].Default || levels[1].Default {
		t.Errorf("the menu is %+v", levels)
	}
	student.Submit(student.Press(garage, "Edit name"), "  Ada ").Shows("**Ada**")
	room.Restart()
	start := student.Press(garage, "Buggy").
		Shows("Turn 1", "**Ada**, buggy", "Search", "buggy · quarry · hard · seed 4")

	student.Press(start, "➡️")
	student.Press(garage, "Kart").Shows("Turn 2", "buggy · quarry")
	student.Select(garage, "Track", "oval").Shows("Turn 2", "buggy · quarry")
}

func TestNewTrackPicksAnotherSeedUntilTheRaceStarts(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	garage := student.Type("/race track:random seed:9007199254740991").Shows("seed 9007199254740991")
	seed := findNumbers(t, student.Press(garage, "New track").Lacks("9007199254740991"), `seed (\d+)`)[0]
	student.Press(garage, "Kart")
	student.Press(garage, "New track").Shows("Turn 1", fmt.Sprint("seed ", seed))
}

func TestTheGarageReopensAfterARaceAndCloses(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	end := driveOval(student, 26)
	garage := student.Press(end, "Garage").Shows("Garage", "oval · easy · seed 1")
	student.Press(end, "Explain").Shows("Garage").IsPublic()
	room.Student(2).Press(garage, "Edit name").IsPrivate().Shows("This game is <@21>'s")
	student.Press(garage, "Quit").Shows("You left the garage").Offers()
	student.Press(garage, "Edit name").IsPrivate().Shows("has closed")
}

func TestANameStaysTextAndABadNameLosesNothing(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	race := student.Type(racetest.OvalRace + " name:**@everyone** <@5> 李🏁").Shows(`**\*\*\@everyone\*\* \<\@5\> 李🏁**`)
	student.Type("/race name:" + strings.Repeat("a", 33)).IsPrivate().Shows("at most 32 characters")
	student.Press(race, "➡️").Shows("Turn 2")

	longest := strings.Repeat("🇳🇱", 32)
	garage := replaceRace(student, "/race name:"+longest)
	student.Submit(student.Press(garage, "Edit name"), "\u200b").IsPrivate().Shows("visible character")
	student.Press(garage, "Kart").Shows(longest)
}
