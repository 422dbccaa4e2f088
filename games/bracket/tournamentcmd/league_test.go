package tournamentcmd_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/bot/sandbox"
)

// forfeit has the TA withdraw a seed, once that can no longer be taken for a repeat. It needs synctest's clock.
func forfeit(room *bottest.Room, seed int) bottest.View {
	<-time.After(time.Minute)
	return room.TA().Type(fmt.Sprint("/tournament forfeit #", seed)).IsPublic()
}

func TestUndoByNameTakesTheWinThatCameLastWhateverItsRound(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		startWithRoster(room, numberedRoster(4), "format:round-robin")
		forfeit(room, 2) // which gives P1 their match of round 3
		decide(room, 1, 4)
		want(t, room.TA().Suggestions("/tournament undo P1"),
			[]string{"P1 · against #4 P4 (round 1)", "P1 · against #2 P2 (round 3)"})
		room.TA().Type("/tournament undo P1").IsPublic().Shows("Undone:\n- `#1` **P1** beat `#4` P4 in round 1")
	})
}

func TestNamingTheWinnerOfAnotherMatchDoesNotConcedeYourOwnLaterOne(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 4})
	startWithStudents(room, room.TA(), 4, "format:round-robin")
	two, three := room.Student(2), room.Student(3)
	two.Type("/tournament report #1").IsPrivate().Shows("in round 3, which isn't open yet", "suggestions")
	want(t, two.Suggestions("/tournament report #1")[0], "Student 1 · against #2 Student 2 (round 3)")
	two.Type(two.Completed("/tournament report #1")).Shows("beat `#2` Student 2 in round 3", "1 of 6")

	// Once the winner has reported the match, there is no doubt which is meant.
	three.Type("/tournament report #3 · against #4")
	room.Student(4).Type("/tournament report #3").Shows("beat `#4` Student 4 in round 3")
}

func TestASuggestionThatHasGoneSaysSo(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	startWithRoster(room, numberedRoster(4), "format:swiss")
	reportWins(room, "P1", "P2")
	line := room.TA().Completed("/tournament report P1")
	room.TA().Type("/tournament undo").Shows("on hold")
	room.TA().Type(line).IsPrivate().Shows("**P1** has no such match in **Cup**")
	room.TA().Type("/tournament undo P1 · against #2").IsPrivate().Shows("**P1** has no such match in **Cup**")
}

func TestAWithdrawButtonIsStaleOnceItsMatchHasAResult(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	startWithRoster(room, numberedRoster(4), "format:swiss")
	question := ta.Press(ta.Type("/tournament pending"), "A: Withdraw…").Shows("**P1** forfeits round 1")
	decide(room, 1, 3)
	ta.Press(question, "Withdraw P1").IsPrivate().Shows("Nothing was done")
	ta.Type("/tournament show").Lacks("withdrew")
}

func TestAnUndoSaysWhenAWithdrawalDecidesTheMatchAgain(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		ta := room.TA()
		startWithRoster(room, numberedRoster(4), "format:swiss rounds:3")
		reportWins(room, "P1", "P2", "P1")
		ta.Type("/tournament undo P1 · against #3")
		forfeit(room, 1) // from round 1, which leaves their win in round 2
		decide(room, 3, 4).Shows("Round 3 of 3 is paired")
		question := ta.Type("/tournament undo P1 · against #2").Shows("The pairings of round 3")
		ta.Press(question, "Undo").Shows("**P2** beat `#1` P1 by forfeit in round 2", "Round 3 of 3 is paired").
			Lacks("on hold")
	})
}

func TestAnUndoThatRevivesADesertedSwissAnnouncesItsRound(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		startWithRoster(room, numberedRoster(3), "format:swiss")
		forfeit(room, 3)
		forfeit(room, 2).Shows("🏆")
		room.TA().Type("/tournament undo P3").Shows("**Round 2 of 2 is paired.**")
	})
}

func TestTheLongestNewsLeavesRoomForEveryPing(t *testing.T) {
	const players = 64
	room := bottest.New(t, bottest.Options{Students: players, IDPrefix: strings.Repeat("9", 16)})
	ta := room.TA()
	lobby := ta.Type("/tournament create " + strings.Repeat("_", 32) + " format:swiss")
	names := make([]string, players)
	for i := range names {
		names[i] = fmt.Sprint(strings.Repeat("a_", 38), i+10)
		room.Student(i+1).Called(names[i]).Press(lobby, "Join")
	}
	ta.Press(lobby, "Start")
	for seed := 1; seed < players/2; seed++ {
		decide(room, seed, seed+players/2)
	}
	room.Student(players / 2).Type("/tournament report #32 score:999999-999998")
	loser := room.Student(players)
	want(t, len(loser.Press(loser.Type("/tournament next"), "Confirm").IsPublic().Shows("is ready").Pings), players)
}

func TestTwoDrawsWithOtherScoresAreNotCalledClaimsToTheMatch(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	startWithStudents(room, room.TA(), 2, "format:swiss")
	room.Student(1).Type("/tournament report #1 draw:true score:1-1")
	room.Student(2).Type("/tournament report #2 draw:true score:2-2").Shows("The two reports disagree")
}

func TestAStudentWhoIsLateForTheClassesSwissIsNotEnteredTwice(t *testing.T) {
	inClass(t, func(_ *testing.T, room classRoom) {
		ta, late := room.TA(), room.Student(1)
		ta.Press(ta.Type("/tournament create Cup class:true format:swiss"), "Start")
		board := ta.Type("/tournament show")
		late.Press(board, "Join").Shows("Nothing was entered", "class join", "**Add names**")
		room.Student(2).Called("Ada King").Press(board, "Join").Shows("is waiting for an organiser")
		ta.Press(board, "Join").Shows("as seed 5", "from the next round").Lacks("class join")
		ta.Submit(ta.Press(board, "Add names"), "Student 1")
		late.Press(board, "Join").Shows("Your claim to the place of **Student 1**")
	})
}

func TestTakingAListedPlaceInARunningSwissSaysHowItStands(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		ta := room.TA()
		board := startWithRoster(room, rosterOf("Ada", "TA", "Student 1", "Bob"), "format:swiss")
		ta.Press(board, "Join").Shows("as seed 2").Lacks("no points")
		forfeit(room, 3)
		room.Student(1).Press(board, "Join").Shows("That place has been withdrawn", "tournament undo")
		room.Student(2).Type("/tournament next").Shows("aren't entered", "press **Join**")
	})
}

func TestOnlyOrganisersUseThePendingListAndNotDuringAPause(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta, student := room.TA(), room.Student(1)
	ta.Type("/mod role @staff")
	ta.Type("/mod quiet true")
	startWithRoster(room, numberedRoster(4), "format:swiss")
	grader := student.With(sandbox.Student, bottest.Staff)
	list := grader.Type("/tournament pending")
	question := grader.Press(list, "A: Withdraw…")
	for _, label := range list.Buttons() {
		student.Press(list, label).IsPrivate().Shows("Only the organisers")
	}
	student.Press(question, "Withdraw P1").IsPrivate().Shows("Only the organisers")
	grader.Press(list, "A: Draw").IsPublic().Shows("drew with")
	ta.Type("/mod pause")
	grader.Press(list, "B: Draw").IsPrivate().Shows("Games ")
	want(t, exportRows(t, ta)[1][6], "open")
}

func TestASwissGoesOnAfterAPlayerDeletesTheirDataOrLosesTheirName(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 4})
	startWithStudents(room, room.TA(), 4, "format:swiss")
	room.Student(3).Press(room.Student(1).Type("/tournament report #1 score:2-0"), "Dispute")
	room.Student(2).Type("/tournament report #2")
	deleteData(room.Student(1))
	room.TA().Type("/mod clear-names @student2")
	list := room.TA().Type("/tournament pending").Lacks("Student 1", room.Student(1).ID()+">", "Student 2")
	room.TA().Press(list, "A: Anonymous 1 won")
	room.TA().Press(list, "B: Confirm Entrant 2 won").Shows("Round 2 of 2 is paired")
}

func TestAnUndoSaysWhenItReopensAMatchAgainstSomeoneWhoHasWithdrawn(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		ta := room.TA()
		startWithRoster(room, numberedRoster(4), "format:swiss")
		forfeit(room, 1)
		forfeit(room, 3)
		ta.Type("/tournament undo P1").Shows("`#3` P3 has withdrawn, so round 1 needs a result", "tournament pending")
		ta.Press(ta.Type("/tournament pending"), "B: P1 won").Shows("**P1** beat `#3` P3")
	})
}

func TestARefusedClaimInARunningSwissLeadsToALateEntry(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta, student := room.TA(), room.Student(1)
	board := startWithRoster(room, rosterOf("Student 1", "Ada", "Bob"), "format:swiss")
	student.Press(board, "Join").Shows("is waiting for an organiser")
	pick(ta, ta.Press(ta.Type("/tournament pending"), "Review claims"), "Refuse claims", "student1").
		Shows("becomes a new entrant")
	student.Press(board, "Join").Shows("as seed 4", "from the next round")
}
