package bottest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"strconv"
	"testing"
	"testing/synctest"
)

const (
	// Origin is the website's address in a WebClass, unless the options give another.
	Origin = "https://recess.example"
	// Password is Ada's password. It is strong enough for any other account too.
	Password = "correct horse battery"
)

// WebClass is a Room with a website, to which Student 1 is logged in as Ada.
type WebClass struct {
	*Room
	T testing.TB
	// Ada is Student 1 in Discord, and Web is her browser.
	Ada Member
	Web *Browser
}

// NewWebClass starts the bot with a website, and signs Ada up.
func NewWebClass(t testing.TB, options Options) WebClass {
	t.Helper()
	options.PublicURL = cmp.Or(options.PublicURL, Origin)
	room := New(t, options)
	ada := room.Student(1)
	return WebClass{Room: room, T: t, Ada: ada, Web: ada.SignUp("Ada", Password)}
}

// RunWebClass runs a test in a new WebClass, in parallel with other tests and on synctest's clock.
func RunWebClass(t *testing.T, options Options, test func(c WebClass)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(NewWebClass(t, options)) })
}

// LinkIn returns the path of the website to which a message in Discord leads.
func (c WebClass) LinkIn(view View) string {
	c.T.Helper()
	text := view.Shows("](" + Origin).Text()
	return regexp.MustCompile(`\]\(` + Origin + `(\S+)\)`).FindStringSubmatch(text)[1]
}

// IDIn returns the id at the end of a message's link, such as a pet's or a garden's.
func (c WebClass) IDIn(view View) string {
	c.T.Helper()
	return regexp.MustCompile(`\d+$`).FindString(c.LinkIn(view))
}

// Exec runs a statement on the bot's database, for a test that must break it.
func (c WebClass) Exec(statement string) {
	c.T.Helper()
	if _, err := c.DB().ExecContext(c.T.Context(), statement); err != nil {
		c.T.Fatal(err)
	}
}

// CheckApology fails the test unless a page is an apology, and its cause was logged.
func (c WebClass) CheckApology(page Page) {
	c.T.Helper()
	page.Is(http.StatusInternalServerError, "Sorry")
	if c.TakeProblems() == "" {
		c.T.Error("the failure was not logged")
	}
}

// GameState is the part of a race's or a nonogram's JSON that tests read.
type GameState struct {
	Game            string
	Revision, Round int
	Turns           int
	Over, Solved    bool
	Velocity        struct{ X, Y int }
	Marks, Hint     string
	HintCells       []int
}

// Form returns the fields of a move that is made in this state, followed by more fields.
func (g GameState) Form(more ...string) []string {
	fields := []string{"game", g.Game, "revision", strconv.Itoa(g.Revision), "round", strconv.Itoa(g.Round)}
	return append(fields, more...)
}

// StateIn decodes the answer to a move.
func (c WebClass) StateIn(page Page) (state GameState) {
	c.T.Helper()
	if err := json.Unmarshal(page.Shows().Body.Bytes(), &state); err != nil {
		c.T.Fatal(err)
	}
	return state
}

// State returns the state of Ada's game at a path.
func (c WebClass) State(path string) GameState {
	c.T.Helper()
	return c.StateIn(c.Web.Get(path + "/state"))
}
