package web_test

import (
	"recess/bot/bottest"
	"recess/games/nonogram/nonogramtest"
	"recess/games/race/racetest"
)

// The tests of the login and the guard use these on most lines.
const (
	origin       = bottest.Origin
	password     = bottest.Password
	racePath     = racetest.Path
	nonogramPath = nonogramtest.Path
)

func logIn(b *bottest.Browser, username, password string) bottest.Page {
	return b.Post("/login", "username", username, "password", password)
}
