package gradebookcmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/class/homework/homeworktest"
)

func timestamp(t time.Time) string { return fmt.Sprintf("<t:%d:F>", t.Unix()) }

func TestAnExtensionForOneMakesTheirLateWorkCount(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		playOneOfEach(c)
		c.TA().Type("/gradebook extend Quiz 30m student:Alan").Shows("in the past too").Lacks("now counts")
		c.TA().Type("/gradebook extend Quiz 1d student:<@22>").IsPrivate().Shows("**Alan Turing**", "scores 10/10")
		c.TA().Type("/gradebook show").Shows("2 done · 1 started · 1 missing · 0 late")
		c.Grace.Type("/homework").Shows("Missed")
		c.TA().Type("/mod log").Shows("gave **Alan Turing** until", "for **Quiz**").Lacks("0412002")
	})
}

func TestAnExtensionForTheClassKeepsTheTimeOfDayAndRedrawsTheCard(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign race due:2000-03-31 17:00")
		c.TA().Type("/gradebook extend Race 1w student:Ada")
		monday := time.Date(2000, time.April, 3, 21, 0, 0, 0, time.UTC) // the clocks went forward on the Sunday
		c.TA().Type("/gradebook extend Race 3d").Shows(timestamp(monday))
		synctest.Wait()
		card.Now().Shows(timestamp(monday)).Offers("Start", "Remind me")
		c.Alan.Type("/homework").Shows(fmt.Sprint(monday.Unix()))
		c.Ada.Type("/homework").Shows(fmt.Sprint(monday.Add(4 * day).Unix()))
		c.TA().Type("/mod log").Shows("moved the deadline of **Race**")
	})
}

func TestTimeIsTakenAwayOnlyAfterAsking(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.TA().Type("/assign race due:15 Jan")
		c.TA().Type("/gradebook extend Race due:15 Jan").Shows("the deadline already")
		c.TA().Type("/gradebook extend Race due:yesterday").Shows("in the past")
		c.TA().Type("/gradebook extend Race due:10 Jan student:Ada").Shows("before the deadline of the whole class")
		c.TA().Type("/gradebook extend Race due:25 Jan student:Ada")
		c.TA().Press(c.TA().Type("/gradebook extend Race due:15 Jan student:Ada"), "Bring forward").Shows("is now due")

		tenth := fmt.Sprint(time.Date(2000, time.January, 11, 4, 59, 0, 0, time.UTC).Unix())
		question := c.TA().Type("/gradebook extend Race due:10 Jan").Offers("Bring forward", "Keep")
		c.Alan.Type("/homework").Lacks(tenth)
		c.TA().Press(question, "Bring forward")
		c.Alan.Type("/homework").Shows(tenth)
		c.Ada.Type("/homework").Shows(tenth)
	})
}

func TestAnExcuseCanBeTakenBack(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		playOneOfEach(c)
		c.TA().Type("/gradebook excuse Quiz 0412001").Shows("**Ada King** is excused")
		c.TA().Type("/gradebook show").Shows("0 done", "1 excused")
		c.Ada.Type("/homework").Shows("excused")
		again := c.TA().Type("/gradebook excuse Quiz Ada").Shows("already")
		c.TA().Press(again, "Stop excusing").Shows("no longer")
		c.Ada.Type("/homework").Shows("5/10")
		c.TA().Type("/mod log").Shows("excused **Ada King** from **Quiz**", "stopped excusing")
		c.TA().Type("/gradebook excuse Quiz Nobody").Shows("no student “Nobody”")
	})
}

func TestAnExceptionStaysWithTheRightStudent(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		ta := c.TA()
		c.Edsger.Press(ta.Type(assignQuiz), "Start")
		// Before he links, Edsger's place gets one thing and his account another.
		ta.Type("/gradebook extend Quiz 2d student:Dijkstra")
		if got := ta.Suggestions("/gradebook excuse assignment:Quiz student:stud"); !slices.Contains(got,
			"@student4 · not linked") {
			t.Errorf("got %q", got)
		}
		excused := ta.Type("/gradebook excuse Quiz student:@student4 · not linked")
		c.Link(4)
		c.Edsger.Type("/homework").Shows("excused")
		ta.Press(excused, "Stop excusing")
		c.RestartAfter(day)
		c.Edsger.Type("/homework").Shows("Open")

		// A place that is given to its rightful member takes its excuse along.
		ta.Type("/gradebook excuse Quiz Ada")
		ta.Type("/class link @student5 Ada")
		c.Student(5).Type("/homework").Shows("excused")
		c.Ada.Type("/homework").Lacks("excused")

		// A student who is dropped by mistake and comes back has lost nothing.
		ta.Type("/gradebook excuse Quiz Alan")
		ta.Type("/class remove Alan")
		c.Import(homeworktest.ClassList)
		c.Link(2)
		ta.Type("/gradebook show Quiz").Shows("**Excused:** Ada King and Alan Turing")
	})
}

func TestANameIsNotTakenForTheUsernameThatItStartsWith(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		ta := c.TA()
		c.Edsger.Press(ta.Type(assignQuiz), "Start")
		for _, typed := range []string{"Student1 Smith", "student4 Smith", "@student1 @student2"} {
			ta.Type("/gradebook excuse Quiz student:" + typed).Shows("I know no student")
			ta.Type("/gradebook extend Quiz 2d student:" + typed).Shows("I know no student")
		}
		ta.Type("/gradebook excuse Quiz student:student1").Shows("**Ada King** is excused")
	})
}

func TestTheLogChannelIsNotToldWhoHasAnException(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		ta := c.TA()
		c.Edsger.Press(ta.Type(assignQuiz), "Start")
		ta.Type("/mod log-channel #general")
		for _, student := range []string{"Ada", "@student4"} {
			ta.Type("/gradebook extend Quiz 2d student:" + student)
			ta.Press(ta.Type("/gradebook excuse Quiz student:"+student), "Stop excusing")
		}
		posts := ta.InOtherChannel().Posts()
		if len(posts) != 7 {
			t.Fatalf("got %d posts, want 1 for the channel and 6 for the students", len(posts))
		}
		for _, post := range posts[1:] {
			post.Shows("a student").Lacks("King", "<@21>", "<@24>")
		}
		ta.Type("/mod log").Shows("**Ada King**", "<@24>")
	})
}

func TestDeleteAsksFirstAndRetiresTheCard(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := playOneOfEach(c)
		question := c.Grace.Press(card, "Start")
		c.TA().Press(c.TA().Type("/gradebook delete Quiz").Shows("3 students"), "Keep")
		c.Ada.Type("/homework").Shows("5/10")

		asked := c.TA().Type("/gradebook delete Quiz")
		c.TA().Press(asked, "Delete").Shows("Deleted **Quiz**")
		c.TA().Press(asked, "Delete").Shows("has been deleted")
		synctest.Wait()
		card.Now().Shows("has been deleted").Offers()
		c.Grace.Press(question, "A").Shows("has been deleted")
		c.Ada.Press(card, "Start").Shows("has been deleted")
		c.TA().Type("/mod log").Shows("deleted **Quiz**")
		if rows := c.Rows("homework"); rows != 0 {
			t.Errorf("%d rows of work are left", rows)
		}
	})
}

func TestBetterLateWorkWaitsForAnExtension(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		end := c.Do(c.Ada, c.TA().Type("/assign practice binary 1h count:2 title:Quiz"), true, false)
		c.RestartAfter(2 * time.Hour)
		c.Answer(c.Ada, c.Ada.Press(end, "Fresh set"), true, true).Shows("Done: 5/10", "Late")
		c.Ada.Type("/homework").Shows("**5/10** · late work scores 10")
		c.TA().Type("/gradebook extend Quiz 1d")
		c.Ada.Type("/homework").Shows("**10/10**").Lacks("late")
	})
}

func TestHomeworkFollowsASectionThatIsRenamed(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type(assignQuiz + " section:Lab 1")
		c.Import(strings.ReplaceAll(homeworktest.ClassList, "Lab", "CS101 Group")).Shows("moved 1 assignment")
		c.Do(c.Alan, card, true)
		c.Grace.Press(card, "Start").Shows("CS101 Group 1", "another section")
		c.TA().Type("/gradebook show").Shows("1 done · 0 started · 2 missing")
	})
}

func TestAStudentWhoChangesSectionOwesOnlyItsOpenHomework(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.Do(c.Grace, c.TA().Type(assignQuiz+" section:Lab 2"), true)
		c.TA().Type("/assign race 1h title:Past section:Lab 1")
		c.TA().Type("/assign race 9d title:Coming section:Lab 1")
		c.RestartAfter(day)
		c.Import(strings.ReplaceAll(homeworktest.ClassList, "Lab 2", "Lab 1")).Shows("1 excuse").Lacks("new name")
		c.Grace.Type("/homework").Shows("**Quiz** · **10/10**", "**Past** · excused", "**Coming** · 10 points")
		c.TA().Type("/gradebook show Quiz").Shows("1 done · 0 started · 0 missing")
	})
}
