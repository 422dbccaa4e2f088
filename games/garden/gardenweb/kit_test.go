package gardenweb_test

import (
	"encoding/json"
	"html"
	"regexp"
	"strconv"
	"testing"

	"recess/bot/bottest"
)

// state is the part of the editor's JSON that tests read.
type state struct {
	Game, Summary string
	Revision      int
	Items         []item
	Figures       map[string]json.RawMessage
	IsFrozen      bool
}

type item struct {
	Number                         int
	X, Y, Across, Down, Height     float64
	Name, Figure, Shadows, Verdict string
	Light                          map[string]struct{ Hours, Kind string }
}

// editor stands in for the script of one open page.
type editor struct {
	state
	t     testing.TB
	web   *bottest.Browser
	path  string
	page  string
	count int
}

// openEditor opens a garden's page. Each page of a test needs a number of its own.
func openEditor(t testing.TB, web *bottest.Browser, path string, page int) *editor {
	t.Helper()
	e := &editor{t: t, web: web, path: path, page: strconv.Itoa(page)}
	attribute := regexp.MustCompile(`data-state="(.*?)"`).FindStringSubmatch(web.Get(path).Shows().Body.String())
	e.state = decode[state](t, html.UnescapeString(attribute[1]))
	return e
}

// openYard starts Ada's garden of 12 by 8 m in Discord, runs subcommands in it, and follows its link.
func openYard(c bottest.WebClass, lines ...string) *editor {
	c.T.Helper()
	path := c.LinkIn(c.Ada.Type("/garden new Yard 12 8"))
	for _, line := range lines {
		c.Ada.Type("/garden " + line).Shows("🌳")
	}
	return openEditor(c.T, c.Web, path, 1)
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

// form returns the fields of the page's next edit.
func (e *editor) form(action string, fields ...string) []string {
	e.count++
	return append(fields, "action", action, "game", e.Game, "revision", strconv.Itoa(e.Revision),
		"page", e.page, "count", strconv.Itoa(e.count))
}

func (e *editor) post(action string, fields ...string) bottest.Page {
	return e.web.Post(e.path+"/edit", e.form(action, fields...)...)
}

// send posts a form that must not be refused, takes the state from the answer, and reports whether it was stale.
func (e *editor) send(form []string) (isStale bool) {
	e.t.Helper()
	answer := e.web.Post(e.path+"/edit", form...).Shows()
	e.state = decode[state](e.t, answer.Body.String())
	return answer.Header().Get("Recess-Stale") != ""
}

// sendTwice repeats an edit, as a page does if the answer is lost.
func (e *editor) sendTwice(form []string) {
	e.t.Helper()
	for range 2 {
		if e.send(form) {
			e.t.Fatalf("%v was called stale", form)
		}
	}
}

func (e *editor) edit(action string, fields ...string) *editor {
	e.t.Helper()
	if e.send(e.form(action, fields...)) {
		e.t.Fatalf("%s was stale", action)
	}
	return e
}

func (e *editor) askForNews() bottest.Page {
	return e.web.Get(e.path + "/state?game=" + e.Game + "&revision=" + strconv.Itoa(e.Revision))
}
