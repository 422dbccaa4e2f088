package petcmd

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"recess/games/pet"
	"recess/games/pet/pets"
)

const missedAlertText = "📭 An earlier alert may not have reached you. " +
	"Choose where they go with `/pet alerts`, or ask a TA to let me post in a channel for games."

// missedAlertNote warns an owner whose last alert could not be delivered. For any other owner it is empty.
func missedAlertNote(h pets.Household) string {
	if h.MissedAlert {
		return missedAlertText
	}
	return ""
}

// countText writes a number and its noun, such as "1 tick" or "1.5 seconds".
func countText[N int | pet.Tick | float64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.FormatFloat(float64(n), 'f', -1, 64) + " " + noun
}

// durationText says how long some ticks last. It uses the largest unit that fits exactly once or at least twice,
// so it gives "1 hour" and "2.5 hours", but "90 minutes".
func durationText(ticks pet.Tick, tickLength time.Duration) string {
	units := []struct {
		name    string
		seconds float64
	}{{"day", 86400}, {"hour", 3600}, {"minute", 60}}

	seconds := float64(ticks) * tickLength.Seconds()
	for _, unit := range units {
		if n := seconds / unit.seconds; n >= 2 || n == 1 {
			return countText(math.Round(n*10)/10, unit.name)
		}
	}
	return countText(math.Round(seconds*100)/100, "second")
}

// needsText returns "hungry", "bored", "hungry and bored", or an empty string.
func needsText(hungry, bored bool) string {
	var states []string
	if hungry {
		states = append(states, "hungry")
	}
	if bored {
		states = append(states, "bored")
	}
	return strings.Join(states, " and ")
}

// currentNeeds is needsText for a pet at the present tick.
func currentNeeds(p pets.Pet, now pet.Tick) string {
	return needsText(p.Hunger(now) >= pet.Needy, p.Boredom(now) >= pet.Needy)
}

// timeUntil says when a future tick comes, as a timestamp that Discord counts down to.
// While the clock is stopped no time can be given, so it counts ticks instead.
func timeUntil(clock pets.Clock, tick pet.Tick) string {
	if clock.Paused {
		return "in " + countText(tick-clock.Now, "tick") + ", once time moves again"
	}
	return fmt.Sprintf("<t:%d:R>", clock.Unix(tick))
}
