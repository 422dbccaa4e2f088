package tournamentcmd_test

import (
	"bytes"
	"fmt"
	"sync"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/games/bracket/tournaments"
)

// clearMessagesAndKeys leaves the rows as they were before public messages and name keys were stored.
func clearMessagesAndKeys(t *testing.T, room *bottest.Room) {
	t.Helper()
	statements := []string{
		`UPDATE tournaments SET messages = '[]'`,
		`UPDATE tournament_entrants SET name_key = '', turned_key = '', folded_key = ''`,
	}
	for _, statement := range statements {
		if _, err := room.DB().ExecContext(t.Context(), statement); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTypedCommandsRedrawEveryPublicCopy(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta := room.TA()
		lobby := ta.Type("/tournament create Cup", numberedRoster(5))
		copies := []bottest.View{lobby, room.Student(1).InOtherChannel().Type("/tournament show")}
		allShow := func(text string) {
			t.Helper()
			for _, view := range copies {
				afterRedraws(view).Shows(text)
			}
		}
		room.Restart()
		ta.Type("/tournament seed P5 1")
		allShow("`#1` P5")
		ta.Type("/tournament forfeit P4")
		allShow("4 entrants")
		ta.Press(ta.Type("/tournament show private:true"), "Start")
		allShow("0 of 3")
		ta.Type("/tournament report P5")
		allShow("1 of 3")
		ta.Type("/tournament forfeit P1")
		allShow("2 of 3")
		ta.Type("/tournament undo")
		allShow("1 of 3")
		ta.Press(ta.Type("/tournament cancel"), "Cancel tournament")
		allShow("has been cancelled")
	})
}

func TestAClaimShowsOnTheBoardUntilItIsSettled(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		startWithStudents(room, room.TA(), 2)
		board := room.TA().Type("/tournament show")
		claim := room.Student(1).Type("/tournament report #1")
		afterRedraws(board).Shows("#1 claims the win")
		room.Student(2).Press(claim, "Dispute")
		afterRedraws(board).Lacks("claims")
	})
}

func TestClearedAndDeletedNamesLeaveThePublicMessages(t *testing.T) {
	for name, remove := range map[string]func(*bottest.Room, int){
		"clear-names": func(room *bottest.Room, n int) {
			room.TA().Type(fmt.Sprint("/mod clear-names @student", n)).Shows("Replaced")
		},
		"delete": func(room *bottest.Room, n int) { deleteData(room.Student(n)) },
	} {
		t.Run(name, func(t *testing.T) {
			inRoom(t, bottest.Options{Students: 3}, func(t *testing.T, room *bottest.Room) {
				lobby := room.Student(1).Type("/tournament create Rude", numberedRoster(2))
				room.Student(2).Called("Ruder").Press(lobby, "Join")
				room.Student(3).Called("Rudest").Press(lobby, "Join")
				remove(room, 2)
				afterRedraws(lobby).Shows("Rudest").Lacks("Ruder")

				room.Student(1).Press(lobby, "Start")
				before := afterRedraws(lobby).Shows("Rudest")
				remove(room, 3)
				want(t, bytes.Equal(afterRedraws(lobby).Lacks("Rudest").Files[0].Data, before.Files[0].Data), false)
				remove(room, 1)
				afterRedraws(lobby).Shows("Tournament 1").Lacks("Rude")
			})
		})
	}
}

func TestTheLobbyOfADeletedTournamentIsCleared(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		empty := room.Student(1).Type("/tournament create Rude")
		other := room.Student(2).Type("/tournament create Cup")
		deleteData(room.Student(1))
		afterRedraws(empty).Shows("cancelled or deleted").Lacks("Rude").Offers()
		room.TA().Submit(room.TA().Type("/mod reset-term"), "CS 101").Shows("Deleted")
		afterRedraws(other).Shows("cancelled or deleted").Offers()
	})
}

func TestAPressMakesAnOlderMessageKnown(t *testing.T) {
	for _, label := range []string{"Join", "Refresh", "Explain", "Next"} {
		inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
			lobby := room.Student(1).Type("/tournament create Rude", numberedRoster(21))
			clearMessagesAndKeys(t, room)
			room.Student(2).Press(lobby, label)
			room.TA().Type("/mod clear-names @student1")
			afterRedraws(lobby).Shows("Tournament 1").Lacks("Rude")
		})
	}
}

func TestNamesThatWereStoredWithoutKeysAreStillFound(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup", rosterOf(`"1, Student"`, "Ada", "Bob"))
		room.Student(2).Called("Cy").Press(lobby, "Join")
		clearMessagesAndKeys(t, room)
		room.TA().Submit(room.TA().Press(lobby, "Add names"), "ADA").Shows("entered already: **ADA**")
		room.TA().Type("/tournament seed bob 2").Shows("now seed 2")
		room.Student(1).Press(afterRedraws(lobby), "Join").Shows("claim to the place of **1, Student**")
		room.Student(3).Called("cy").Press(lobby, "Join").Shows("**cy (student3)**")
	})
}

func TestACopyThatIsNoLongerUpdatedShowsNoNames(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		student := room.Student(1)
		lobby, pinned := student.Type("/tournament create Rude"), room.TA().Type("/tournament show")
		var copies []bottest.View
		for range 2 * tournaments.MaxMessages {
			copies = append(copies, room.Student(2).Type("/tournament show"))
		}
		old := afterRedraws(copies[0]).Shows("newer copies").Offers("Refresh")
		room.TakeCalls()
		room.TA().Type("/mod clear-names @student1")
		afterRedraws(lobby).Shows("Tournament 1")
		afterRedraws(pinned).Shows("Tournament 1")
		want(t, countCalls(room.TakeCalls(), bottest.EditMessage), tournaments.MaxMessages)
		for _, view := range copies {
			view.Now().Lacks("Rude")
		}
		student.Press(old, "Refresh").Shows("Tournament 1")
	})
}

func TestAChangeWhileABoardIsOnItsWayReachesIt(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		room.Student(1).Type("/tournament create Rude")
		room.Fail(bottest.ResponseID, bottest.Fault{Delay: time.Second})
		var shown bottest.View
		var showing sync.WaitGroup
		showing.Go(func() { shown = room.Student(2).Type("/tournament show") })
		<-time.After(time.Second / 2)
		room.TA().Type("/mod clear-names @student1")
		showing.Wait()
		afterRedraws(shown.Shows("Rude")).Lacks("Rude")
	})
}
