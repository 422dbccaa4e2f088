package app_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"recess/bot"
	"recess/bot/bottest"
	"recess/games/bracket/tournamentweb"
	"recess/games/nonogram/nonogramweb"
	"recess/games/race/racetest"
	"recess/games/race/raceweb"
	"recess/web"
)

// unstorableTexts are texts that PostgreSQL refuses. A refused query is logged, and that fails a room's test.
func unstorableTexts() []string { return []string{"a\x00b", "a\xffb"} }

func TestTextThatPostgresRefusesReachesNoQueryFromDiscord(t *testing.T) {
	for _, bad := range unstorableTexts() {
		room := bottest.New(t, bottest.Options{})
		ta := room.TA().Called(bad)
		ta.Type("/pet adopt cat Tom")
		ta.Type("/garden new Yard 9 9")
		ta.Type("/garden add shed")
		lobby := ta.Type("/tournament create Cup")
		ta.Press(lobby, "Join")
		ta.Submit(ta.Press(lobby, "Add names"), bad)
		ta.Type("/tournament create Listed", bot.File{Name: bad + ".csv", Data: []byte("Ada\n" + bad)})
		puzzle := "title " + bad + "\nwidth 1\nheight 1\nrows\n1\ncolumns\n1"
		ta.Type("/nonogram import", bot.File{Name: bad + ".non", Data: []byte(puzzle)})
		ta.Submit(ta.Type("/mod reset-term"), bad)
		for _, line := range []string{
			"/pet adopt cat ?", "/pet status ?", "/pet rename Tom ?", "/pet release ?", "/race", "/race name:?",
			"/garden new ? 9 9", "/garden show ?", "/garden add ?", "/garden custom ? 1 1",
			"/garden rename 1 ?", "/garden remove ?", "/garden delete ?",
			"/tournament create ?", "/tournament show ?", "/tournament report ? Cup",
			"/tournament seed ? 1 Cup", "/tournament cancel ?",
			"/mod mute @student1 duration:1h reason:?", "/mod pause reason:?",
		} {
			ta.Type(strings.ReplaceAll(line, "?", bad))
		}
		ta.Type("/privacy export")
		if pets, bans := room.Rows("pets"), room.Rows("mod_log"); pets != 1 || bans != 2 {
			t.Errorf("%q: %d pets and %d bans, want the name refused and the reasons cleaned", bad, pets, bans)
		}
	}
}

func TestTextThatPostgresRefusesReachesNoQueryFromTheWebsite(t *testing.T) {
	const password = "correct horse battery"
	room := bottest.New(t, bottest.Options{PublicURL: "https://recess.example"})
	browser, server := room.Student(1).SignUp("ada", password), web.ServerPath(bottest.Server)
	room.Student(1).Type(racetest.OvalRace)
	for _, bad := range unstorableTexts() {
		id := url.PathEscape(bad)
		for _, path := range []string{
			raceweb.Path(id), tournamentweb.Path(id, "1"),
			tournamentweb.Path(bottest.Server, id), server + "/gardens/" + id,
		} {
			browser.Get(path).Is(http.StatusNotFound)
		}
		browser.Get(web.AccountPath(id))
		browser.Post(server + "/pets/" + id + "/feed")
		browser.Post(raceweb.Path(bottest.Server)+"/quit", "game", bad, "revision", "0")
		for _, field := range []string{"name", "track", "level", "vehicle", "seed"} {
			browser.Post(raceweb.Path(bottest.Server)+"/start",
				"name", "Ada", "track", "oval", "vehicle", "kart", field, bad)
		}
		browser.Post(nonogramweb.Path(bottest.Server)+"/start", "size", bad, "seed", bad)
		room.Browser().Post(room.Student(2).AccountLink(), "username", bad, "password", password)
		room.Student(2).SignUp("bo", password+bad)
		room.Browser().Post("/login", "username", bad, "password", bad)
		if room.Rows("accounts") != 2 {
			t.Errorf("%q: %d accounts", bad, room.Rows("accounts"))
		}
	}
}
