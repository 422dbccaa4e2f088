package web_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"testing"
	"testing/synctest"

	"recess/bot/bottest"
)

const (
	origin   = "https://recess.example"
	password = "correct horse battery"

	racePath     = "/servers/100/race"
	nonogramPath = "/servers/100/nonogram"
)

// class is a room in which Student 1 is logged in as Ada.
type class struct {
	*bottest.Room
	t   testing.TB
	ada bottest.Member
	web *bottest.Browser
}

// inClass runs a test on synctest's clock.
func inClass(t *testing.T, options bottest.Options, run func(c class)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		options.PublicURL = cmp.Or(options.PublicURL, origin)
		room := bottest.New(t, options)
		run(class{Room: room, t: t, ada: room.Student(1), web: room.Student(1).SignUp("Ada", password)})
	})
}

func logIn(b *bottest.Browser, username, password string) bottest.Page {
	return b.Post("/login", "username", username, "password", password)
}

// game is the part of a race's or a nonogram's state that the tests read.
type game struct {
	Game            string
	Revision, Round int
	Turns           int
	Over, Solved    bool
	Velocity        struct{ X, Y int }
	Marks, Hint     string
	HintCells       []int
}

func (c class) gameIn(page bottest.Page) (g game) {
	c.t.Helper()
	if err := json.Unmarshal(page.Shows().Body.Bytes(), &g); err != nil {
		c.t.Fatal(err)
	}
	return g
}

func (c class) state(path string) game {
	c.t.Helper()
	return c.gameIn(c.web.Get(path + "/state"))
}

// with makes the fields of a move on the game as it was.
func (g game) with(fields ...string) []string {
	return append([]string{"game", g.Game, "revision", fmt.Sprint(g.Revision), "round", fmt.Sprint(g.Round)}, fields...)
}

// linkIn returns the path to which a message in Discord leads.
func (c class) linkIn(view bottest.View) string {
	c.t.Helper()
	return regexp.MustCompile(`\]\(` + origin + `(\S+)\)`).FindStringSubmatch(view.Shows("](" + origin).Text())[1]
}

// idIn returns the id of the pet or the garden in a message.
func (c class) idIn(view bottest.View) string {
	c.t.Helper()
	return regexp.MustCompile(`\d+$`).FindString(c.linkIn(view))
}
