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

const missedAlert = "📭 An earlier alert may not have reached you. Choose where they go with `/pet alerts`, or ask a TA to let me post in a channel for games."

// missedAlertNote is empty unless the owner's last alert was given up.
func missedAlertNote(h pets.Household) string {
	if h.MissedAlert {
		return missedAlert
	}
	return ""
}

func count[N int | pet.Tick | float64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.FormatFloat(float64(n), 'f', -1, 64) + " " + noun
}

// span words the length of some ticks in the largest unit of which it has two, such as "90 minutes".
func span(ticks pet.Tick, tick time.Duration) string {
	seconds := float64(ticks) * tick.Seconds()
	for _, unit := range []struct {
		name    string
		seconds float64
	}{{"day", 86400}, {"hour", 3600}, {"minute", 60}} {
		if n := seconds / unit.seconds; n >= 2 || n == 1 {
			return count(math.Round(n*10)/10, unit.name)
		}
	}
	return count(math.Round(seconds*100)/100, "second")
}

// needs says what a pet calls for, or is empty.
func needs(hungry, bored bool) string {
	var states []string
	if hungry {
		states = append(states, "hungry")
	}
	if bored {
		states = append(states, "bored")
	}
	return strings.Join(states, " and ")
}

func needsAt(p pets.Pet, now pet.Tick) string {
	return needs(p.Hunger(now) >= pet.Needy, p.Boredom(now) >= pet.Needy)
}

// when is a timestamp that Discord counts down to.
func when(clock pets.Clock, tick pet.Tick) string {
	if clock.Paused {
		return "in " + count(tick-clock.Now, "tick") + ", once time moves again"
	}
	return fmt.Sprintf("<t:%d:R>", clock.Unix(tick))
}
