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
	classSize = 300
	redrawGap = 2 * time.Second
	// rushTime is how long the class takes to press.
	rushTime    = 2 * time.Second
	slowestCall = 300 * time.Millisecond
)

// slowDiscordOptions makes every call to Discord take as long as it might across an ocean.
func slowDiscordOptions() bottest.Options {
	latency := bottest.Latency{Least: 100 * time.Millisecond, Most: slowestCall}
	return bottest.Options{Latency: latency, RedrawGap: redrawGap}
}

// startRush has each student act once, at even gaps over rushTime, and returns at once.
func startRush(all *sync.WaitGroup, room *bottest.Room, act func(bottest.Member)) {
	for i := range classSize {
		all.Go(func() {
			<-time.After(rushTime * time.Duration(i) / classSize)
			act(room.Student(i + 1))
		})
	}
}

func countCalls(calls []bottest.Call, kinds ...bottest.Call) int {
	return len(slices.DeleteFunc(calls, func(call bottest.Call) bool { return !slices.Contains(kinds, call) }))
}

func TestAClassThatJoinsWithinTwoSecondsIsEnteredAtOnce(t *testing.T) {
	inRoom(t, slowDiscordOptions(), func(t *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup")
		elsewhere := room.TA().InOtherChannel().Type("/tournament show")
		room.TakeCalls()
		var all sync.WaitGroup
		startRush(&all, room, func(student bottest.Member) {
			pressed := time.Now()
			student.Press(lobby, "Join")
			if took := time.Since(pressed); took > 3*time.Second {
				t.Errorf("a Join took %v", took)
			}
		})
		<-time.After(rushTime)
		want(t, room.Rows("tournament_entrants"), classSize)
		<-time.After(5 * time.Second)
		afterRedraws(lobby).Shows("300 entrants")
		afterRedraws(elsewhere).Shows("300 entrants")
		if edits := countCalls(room.TakeCalls(), bottest.EditResponse, bottest.EditMessage); edits > 6 {
			t.Errorf("two lobbies took %d edits", edits)
		}

		all.Wait()
		for n := 1; n <= classSize; n++ {
			seen := room.Student(n).Sees()
			seen[len(seen)-1].IsPrivate().Shows(fmt.Sprintf("as seed %d, under the name **Student %d**", n, n))
		}
	})
}

func TestAStartInTheMiddleOfTheCrowdIsNeverDrawnOver(t *testing.T) {
	inRoom(t, slowDiscordOptions(), func(t *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup")
		var all sync.WaitGroup
		startRush(&all, room, func(student bottest.Member) { student.Press(lobby, "Join") })
		all.Go(func() {
			<-time.After(rushTime/2 - time.Millisecond)
			room.TA().Press(lobby, "Start")
		})
		started := false
		for range 700 {
			<-time.After(10 * time.Millisecond)
			isBoard := slices.Contains(afterRedraws(lobby).Buttons(), "My match")
			if started && !isBoard {
				t.Fatal("a lobby was drawn over the board")
			}
			started = isBoard
		}
		all.Wait()
		lobby.Now().Shows("150 entrants", "0 of 149 matches")
		late := room.Student(classSize).Sees()
		late[len(late)-1].IsPrivate().Shows("**Cup** has started, so")
	})
}

func TestOneStudentOnRefreshDelaysNobody(t *testing.T) {
	inRoom(t, slowDiscordOptions(), func(t *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup")
		var all sync.WaitGroup
		startRush(&all, room, func(bottest.Member) { room.Student(1).Press(lobby, "Refresh") })
		<-time.After(rushTime / 2)
		pressed := time.Now()
		room.Student(2).Press(lobby, "Join").IsPrivate().Shows("as seed 1")
		if took := time.Since(pressed); took > slowestCall {
			t.Errorf("the Join took %v, which is more than its one call to Discord", took)
		}
		all.Wait()
		afterRedraws(lobby).Shows("Student 2")
	})
}

func TestAStopLosesNoJoinThatWasAnswered(t *testing.T) {
	inRoom(t, slowDiscordOptions(), func(t *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup")
		var all sync.WaitGroup
		startRush(&all, room, func(student bottest.Member) { student.Press(lobby, "Join") })
		<-time.After(rushTime)
		room.Restart()
		all.Wait()
		want(t, room.Rows("tournament_entrants"), classSize)
		lobby.Now().Shows("300 entrants")
	})
}

func TestSeedsCloseUpAsACrowdLeaves(t *testing.T) {
	inRoom(t, slowDiscordOptions(), func(t *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup")
		for n := range 12 {
			room.Student(n+1).Press(lobby, "Join")
		}
		leavers := []int{1, 2, 3, 5, 6, 7, 9, 10, 11}
		runConcurrently(len(leavers), func(i int) { room.Student(leavers[i]).Press(lobby, "Leave") })
		<-time.After(5 * time.Second)
		want(t, lobbyNames(afterRedraws(lobby)), []string{"Student 4", "Student 8", "Student 12"})
		room.Student(1).Press(lobby, "Join").Shows("as seed 4")
	})
}
