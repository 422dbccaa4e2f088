package homeworkweb_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/class/homework/homeworktest"
	"recess/class/taskweb"
)

func TestEveryKindOfHomeworkIsStartedAndShown(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		ada := c.Ada.SignUp("ada", bottest.Password)
		for _, kind := range []string{"practice loops", "nonogram", "race", "driver", "garden"} {
			title := "<i>" + kind
			card := c.TA().Type("/assign " + kind + " due:3d title:" + title)
			path := c.LinkIn(card)
			before := c.Rows("homework")
			ada.Get(path).Shows(title, "Start", "10 points").Lacks(title)
			ada.Get(path + "/" + strings.Fields(kind)[0]).LeadsTo(path)
			if c.Rows("homework") != before {
				t.Errorf("%s: a look has started the work", kind)
			}
			ada.Follow(ada.Post(path)).Shows(title, "Homework · due").Lacks(title)
			ada.Follow(ada.Get(path)).Shows(title)
		}
		ada.Get(taskweb.ListPath(bottest.Server)).Shows("Open", "Continue").Lacks(">Start<", "<i>")
	})
}

func TestTheListHasEachAssignmentsStanding(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.Do(c.Ada, c.TA().Type("/assign practice loops 1h count:1 title:Loops"), true)
		c.TA().Type("/assign garden 1h")
		c.TA().Type("/assign race 3d")
		c.TA().Type("/assign nonogram 3d section:Lab 2")
		time.Sleep(2 * time.Hour)

		c.Ada.SignUp("ada", bottest.Password).Get(taskweb.ListPath(bottest.Server)).
			Shows("Open Race 10 points · due", "Missed Garden 0/10 · was due", "Done Loops 10/10").
			Lacks("Nonogram", "/class join")
		c.Edsger.SignUp("edsger", bottest.Password).Get(taskweb.ListPath(bottest.Server)).
			Shows("Nonogram", "/class join")
	})
}

func TestHomeworkThatIsNotTheVisitorsIsRefused(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		ada := c.Ada.SignUp("ada", bottest.Password)
		otherSection := c.LinkIn(c.TA().Type("/assign race 3d section:Lab 2"))
		ada.Get(otherSection).Is(http.StatusForbidden, "another section")
		ada.Post(otherSection).Is(http.StatusForbidden, "another section")

		path := c.LinkIn(c.TA().Type("/assign race 3d title:Lap"))
		ada.Post(path).LeadsTo(path + "/race")
		ada.Get(path + "/practice").Is(http.StatusNotFound)
		ada.Get(strings.Replace(path, bottest.Server, "dm", 1) + "/race").Is(http.StatusNotFound)
		c.TA().Type("/mod pause")
		ada.Post(path+"/race/steer", "game", "1", "revision", "0", "arrow", "5").Is(http.StatusForbidden)
	})
}

func TestTheGradebookNamesAnUnlinkedMemberAsDiscordDoes(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		path := c.LinkIn(c.TA().Type("/assign race 3d"))
		hasJustPressed := c.Edsger.SignUp("student1", bottest.Password)
		hasJustPressed.Post(path).Is(http.StatusSeeOther)
		hasNotPressed := c.Student(5).SignUp("student2", bottest.Password)
		time.Sleep(time.Hour)
		hasNotPressed.Post(path).Is(http.StatusSeeOther)

		names := strings.Join(c.TA().Suggestions("/gradebook extend assignment:Race due:5d student:@stud"), " ")
		if !strings.Contains(names, "@student4 · not linked") || !strings.Contains(names, "@student5 · not linked") {
			t.Errorf("the gradebook has %q", names)
		}
	})
}

func TestTheCardsLinkWorksForAMemberWhoHasNeverUsedTheBotInTheServer(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		path := c.LinkIn(c.TA().Type("/assign race 30d title:Lap"))
		newcomer := c.Student(5).InDM().SignUp("newcomer", bottest.Password)
		newcomer.Get(path).Shows("Lap", "Start")
		newcomer.Follow(newcomer.Post(path)).Shows("Restart lap")

		time.Sleep(time.Hour)
		if _, err := c.DB().ExecContext(c.T.Context(), `DELETE FROM recent_players`); err != nil { // as after a week
			c.T.Fatal(err)
		}
		newcomer.Follow(newcomer.Get(path)).Shows("Restart lap")
		newcomer.Get("/").Shows("See what is due")
	})
}
