package gradebookcmd_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/bot/sandbox"
	"recess/class/homework/homeworktest"
)

const (
	day          = 24 * time.Hour
	assignQuiz   = "/assign practice binary 1h count:1 title:Quiz"
	tablePath    = "/servers/" + bottest.Server + "/gradebook"
	goodPassword = "correct horse battery"
)

// playOneOfEach leaves Ada done with half marks, Alan late, Grace started and Edsger missing.
func playOneOfEach(c homeworktest.Class) bottest.View {
	card := c.TA().Type("/assign practice binary 1h count:2 title:Quiz")
	c.Do(c.Ada, card, true, false)
	c.Grace.Press(card, "Start")
	c.RestartAfter(2 * time.Hour)
	c.Do(c.Alan, card, true, true)
	return card
}

func TestShowCountsAndNamesEachStatus(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.TA().Type("/gradebook show").IsPrivate().Shows("No homework has been set")
		playOneOfEach(c)
		const counts = "1 done · 1 started · 1 missing · 1 late"
		c.TA().Type("/gradebook show").IsPrivate().Shows("**Quiz**", "mean 5/10", counts, tablePath)
		c.TA().Type("/gradebook show quiz").Shows(counts, "40-59% ████████████████ 1", "100% 0",
			"**Late:** Alan Turing", "**Started:** Grace Hopper", "**Missing:** Edsger Dijkstra")
		c.TA().Type("/gradebook show section:Lab 2").Shows("0 done · 1 started · 0 missing · 0 late")
		c.TA().Type("/gradebook show Exam").Shows("no assignment “Exam”")
	})
}

func TestTheDeadlinesOwnMomentIsOnTime(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		due := time.Now().Truncate(time.Second).Add(time.Hour)
		card := c.TA().Type(assignQuiz)
		adas, alans := c.Ada.Press(card, "Start"), c.Alan.Press(card, "Start")
		<-time.After(time.Until(due))
		c.Answer(c.Ada, adas, true).Shows("Done")
		<-time.After(time.Millisecond)
		c.Answer(c.Alan, alans, true).Shows("Late")
	})
}

func TestWithNoClassListTheMembersWhoWorkAreTheClass(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		ta, ada := c.TA().InOtherServer(), c.Ada.InOtherServer()
		c.Do(ada, ta.Type(assignQuiz), true).Lacks("class join")
		ta.Type("/assign race 1h")
		ta.Type("/gradebook show").Shows(
			"1 done · 0 started · 0 missing", "0 done · 0 started · 1 missing", "no class list")
		ta.Type("/gradebook excuse Race student1").Shows("<@21> is excused")
		ta.Type("/gradebook export canvas").Shows("not linked", "student1", "class import")
		c.TA().Type("/gradebook show").Shows("No homework")
	})
}

func TestGradesAreOnlyForThoseWhoMaySeeRecords(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		playOneOfEach(c)
		question := c.TA().Type("/gradebook delete Quiz")
		helper := c.Ada.Becomes(sandbox.Student | discordgo.PermissionManageMessages)
		for _, line := range []string{"show", "export", "extend Quiz 1d", "excuse Quiz Ada", "delete Quiz"} {
			helper.Type("/gradebook " + line).Shows("Only TAs")
		}
		if got := helper.Suggestions("/gradebook excuse assignment:Quiz student:A"); len(got) > 0 {
			t.Errorf("a helper is offered %q", got)
		}
		c.TA().Type("/gradebook excuse Quiz Alan")
		log := helper.Type("/mod log").Shows("excused a student").Lacks("Turing", "<@22>")
		if file := string(helper.Press(log, "Download").Files[0].Data); strings.Contains(file, "Turing") {
			t.Errorf("a helper downloads:\n%s", file)
		}
		c.TA().With(sandbox.Student).Press(question, "Delete").Shows("Only TAs")
		browser := helper.SignUp("ada", goodPassword)
		browser.Get(tablePath).Is(http.StatusForbidden).Lacks("Turing")
		browser.Get("/").Lacks("Gradebook")
	})
}

func TestTheWebsiteSortsTheWholeTable(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.Import("Name,SIS User ID\nÉmile <b>Baudot</b>,0412009")
		card := playOneOfEach(c)
		c.Student(5).Press(card, "Start")
		c.TA().Type("/gradebook extend Quiz 1d student:Alan")
		browser := c.TA().SignUp("lecturer", goodPassword)
		browser.Get("/").Shows("Gradebook")
		c.TA().Type("/mod pause")

		var id string
		if err := c.DB().QueryRowContext(c.T.Context(), `SELECT id FROM assignments`).Scan(&id); err != nil {
			t.Fatal(err)
		}
		for query, order := range map[string]string{
			"":                                  "@student5 Ada Alan Edsger Émile Grace",
			"?sort=name&order=descending":       "Grace Émile Edsger Alan Ada @student5",
			"?sort=total&order=descending":      "Alan Ada @student5 Edsger",
			"?sort=section&order=descending":    "Grace Ada Alan Edsger",
			"?sort=" + id + "&order=ascending":  "Edsger Émile @student5 Grace Ada Alan",
			"?sort=" + id + "&order=descending": "Alan Ada @student5 Grace Edsger",
			"?sort=nothing":                     "Ada Alan Edsger",
		} {
			rest := browser.Get(tablePath+query).Shows("extended", "<b>Baudot</b>").Body.String()
			for name := range strings.FieldsSeq(order) {
				var found bool
				if _, rest, found = strings.Cut(rest, name); !found {
					t.Errorf("%q does not have the order %s", query, order)
				}
			}
		}
	})
}
