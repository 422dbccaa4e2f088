package tournamentcmd_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"recess/bot/bottest"
)

const (
	class     = 300
	redrawGap = 2 * time.Second
	// rush is how long the class takes to press.
	rush        = 2 * time.Second
	slowestCall = 300 * time.Millisecond
)

func distantDiscord() bottest.Options {
	return bottest.Options{Latency: bottest.Latency{Least: 100 * time.Millisecond, Most: slowestCall}, RedrawGap: redrawGap}
}

// rushIn has each of the class act once, evenly over the rush, and returns at once.
func rushIn(all *sync.WaitGroup, room *bottest.Room, act func(bottest.Member)) {
	for i := range class {
		all.Go(func() {
			<-time.After(rush * time.Duration(i) / class)
			act(room.Student(i + 1))
		})
	}
}

func count(calls []bottest.Call, kinds ...bottest.Call) int {
	return len(slices.DeleteFunc(calls, func(call bottest.Call) bool { return !slices.Contains(kinds, call) }))
}

func TestAClassThatJoinsWithinTwoSecondsIsEnteredAtOnce(t *testing.T) {
	inRoom(t, distantDiscord(), func(t *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup")
		elsewhere := room.TA().InOtherChannel().Type("/tournament show")
		room.TakeCalls()
		var all sync.WaitGroup
		rushIn(&all, room, func(student bottest.Member) {
			pressed := time.Now()
			student.Press(lobby, "Join")
			if took := time.Since(pressed); took > 3*time.Second {
				t.Errorf("a Join took %v", took)
			}
		})
		<-time.After(rush)
		want(t, room.Rows("tournament_entrants"), class)
		<-time.After(5 * time.Second)
		redrawn(lobby).Shows("300 entrants")
		redrawn(elsewhere).Shows("300 entrants")
		if edits := count(room.TakeCalls(), bottest.EditResponse, bottest.EditMessage); edits > 6 {
			t.Errorf("two lobbies took %d edits", edits)
		}

		all.Wait()
		for n := 1; n <= class; n++ {
			seen := room.Student(n).Sees()
			seen[len(seen)-1].IsPrivate().Shows(fmt.Sprintf("as seed %d, under the name **Student %d**", n, n))
		}
	})
}

func TestAStartInTheMiddleOfTheCrowdIsNeverOverdrawn(t *testing.T) {
	inRoom(t, distantDiscord(), func(t *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup")
		var all sync.WaitGroup
		rushIn(&all, room, func(student bottest.Member) { student.Press(lobby, "Join") })
		all.Go(func() {
			<-time.After(rush/2 - time.Millisecond)
			room.TA().Press(lobby, "Start")
		})
		started := false
		for range 700 {
			<-time.After(10 * time.Millisecond)
			isBoard := slices.Contains(redrawn(lobby).Buttons(), "My match")
			if started && !isBoard {
				t.Fatal("a lobby was drawn over the board")
			}
			started = isBoard
		}
		all.Wait()
		lobby.Now().Shows("150 entrants", "0 of 149 matches")
		late := room.Student(class).Sees()
		late[len(late)-1].IsPrivate().Shows("**Cup** has started, so")
	})
}

func TestOneStudentOnRefreshDelaysNobody(t *testing.T) {
	inRoom(t, distantDiscord(), func(t *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup")
		var all sync.WaitGroup
		rushIn(&all, room, func(bottest.Member) { room.Student(1).Press(lobby, "Refresh") })
		<-time.After(rush / 2)
		pressed := time.Now()
		room.Student(2).Press(lobby, "Join").IsPrivate().Shows("as seed 1")
		if took := time.Since(pressed); took > slowestCall {
			t.Errorf("the Join took %v, which is more than its one call to Discord", took)
		}
		all.Wait()
		redrawn(lobby).Shows("Student 2")
	})
}

func TestAStopLosesNoJoinThatWasAnswered(t *testing.T) {
	inRoom(t, distantDiscord(), func(t *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup")
		var all sync.WaitGroup
		rushIn(&all, room, func(student bottest.Member) { student.Press(lobby, "Join") })
		<-time.After(rush)
		room.Restart()
		all.Wait()
		want(t, room.Rows("tournament_entrants"), class)
		lobby.Now().Shows("300 entrants")
	})
}

func TestSeedsCloseUpAsACrowdLeaves(t *testing.T) {
	inRoom(t, distantDiscord(), func(t *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup")
		for n := range 12 {
			room.Student(n+1).Press(lobby, "Join")
		}
		atOnce(9, func(i int) { room.Student(i/3*4+i%3+1).Press(lobby, "Leave") })
		<-time.After(5 * time.Second)
		want(t, listed(redrawn(lobby)), []string{"Student 4", "Student 8", "Student 12"})
		room.Student(1).Press(lobby, "Join").Shows("as seed 4")
	})
}
