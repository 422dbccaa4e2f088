package racecmd

import (
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

// driverName returns the name of a kind of driver, such as "Look-ahead".
func driverName(driver race.Driver) string { return words.Capitalised(string(driver)) }

// opponentName returns the emoji and the name of the opponent in car i.
func opponentName(r race.Race, i int) string {
	return races.LiveryOf(i).Emoji + " " + driverName(r.Cars[i].Driver)
}
