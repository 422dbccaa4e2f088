package tournamentcmd_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
)

func TestAnEventOfElevenRunsToItsPlacings(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	board := startWithRoster(room, numberedRoster(11), "third-place:true").
		Shows("**Round 1**\n`#9` P9 vs `#8` P8\n`#11` P11 vs `#6` P6\n`#7` P7 vs `#10` P10\n\n" +
			"**Quarter-final**\n`#5` P5 vs `#4` P4").
		Shows("byes for seeds 1 to 5 · 0 of 11 matches")
	want(t, len(board.Files), 1)
	want(t, room.TA().Suggestions("/tournament forfeit p1"), []string{"P1", "P10", "P11"})
	room.TA().Type("/tournament report P1").IsPrivate().
		Shows("no open match", "waits for the winner of `#9` P9 vs `#8` P8")
	reportWins(room, "P9").Shows("`#9` **P9** beat `#8` P8 in round 1", "`#9` **P9** plays `#1` P1 in a quarter-final")
	room.TA().Type("/tournament report P8").IsPrivate().Shows("finished joint 9th: `#9` **P9** beat")
	want(t, room.TA().Suggestions("/tournament report p1")[0], "P1 · against #9 P9")
	reportWins(room, "P6", "P7", "P1", "P4", "P3", "P2", "P4").
		Shows("**P1** is in the third-place match, and waits for the loser of `#3` P3 vs `#2` P2")
	reportWins(room, "P2", "P3").Lacks("Champion").Shows("plays `#2` P2 in the final")
	placings := "🏆 **Champion:** `#4` **P4**\n**2nd:** `#2` P2\n**3rd:** `#3` P3\n" +
		"**4th:** `#1` P1\n**Joint 5th:** `#5` P5 · `#6` P6 · `#7` P7 · `#9` P9"
	reportWins(room, "P4").Shows(placings)
	board = room.Student(1).Type("/tournament show").Shows(placings, "11 of 11")
	room.Student(1).Press(board, "Explain").IsPrivate().
		Shows("11 entrants need 16 places, which is **4 rounds**", "16 − 11 = 5 empty places", "seeds 1 to 5").
		Shows("    1        11        3\n    2         8        4").
		Shows("11 − 1 = **10 matches**. The third-place match is one more.")

	rows := exportRows(t, room.Student(1), "name:Cup")
	want(t, rows[0], []string{"Round 1", "9", "P9", "8", "P8", "P9", "played", "9", ""})
	want(t, rows[7:], [][]string{
		{"Semi-final", "1", "P1", "4", "P4", "P4", "played", "", ""},
		{"Semi-final", "3", "P3", "2", "P2", "P2", "played", "", ""},
		{"Third place", "1", "P1", "3", "P3", "P3", "played", "4", ""},
		{"Final", "4", "P4", "2", "P2", "P4", "played", "2", ""},
	})
}

func TestTheFinalCanComeBeforeTheThirdPlaceMatch(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	startWithRoster(room, numberedRoster(4), "third-place:true")
	reportWins(room, "P1", "P2", "P2").Shows("**Champion:** `#2`", "in the third-place match").Lacks("3rd")
	room.TA().Type("/tournament show").Shows("**Champion:** `#2`", "**Third place**\n`#4` P4 vs `#3` P3")
	reportWins(room, "P4").Shows("**Champion:** `#2`", "**3rd:** `#4`", "**4th:** `#3`")
}

func TestAPlayersWinCountsOnceTheOpponentAgrees(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 5})
	startWithStudents(room, room.TA(), 4)
	one, two, three, four := room.Student(1), room.Student(2), room.Student(3), room.Student(4)
	one.Type("/tournament next").IsPrivate().Shows("You play `#4` **Student 4** (<@" + four.ID() + ">) in a semi-final")
	room.Student(5).Type("/tournament next").Shows("aren't entered")
	two.Type("/tournament report Student 1").IsPrivate().Shows("Only that match's")

	claim := one.Type("/tournament report Student 1").IsPublic().Shows("reports a win").Offers("Confirm", "Dispute")
	want(t, claim.Pings, nil)
	one.Type("/tournament report Student 1").IsPrivate().Shows("You have reported that result")
	one.Press(claim, "Confirm").IsPrivate().Shows("You have reported that result")
	two.Press(claim, "Confirm").IsPrivate().Shows("Only that match's")
	two.Press(claim, "Dispute").IsPrivate().Shows("Only that match's")
	two.Type("/tournament show").Shows("*#1 claims the win*", "0 of 3")
	four.Press(claim, "Dispute")
	claim.Now().Shows("still open").Offers()
	four.Press(claim, "Confirm").Shows("disputed or taken back")

	claim = one.Type("/tournament report Student 1")
	room.Restart()
	four.Press(claim, "Confirm").IsPublic().Shows("**Student 1** beat `#4` Student 4").Offers()
	four.Press(claim, "Confirm").Shows("**Student 1** beat `#4` Student 4", "1 of 3")
	four.Type("/tournament next").Shows("finished joint 3rd")

	two.Type("/tournament report Student 2")
	three.Type("/tournament report Student 3").Shows("Both players claim")
	two.Type("/tournament show").Shows("*both claim the win*")
	notice := three.Press(three.Type("/tournament next").Shows("They report that they won"), "Confirm").IsPublic().
		Shows("**Student 2** beat `#3` Student 3")
	want(t, notice.Pings, userIDs(one, two))

	one.Press(one.Type("/tournament report <@"+two.ID()+">"), "Confirm").IsPublic().Shows("**Champion:** `#2`")
	room.TA().Type("/tournament undo")
	two.Type("/tournament show").Lacks("claim")
}

func TestAClaimDoesNotOutliveItsMatch(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 3})
	startWithStudents(room, room.TA(), 3)
	reportWins(room, "Student 2")
	claim := room.Student(2).Type("/tournament report Student 2 · against #1").Shows("reports a win")
	room.TA().Type("/tournament undo")
	reportWins(room, "Student 2")
	room.Student(1).Press(claim, "Confirm").Shows("taken back")
	room.TA().Type("/tournament show").Shows("1 of 2").Lacks("claim")
}

func TestConflictingReportsAtOnceLeaveOneResult(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	startWithStudents(room, room.TA(), 2)
	for range 10 {
		var replies [2]string
		concessions := [2]string{"/tournament report #2", "/tournament report #1"}
		runConcurrently(2, func(i int) { replies[i] = room.Student(i + 1).Type(concessions[i]).Text() })
		want(t, strings.Count(replies[0]+replies[1], "🏆"), 1)
		room.TA().Type("/tournament undo").IsPublic().Shows("0 of 1")
	}
}

func TestASuggestionCannotWinTheNextMatchToo(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 4})
	startWithStudents(room, room.TA(), 4)
	ta := room.TA()
	want(t, room.Student(2).Suggestions("/tournament report "), []string{
		"Student 3 · against #2 Student 2", "Student 2 · against #3 Student 3",
		"Student 1 · against #4 Student 4", "Student 4 · against #1 Student 1",
	})
	ta.Type("/tournament report Student 1 · against #4 Student 4").Shows("1 of 3")
	line := ta.Completed("/tournament report #2")
	room.Student(3).Type(line).Shows("2 of 3")
	ta.Type(line).IsPrivate().Shows("has a result already: `#2` **Student 2** beat `#3`")
	want(t, len(ta.Suggestions("/tournament report ")), 2)
	want(t, ta.Suggestions("/tournament undo winner:"), []string{"Student 2", "Student 1"})
	want(t, ta.Suggestions("/tournament forfeit "), []string{"Student 1", "Student 2"})
}

func TestUndoAsksWhenLaterResultsWouldGo(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	startWithRoster(room, numberedRoster(7))
	ta.Type("/tournament undo").IsPrivate().Shows("no result to undo")
	reportWins(room, "P5", "P1", "P3")
	ta.Type("/tournament undo P4").IsPrivate().Shows("no win to undo")
	question := ta.Type("/tournament undo P5").IsPrivate().
		Shows("- `#5` **P5** beat `#4` P4 in a quarter-final\n- `#1` **P1** beat `#5` P5 in a semi-final").Lacks("P3")
	ta.Press(question, "Keep")
	reportWins(room, "P2", "P2", "P2").Shows("Champion")
	ta.Press(question, "Undo").IsPrivate().Shows("Nothing was undone")

	ta.Type("/tournament undo").IsPublic().Shows("Undone:\n- `#2` **P2** beat `#1` P1 in the final").Lacks("Champion")
	// The question's list is true again, whatever has happened elsewhere.
	ta.Press(question, "Undo").IsPublic().Shows("undid 2 results")
	ta.Press(question, "Undo").IsPrivate().Shows("Nothing was undone")
	ta.Type("/tournament undo P1").IsPrivate().Shows("no win to undo in **Cup**. Byes stay")
	ta.Type("/tournament show").Shows("`#5` P5 vs `#4` P4", "3 of 6")
}

func TestAForfeitCountsWhenTheOpponentIsKnownAndCanBeUndone(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 5})
	ta := room.TA()
	startWithStudents(room, ta, 5)
	room.Student(1).Type("/tournament next").Shows("a bye", "wait for the winner of `#5` Student 5 vs `#4` Student 4")
	ta.Type("/tournament forfeit #1").IsPublic().Shows("will win without playing", "0 of 4")
	ta.Type("/tournament forfeit #1").IsPrivate().Shows("no match left")
	room.Student(3).Type("/tournament forfeit #3").Shows("**Student 2** beat `#3` Student 3 by forfeit")
	ta.Type("/tournament undo #1").IsPublic().Shows("The forfeit of `#1`", "1 of 4")
	ta.Type("/tournament forfeit #1")

	reply := reportWins(room, "#4").Shows("**Student 4** beat `#1` Student 1 by forfeit in a semi-final")
	want(t, reply.Pings, userIDs(room.Student(4), room.Student(2)))
	want(t, exportRows(t, ta)[1][5:], []string{"Student 4", "forfeit", "3", ""})
	ta.Press(ta.Type("/tournament undo").Shows("by forfeit"), "Undo")
	reportWins(room, "#5").Shows("**Student 5** beat `#1` Student 1 by forfeit")
	reply = ta.Type("/tournament undo #5").IsPublic().Shows("**Student 1** plays `#5`")
	want(t, reply.Pings, userIDs(room.Student(1), room.Student(5)))
}

func TestOnlyThoseWhoseMatchHasJustBecomeReadyArePinged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{Students: 6})
		student := room.Student
		want(t, startWithStudents(room, room.TA(), 6).Pings, userIDs(student(5), student(4), student(3), student(6)))
		want(t, reportWins(room, "#4").Pings, userIDs(student(1), student(4)))
		want(t, room.TA().Type("/tournament undo").Pings, nil)
		want(t, reportWins(room, "#4").Pings, nil)
		room.TA().Type("/tournament undo")
		want(t, reportWins(room, "#5").Pings, userIDs(student(1), student(5)))
		room.TA().Type("/tournament undo")
		<-time.After(10 * time.Minute)
		want(t, reportWins(room, "#4").Pings, userIDs(student(1), student(4)))
		want(t, reportWins(room, "#1").Pings, nil)
		want(t, room.TA().Type("/tournament show").Pings, nil)

		// A slow reply is an edit, which would notify nobody.
		room.StallDatabase(5 * time.Second)
		notice := room.TA().Type("/tournament report #3").
			Lacks("beat").Shows("<@" + student(3).ID() + "> <@" + student(2).ID() + ">")
		want(t, notice.Pings, userIDs(student(3), student(2)))
	})
}

func TestAnOrganiserDecidesTheirOwnMatchAndOthersClaims(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 4})
	creator := room.Student(1)
	startWithStudents(room, creator, 4)
	creator.Type("/tournament report #1").Shows("1 of 3")
	claim := room.Student(2).Type("/tournament report #2")
	want(t, room.TA().Press(claim, "Dispute").Pings, userIDs(creator))
	claim.Now().Shows("still open")
	room.TA().Type("/mod log").Shows("set aside seed 2's claim")
	creator.Press(room.Student(3).Type("/tournament report #3"), "Confirm")
	creator.Type("/tournament show").Shows("`#1` Student 1 vs `#3` Student 3")
}

func TestUndoJustAfterAFinalLeavesAnotherTournamentAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		ta := room.TA()
		ta.Press(ta.Type("/tournament create Ladder", numberedRoster(4)), "Start")
		reportWins(room, "P1", "P2")
		startWithRoster(room, numberedRoster(2))
		<-time.After(time.Second)
		ta.Type("/tournament report P1 name:Cup").Shows("Champion")
		ta.Type("/tournament undo").IsPrivate().Shows("Which tournament").Offers("Cup · finished 2000-01-01", "Ladder")
		<-time.After(time.Second)
		ta.Type("/tournament undo name:Ladder").Shows("1 of 3")
		ta.Type("/tournament undo").Shows("Ladder", "0 of 3")
	})
}

func TestUndoAsksBeforeALaterForfeitGoesToo(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	startWithRoster(room, numberedRoster(4))
	reportWins(room, "P1")
	room.TA().Press(room.TA().Type("/tournament forfeit P1"), "Confirm")
	room.TA().Type("/tournament undo P1").Shows("- The forfeit of `#1` P1").Offers("Undo", "Keep")
}
