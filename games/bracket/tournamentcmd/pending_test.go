package tournamentcmd_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
)

func TestPendingListsDisputesThenReportsThenTheOldestMatches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{Students: 12})
		ta, student := room.TA(), room.Student
		startWithStudents(room, ta, 12, "format:round-robin")
		started := time.Now().Unix()
		<-time.After(time.Hour)
		decide(room, 1, 12)
		decide(room, 2, 11) // which opens 1 against 11
		student(6).Type("/tournament report #6 score:2-0")
		student(8).Press(student(5).Type("/tournament report #5 score:9-0"), "Dispute")

		student(1).Type("/tournament pending").IsPrivate().Shows("Only the organisers")
		list := ta.Type("/tournament pending").IsPrivate().
			Shows("Pending: 1 dispute, 1 unconfirmed report and 3 matches with no report.").
			Shows("**A: Disputed** · Round 1", "`#5` reported a win (9–0), which was disputed.").
			Shows("**B: Unconfirmed**", "`#6` reported a win (2–0).").
			Shows(fmt.Sprintf("**C: No report** · Round 1 · opened <t:%d:R>\n`#3` **Student 3**", started)).
			Lacks("Round 2")
		ta.Press(ta.Type("/tournament pending"), "Next").Shows("**A: No report** · Round 2", "Page 2 of 2")

		room.Restart()
		ta.Press(list, "B: Confirm Student 6 won").IsPublic().Shows("**Student 6** beat `#7` Student 7 (2–0)")
		ta.Press(list, "A: Draw").IsPublic().Shows("`#5` Student 5 drew with `#8` Student 8 in round 1")
		ta.Press(list, "A: Student 8 won").Shows("That match has a result already").Lacks("Disputed", "Unconfirmed")

		question := ta.Press(list, "C: Withdraw…").Shows("**Student 10** forfeits round 1 to `#3` Student 3")
		ta.Press(question, "Withdraw Student 10").IsPublic().Shows("**Student 10** has withdrawn")
		want(t, exportRows(t, ta)[2][5:7], []string{"Student 3", "forfeit"})
	})
}

func TestPendingHasNothingBeforeTheStartOrAfterTheEnd(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	lobby := ta.Type("/tournament create Cup", numberedRoster(2))
	ta.Type("/tournament pending").Shows("hasn't started yet")
	ta.Press(lobby, "Start")
	list := ta.Type("/tournament pending").Offers("A: P1 won", "A: P2 won", "A: Withdraw…", "Refresh")
	ta.Press(list, "A: P2 won").IsPublic().Shows("Champion")
	list.Now().Shows("Nothing is pending").Offers()
}

func TestADisputeNotifiesTheCreatorOnceForEachMatch(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 5})
	creator, student := room.Student(5), room.Student
	startWithStudents(room, creator, 4)
	want(t, student(1).Press(student(1).Type("/tournament report #1"), "Dispute").Pings, nil) // taken back, only
	creator.Type("/tournament pending").Lacks("Disputed")

	notice := student(4).Press(student(1).Type("/tournament report #1"), "Dispute").IsPublic().Shows("is disputed")
	want(t, notice.Pings, userIDs(creator))
	want(t, student(4).Press(student(1).Type("/tournament report #1"), "Dispute").Pings, nil)

	student(2).Type("/tournament report #2")
	want(t, student(3).Type("/tournament report #3").Shows("Both players claim").Pings, userIDs(creator))
	creator.Type("/tournament pending").Shows("Pending: 2 disputes.", "`#3` reported a win.\n`#2` reported a win.")

	creator.Type("/tournament report #1").Shows(" beat ")
	creator.Type("/tournament undo")
	creator.Type("/tournament pending").Shows("Pending: 1 dispute and 1 match with no report.")
}
