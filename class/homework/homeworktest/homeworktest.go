// Package homeworktest sets up a class and does its homework, for tests.
package homeworktest

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"regexp"
	"testing"
	"testing/cryptotest"
	"testing/synctest"

	"recess/bot"
	"recess/bot/bottest"
	"recess/internal/quiz"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

// ClassList is a gradebook from Canvas. The nth student's ID is 041200n, and Grace alone is in Lab 2.
const ClassList = `Student,ID,SIS User ID,SIS Login ID,Section
"King, Ada",71,0412001,ak@uni.example,Lab 1
"Turing, Alan",72,0412002,at@uni.example,Lab 1
"Hopper, Grace",73,0412003,gh@uni.example,Lab 2
"Dijkstra, Edsger",74,0412004,ed@uni.example,Lab 1
`

// Class is a room with ClassList, in the zone of New York. Ada, Alan and Grace are linked, and Edsger is not.
type Class struct {
	*bottest.Room
	T                        *testing.T
	Ada, Alan, Grace, Edsger bottest.Member
}

// Run runs a test in a Class, on the clock of testing/synctest. That starts on Friday 31 December 1999 at 19:00 there.
func Run(t *testing.T, test func(c Class)) {
	t.Helper()
	// The database comes first, because on PostgreSQL its name must be truly random.
	options := bottest.Options{Students: 5, PublicURL: "https://recess.example", Database: storetest.URL(t)}
	cryptotest.SetGlobalRandom(t, 1) // so that each assignment's secret, and each version, is the same in every run
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, options)
		c := Class{
			Room: room, T: t,
			Ada: room.Student(1), Alan: room.Student(2), Grace: room.Student(3), Edsger: room.Student(4),
		}
		c.Import(ClassList)
		room.TA().Type("/class timezone America/New_York").Shows("now")
		for n := 1; n <= 3; n++ {
			c.Link(n)
		}
		test(c)
	})
}

// Import saves a class list.
func (c Class) Import(list string) bottest.View {
	c.T.Helper()
	return c.TA().Press(c.TA().Type("/class import", bot.File{Name: "class.csv", Data: []byte(list)}), "Save")
}

// Link makes the nth student link to their place on ClassList.
func (c Class) Link(n int) {
	c.T.Helper()
	c.Student(n).Submit(c.Student(n).Type("/class join"), fmt.Sprint("041200", n)).Shows("now linked")
}

// StateOf reads a member's stored state in the assignment that was set last, which no student could do.
func StateOf[State any](c Class, member bottest.Member) (state State) {
	c.T.Helper()
	err := c.DB().QueryRowContext(c.T.Context(), `
		SELECT state FROM homework w JOIN assignments a ON a.id = w.assignment_id
		WHERE user_id = $1 ORDER BY a.set_at DESC, length(a.id) DESC, a.id DESC LIMIT 1`,
		member.ID()).Scan(store.AsJSON(&state))
	if err != nil {
		c.T.Fatal(err)
	}
	return state
}

// Question returns the practice question that a member has in hand.
func (c Class) Question(member bottest.Member) quiz.Question {
	c.T.Helper()
	return StateOf[struct{ Question quiz.Question }](c, member).Question
}

// Answer answers the practice question in view and those after it, each rightly or wrongly.
func (c Class) Answer(member bottest.Member, view bottest.View, isRight ...bool) bottest.View {
	c.T.Helper()
	for i, right := range isRight {
		if i > 0 {
			view = member.Press(view, "Next")
		}
		question := c.Question(member)
		choice := question.Answer
		if !right {
			choice = (choice + 1) % len(question.Options)
		}
		view = member.Press(view, quiz.Letter(choice))
	}
	return view
}

// Do starts the practice on a card, and answers it.
func (c Class) Do(member bottest.Member, card bottest.View, isRight ...bool) bottest.View {
	c.T.Helper()
	return c.Answer(member, member.Press(card, "Start"), isRight...)
}

// Table reads the CSV file that a reply has.
func (c Class) Table(reply bottest.View) [][]string {
	c.T.Helper()
	if len(reply.Files) == 0 {
		c.T.Fatalf("want a file on:\n%s", reply.Text())
	}
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(reply.Files[0].Data, []byte("\ufeff")))).ReadAll()
	if err != nil {
		c.T.Fatal(err)
	}
	return rows
}

// Website is a member's browser, and the path of the game's page for one assignment.
type Website struct {
	*bottest.Browser
	Path string
}

// StartOnWebsite signs a member up, follows the link on an assignment's card, and presses Start.
func (c Class) StartOnWebsite(member bottest.Member, card bottest.View) Website {
	c.T.Helper()
	browser := member.SignUp("student"+member.ID(), bottest.Password)
	started := browser.Post(c.LinkIn(card)).Is(http.StatusSeeOther)
	return Website{Browser: browser, Path: started.Header().Get("Location")}
}

// LinkIn returns the path of the website to which a message leads.
func (c Class) LinkIn(view bottest.View) string {
	c.T.Helper()
	return bottest.WebClass{T: c.T}.LinkIn(view)
}

// Shown returns the fields that the page's forms would send now, followed by more fields.
func (w Website) Shown(more ...string) []string {
	hidden := regexp.MustCompile(`name="(game)" value="(\w+)">\s*<input type="hidden" name="(revision)" value="(\d+)"`)
	return append(hidden.FindStringSubmatch(w.Get(w.Path).Shows().Body.String())[1:], more...)
}

// Press posts one of the page's forms, and returns the page that it leads to.
func (w Website) Press(action string, fields ...string) bottest.Page {
	return w.Follow(w.Post(w.Path+"/"+action, w.Shown(fields...)...))
}
