package racecmd

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/race"
	"recess/internal/play/races"
)

const rules = "Drive one lap, starting to the right. Your car keeps its velocity, and an arrow changes that by just 1, so brake early.\n" +
	"The rings show where the arrows land. A crash stops you, and you miss two turns."

// turnCard has all that is needed to race without the picture.
func turnCard(track *race.Track, e races.Entry, options [race.Arrows]race.Option) *discordgo.MessageEmbed {
	r, car := *e.Race, e.Race.Player()
	var intro string
	if r.Turns == 0 {
		intro = rules
	}
	state := joined("\n",
		fmt.Sprintf("Position %v · Velocity %v", car.At, car.Velocity),
		wayText(track, car.State),
		roomText(track, car.At),
		arrowList("Safe", options, race.Option.IsSafe, "none"),
		arrowList("Crash", options, func(o race.Option) bool { return o.Crash != nil && o.Exceeds == race.NoLimit }, ""),
		limitsText(car.Vehicle, options),
	)
	// On a phone the top scrolls out of sight, so the news comes last.
	return card(fmt.Sprint("Turn ", r.Turns+1), intro, standings(track, e), state, joined("\n", crashText(r), warnings(r)))
}

// arrowList is empty if no arrow matches, unless there is a word for none.
func arrowList(label string, options [race.Arrows]race.Option, matches func(race.Option) bool, none string) string {
	var emoji []string
	for arrow := range race.Arrows {
		if matches(options[arrow]) {
			emoji = append(emoji, keyOf(arrow).emoji)
		}
	}
	if list := cmp.Or(strings.Join(emoji, " "), none); list != "" {
		return label + ": " + list
	}
	return ""
}

// limitsText says why some buttons are off.
func limitsText(v race.Vehicle, options [race.Arrows]race.Option) string {
	var reasons [race.GripLimit + 1]string
	for _, option := range options {
		switch option.Exceeds {
		case race.TopSpeedLimit:
			reasons[option.Exceeds] = fmt.Sprintf("You are at top speed, %d.", v.TopSpeed)
		case race.BrakesLimit:
			reasons[option.Exceeds] = fmt.Sprintf("Above speed %d, the %s can't brake and steer at once.", v.Brakes, v.Name)
		case race.GripLimit:
			reasons[option.Exceeds] = fmt.Sprintf("Gravel slows the %s to speed %d.", v.Name, v.Grip)
		}
	}
	return joined(" ", reasons[:]...)
}

func wayText(track *race.Track, s race.State) string {
	ahead := track.Ahead(s)
	way, goal := ahead.At.Sub(s.At), "The track leads to"
	if ahead.Finished() {
		goal = "The finish is at"
	}
	return fmt.Sprintf("%s %v: %s", goal, ahead.At, joined(", ", distance(way.X, "right", "left"), distance(way.Y, "down", "up")))
}

func distance(n int, positive, negative string) string {
	switch {
	case n > 0:
		return fmt.Sprint(n, " ", positive)
	case n < 0:
		return fmt.Sprint(-n, " ", negative)
	}
	return ""
}

func roomText(track *race.Track, at race.Point) string {
	return fmt.Sprintf("Room: %d left, %d right, %d up, %d down",
		track.Room(at, race.Left), track.Room(at, race.Right), track.Room(at, race.Up), track.Room(at, race.Down))
}

// crashText tells of a crash on the player's latest press.
func crashText(r race.Race) string {
	crash, crashed := r.Player().LastCrash()
	if !crashed || crash.Turn+race.MissedTurns < r.Player().Turns() {
		return ""
	}
	obstacle := "the wall"
	if crash.Car != nil {
		obstacle = opponentName(r, *crash.Car)
	}
	return fmt.Sprintf("💥 **Crash!** On turn %d you hit %s at %v. You stopped, and missed two turns.", crash.Turn, obstacle, crash.Hit)
}

func warnings(r race.Race) string {
	const notice = 10
	var wrongWay, late string
	if r.Player().Laps < 0 {
		wrongWay = "⚠️ You reversed over the line. Crossing it again only starts your lap."
	}
	if r.Turns >= race.TurnLimit-notice {
		late = fmt.Sprintf("⏳ The race ends after turn %d.", race.TurnLimit)
	}
	return joined("\n", wrongWay, late)
}

func playerName(e races.Entry) string { return "**" + bot.Escape(e.Name) + "**" }
