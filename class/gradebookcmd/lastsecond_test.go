package gradebookcmd_test

import (
	"sync"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/class/homework/homeworktest"
	"recess/internal/quiz"
)

func TestPressesThatArriveBeforeTheDeadlineAreOnTimeHoweverLateTheyAreSaved(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		due := time.Now().Truncate(time.Second).Add(time.Hour)
		card := c.TA().Type("/assign practice binary 1h count:1")
		var presses sync.WaitGroup
		answerAt := func(student bottest.Member, at time.Time, wanted string) {
			question, answer := student.Press(card, "Start"), quiz.Letter(c.Question(student).Answer)
			presses.Go(func() {
				<-time.After(time.Until(at))
				student.Press(question, answer).Shows(wanted)
				if !time.Now().After(due) {
					t.Error("the press was saved before the deadline, so it proves nothing")
				}
			})
		}
		answerAt(c.Ada, due.Add(-time.Second), "Done: 10/10")
		answerAt(c.Alan, due.Add(-time.Millisecond), "Done: 10/10")
		answerAt(c.Grace, due.Add(time.Millisecond), "Late")

		<-time.After(time.Until(due.Add(-2 * time.Second)))
		c.StallDatabase(7 * time.Second)
		presses.Wait()
		c.TA().Type("/gradebook show").Shows("2 done · 0 started · 1 missing · 1 late")
	})
}
