package racecmd

import (
	"strings"

	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

// driverName returns the name of a kind of driver, such as "Look-ahead".
func driverName(driver race.Driver) string { return words.Capitalised(string(driver)) }

// shortName cuts a driver's name to fit above a score pad, so "Look-ahead" becomes "Look".
func shortName(driver race.Driver) string {
	short, _, _ := strings.Cut(driverName(driver), "-")
	return short
}

// opponentName returns the emoji and the name of the opponent in car i.
func opponentName(r race.Race, i int) string {
	return races.LiveryOf(i).Emoji + " " + driverName(r.Cars[i].Driver)
}

func turnsText(n int) string { return words.Count(n, "turn", "turns") }

func movesText(n int) string { return words.Count(n, "move", "moves") }
