package livecmd_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/class/classcmd"
	"recess/class/homework/homeworktest"
	"recess/class/live/livetest"
)

// playQuiz asks three questions, and skips the last. Ada gets two right, and Alan comes late and gets one right.
// Grace, who is in the other lab, answers wrongly if she is there.
func playQuiz(c homeworktest.Class, isGraceThere bool) (results bottest.View) {
	l := livetest.Lecture{Room: c.Room, T: c.T}
	message := l.TA().Type("/live quiz binary count:3")
	l.Vote(message, l.Question().Right)
	if isGraceThere {
		l.Vote(message, "", "", l.Question().Wrongs[0])
	}
	l.Move(message, "Reveal", "Next")
	l.Vote(message, l.Question().Right, l.Question().Right)
	livetest.Pass(time.Minute)
	return l.Move(message, "Reveal", "Next", "Reveal", "Next")
}

// wantScores checks one column of the export, by each student's first name.
func wantScores(c homeworktest.Class, heading string, want map[string]string) {
	c.T.Helper()
	table := c.Table(c.TA().Type("/gradebook export"))
	column := slices.Index(table[0], heading)
	if column < 0 || len(table) != len(want)+1 {
		c.T.Fatalf("want %q and %d students in %q", heading, len(want), table)
	}
	for name, score := range want {
		i := slices.IndexFunc(table, func(row []string) bool { return strings.Contains(row[0], name) })
		if i < 0 || table[i][column] != score {
			c.T.Errorf("want %q for %s in %q", score, name, table)
		}
	}
}

const scoreHeading = "Binary numbers live quiz: score (out of 10)"

func TestAQuizCountsForRightAnswersOrForTakingPart(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		ta, results := c.TA(), playQuiz(c, true)
		offer := ta.Press(results, "Add to gradebook").IsPrivate().Shows("3 students", "on the class list gets 0")
		ta.Press(offer, "For right answers").Shows("Added **Binary numbers live quiz**")
		wantScores(c, scoreHeading, map[string]string{"Ada": "10", "Alan": "5", "Grace": "0", "Edsger": "0"})
		ta.Type("/mod log").Shows("added **Binary numbers live quiz** to the gradebook")

		ta.Press(offer, "For taking part").Shows("in the gradebook already")
		ta.Press(ta.Type("/gradebook delete Binary"), "Delete")
		ta.Press(ta.Select(ta.Press(results, "Add to gradebook"), "Points", "2"), "For taking part")

		livetest.Pass(25 * time.Hour)
		livetest.Lecture{Room: c.Room, T: c.T}.WantRows("live_answers", 0)
		wantScores(c, "Binary numbers live quiz: score (out of 2)",
			map[string]string{"Ada": "2", "Alan": "2", "Grace": "2", "Edsger": "0"})
	})
}

func TestOneLabsQuizGivesOtherLabsNoZeros(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		ta := c.TA()
		offer := ta.Press(playQuiz(c, false), "Add to gradebook").Shows("Everyone else in **Lab 1** gets 0")
		ta.Select(offer, "Section", classcmd.SectionCode("")).Shows("on the class list gets 0")
		ta.Press(offer, "For right answers")
		wantScores(c, scoreHeading, map[string]string{"Ada": "10", "Alan": "5", "Grace": "", "Edsger": "0"})
	})
}

func TestAColumnLeavesOutOtherSectionsAndTheTAWhoAddsIt(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		ta, l := c.TA(), livetest.Lecture{Room: c.Room, T: c.T}
		message := ta.Type("/live quiz binary")
		l.Vote(message, l.Question().Right, "", l.Question().Wrongs[0])
		ta.Press(message, "A")
		livetest.Pass(time.Minute)
		offer := ta.Press(l.Move(message, "End"), "Add to gradebook").Shows("2 students").Lacks("not linked")
		ta.Press(ta.Select(offer, "Section", classcmd.SectionCode("Lab 1")).Shows("1 student "), "For right answers")
		wantScores(c, scoreHeading, map[string]string{"Ada": "10", "Alan": "0", "Grace": "", "Edsger": "0"})
	})
}

func TestAQuizInTheGradebookCannotBeDoneLater(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		ta := c.TA()
		ta.Press(ta.Press(playQuiz(c, true), "Add to gradebook"), "For right answers")
		c.Alan.Type("/homework").Shows("Done", "5/10").Offers()

		c.Link(4)
		list := c.Edsger.Type("/homework").Shows("Missed", "0/10 · held").Offers()
		card := c.Edsger.Select(list, "Look at any of these", playedRoundID(c))
		card.Shows("played live in class", "**Held**").Offers()

		ta.Type("/gradebook extend Binary 2d").Shows("can't be done later")
		ta.Type("/gradebook excuse Binary Edsger")
		ta.Type("/gradebook show Binary").Shows("Held", "3 done", "1 excused")
	})
}

func playedRoundID(c homeworktest.Class) (id string) {
	if err := c.DB().QueryRowContext(c.T.Context(), `SELECT id FROM live_rounds`).Scan(&id); err != nil {
		c.T.Fatal(err)
	}
	return id
}

func TestAQuizCanBeAddedDuringAPauseAndKeepsTheResultsOfTheUnlinked(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		l := livetest.Lecture{Room: c.Room, T: c.T}
		message := c.TA().Type("/live quiz binary")
		l.Vote(message, "", "", "", l.Question().Right)
		livetest.Pass(time.Minute)
		results := l.Move(message, "End").Shows("deleted <t:946771260:R>")
		c.TA().Type("/mod pause")
		offer := c.TA().Press(results, "Add to gradebook").Shows("1 member who answered is not linked")
		c.TA().Press(offer, "For right answers")
		c.Link(4)
		wantScores(c, scoreHeading, map[string]string{"Ada": "0", "Alan": "0", "Grace": "0", "Edsger": "10"})
	})
}

func TestAQuestionThatWasCutShortCountsIfDeletionsLeaveNoOther(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		l := livetest.Lecture{Room: c.Room, T: c.T}
		message := c.TA().Type("/live quiz binary")
		l.Vote(message, "", "", "A", "A", "A")
		l.Move(message, "Reveal", "Next")
		l.Vote(message, l.Question().Right)
		livetest.Pass(time.Minute)
		results := l.Move(message, "End").Shows("cut short")
		for n := 3; n <= 5; n++ {
			c.Student(n).Press(c.Student(n).Type("/privacy delete"), "Delete")
		}
		c.TA().PressAll(results, "Add to gradebook", "For right answers")
		wantScores(c, scoreHeading, map[string]string{"Ada": "10", "Alan": "0", "Grace": "", "Edsger": "0"})
	})
}

func TestASecondQuizGetsATitleOfItsOwn(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		for _, title := range []string{"**Binary numbers live quiz**", "**Binary numbers live quiz 2**"} {
			c.TA().PressAll(playQuiz(c, true), "Add to gradebook", "For taking part").Shows("Added " + title)
		}
	})
}
