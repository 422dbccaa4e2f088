package racecmd

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

// raceRules are shown on the first turn.
const raceRules = "Drive one lap, starting to the right. " +
	"Your car keeps its velocity, and an arrow changes that by just 1, so brake early.\n" +
	"✓ and a ring mark an arrow that is safe for this one move. A crash stops you, and you miss two turns."

// turnCard shows a race that is under way. Its text has all that is needed to race without the picture.
func turnCard(
	track *race.Track, r race.Race, options [race.Arrows]race.Option, standings string,
) *discordgo.MessageEmbed {
	car := r.Player()
	var intro string
	if r.Turns == 0 {
		intro = raceRules
	}
	state := words.Join("\n",
		fmt.Sprintf("Position %v · Velocity %v", car.At, car.Velocity),
		directionText(track, car.State),
		clearRoadText(track, car.At),
		cmp.Or(arrowList("Safe", options, race.Safe), "Safe: none"),
		arrowList("Crash", options, race.Crashes),
		races.LimitsText(car.Vehicle, options),
	)
	// On a phone the top of the card scrolls out of sight, so the news comes last.
	news := words.Join("\n", crashText(r), races.Warnings(r))
	return bot.Card(fmt.Sprint("Turn ", r.Turns+1), intro, standings, state, news)
}

// arrowList lists the arrows that lead to an outcome, after a label. It is empty if there are none.
func arrowList(label string, options [race.Arrows]race.Option, outcome race.Outcome) string {
	var emoji []string
	for arrow := range race.Arrows {
		if options[arrow].Outcome() == outcome {
			emoji = append(emoji, padKeyFor(arrow).emoji)
		}
	}
	if len(emoji) == 0 {
		return ""
	}
	return label + ": " + strings.Join(emoji, " ")
}

// directionText says where the track leads from a car, and how far away that point is.
func directionText(track *race.Track, s race.State) string {
	ahead := track.Ahead(s)
	offset, goal := ahead.At.Sub(s.At), "The track leads to"
	if ahead.Finished() {
		goal = "The finish is at"
	}
	return fmt.Sprintf("%s %v: %s", goal, ahead.At, offset.InWords(", "))
}

// clearRoadText says how much room there is from a point in each direction.
func clearRoadText(track *race.Track, at race.Point) string {
	return fmt.Sprintf("Clear road: %d left, %d right, %d up, %d down",
		track.Room(at, race.Left), track.Room(at, race.Right), track.Room(at, race.Up), track.Room(at, race.Down))
}

// crashText describes the crash that the player's latest press led to. It is empty if there was no crash.
func crashText(r race.Race) string {
	crash, crashed := r.Player().LastCrash()
	if !crashed || crash.Turn+race.MissedTurns < r.Player().Turns() {
		return ""
	}
	obstacle := "the wall"
	if crash.Car != nil {
		obstacle = opponentName(r, *crash.Car)
	}
	text := fmt.Sprintf("💥 **Crash!** On turn %d you hit %s at %v.", crash.Turn, obstacle, crash.Hit)
	if missed := r.Turns - crash.Turn; missed > 0 {
		text += " You stopped, and missed " + races.TurnsText(missed) + "."
	}
	return text
}
