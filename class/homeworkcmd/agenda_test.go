package homeworkcmd_test

import (
	"regexp"
	"testing"
	"time"

	"recess/class/homework/homeworktest"
)

func TestTheListHasWhatIsOpenMissedAndDone(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.Ada.Type("/homework").IsPrivate().Shows("no homework").Offers()
		c.Do(c.Ada, c.TA().Type("/assign practice binary 1h count:2 title:Half"), true, false)
		c.TA().Type("/assign race 1h title:Skipped")
		tardy := c.TA().Type("/assign practice binary 1h count:1 title:Tardy")
		c.RestartAfter(2 * time.Hour)
		c.Do(c.Ada, tardy, true).Shows("**Late.**", "10/10 is saved, and counts only if a TA extends")
		c.TA().Type("/assign race 9d title:Far")
		c.Ada.Press(c.TA().Type("/assign practice loops 2d title:Near"), "Start")

		list := c.Ada.Type("/homework").Offers("Continue", "Remind me", "Start", "Remind me", "Start")
		const order = `(?s)Open.*Near.*Far.*Missed.*Skipped\*\* · 0/10 · was due.*` +
			`Tardy\*\* · 0/10 · late.*Done.*Half.*5/10`
		if !regexp.MustCompile(order).MatchString(list.Text()) {
			t.Errorf("got:\n%s", list.Text())
		}
		c.Ada.Press(list, "Continue").Shows("Near", "Question 1 of 5")
		c.Alan.Type("/homework").Lacks("5/10", "Done")
	})
}

func TestTheMenuReachesAnAssignmentThatHasNoButton(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.Do(c.Ada, c.TA().Type("/assign practice binary 3d count:1"), true)
		var id string
		if err := c.DB().QueryRowContext(c.T.Context(), `SELECT id FROM assignments`).Scan(&id); err != nil {
			t.Fatal(err)
		}
		card := c.Ada.Select(c.Ada.Type("/homework").Offers(), "Look at any of these", id).Shows("10/10")
		c.Ada.Press(card.Offers("Continue"), "Continue").Shows("Done: 10/10")
	})
}

func TestAnUnlinkedStudentKeepsTheirResultsWhenTheyLink(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign practice binary 1h count:1")
		question := c.Edsger.Press(card, "Start").Shows("class join")
		c.Answer(c.Edsger, question, true).Shows("Done: 10/10", "class join")
		c.Edsger.Type("/homework").Shows("class join")
		c.TA().Type("/gradebook show").Shows("1 done · 0 started · 4 missing", "1 member not yet linked")
		c.RestartAfter(day)
		c.Link(4)
		c.Edsger.Type("/homework").Shows("10/10").Lacks("class join")
		c.TA().Type("/gradebook show").Shows("1 done · 0 started · 3 missing").Lacks("not yet linked")
	})
}

func TestHomeworkOutlastsTheIdleTimeAndARestart(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		view := c.Do(c.Ada, c.TA().Type("/assign practice binary 30d count:2"), true)
		c.RestartAfter(29 * day)
		c.Answer(c.Ada, c.Ada.Press(view, "Next"), true).Shows("Done: 10/10")
	})
}
