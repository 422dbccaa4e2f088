package privacycmd_test

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot"
	"recess/bot/bottest"
	"recess/games/race/racetest"
	"recess/internal/store/storetest"
)

// wantNothingStored checks that a member's export is empty, after waiting for any count that is still in memory.
func wantNothingStored(t *testing.T, member bottest.Member) {
	t.Helper()
	<-time.After(time.Minute)
	for table, section := range exportOf(t, member).Tables {
		if len(section.Rows) > 0 {
			t.Errorf("%s has the member again: %s", table, section.Rows)
		}
	}
}

func TestAnotherShardDoesNotStoreADeletedMemberAgain(t *testing.T) {
	for _, line := range []string{"/guess", "/bracket 4"} {
		synctest.Test(t, func(t *testing.T) {
			options := bottest.Options{Database: storetest.URL(t), ShardCount: 2}
			here := bottest.New(t, options)
			options.ShardID = 1
			there := bottest.New(t, options)

			there.Student(1).Type(line)
			there.Student(2).Type("/guess")
			<-time.After(time.Second / 2)
			deleteData(here.Student(1))
			wantNothingStored(t, here.Student(1))
			here.TA().Type("/mod status").Shows("1 player,")

			there.Student(1).Type(line)
			<-time.After(2 * time.Second)
			here.TA().Type("/mod status").Shows("2 players,")
		})
	}
}

func TestADeletionWaitsForTheMembersMoveThatIsUnderWay(t *testing.T) {
	for _, inDM := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			room := bottest.New(t, bottest.Options{})
			ada := room.Student(1)
			if inDM {
				ada = ada.InDM()
			}
			room.Fail(bottest.Download, bottest.Fault{Delay: 4 * time.Second})
			var importing sync.WaitGroup
			importing.Go(func() {
				ada.Type("/nonogram import", bot.File{Name: "dot.non", Data: []byte(oneCellPuzzle)})
			})
			<-time.After(time.Second)
			deleteData(ada)
			importing.Wait()
			wantNothingStored(t, ada)
		})
	}
}

func TestTheButtonsOfWhatWasDeletedStoreNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		ada := room.Student(1)
		var old []bottest.View
		for _, line := range []string{
			"/guess", "/nonogram daily", racetest.OvalRace, "/garden new Yard 9 9", "/garden add shed",
			"/pet adopt cat Tom", "/tournament create Cup",
		} {
			old = append(old, ada.Type(line))
		}
		deleteData(ada)
		<-time.After(time.Second)
		for _, message := range old {
			for _, label := range message.Buttons() {
				ada.Press(message, label)
			}
		}
		for _, line := range []string{"/pet list", "/garden list", "/tournament show"} {
			ada.Type(line)
		}
		wantNothingStored(t, ada)
	})
}

func TestJoiningOrGoingOnWithAGameIsPlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{SessionIdle: 30 * day})
		game, lobby := room.Student(1).Type("/guess"), room.TA().Type("/tournament create Cup")
		room.Student(2).Type("/garden new Yard 9 9")
		room.RestartAfter(8 * day)
		room.TA().Type("/mod status").Shows("0 players")

		room.Student(1).Press(game, "Yes")
		room.Student(2).Type("/garden add shed")
		room.Student(3).Type("/tournament show")
		room.TA().Type("/mod status").Shows("2 players")
		room.Student(3).Press(lobby, "Join")
		room.TA().Type("/mod status").Shows("3 players")
	})
}

func TestADeletionWaitsForMovesThatAreQueuedAtEitherDoor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{PublicURL: "https://recess.example"})
		ada := room.Student(1)
		browser := ada.SignUp("ada", "violet kettle ambush prairie")
		done, err := room.Bot().WaitForHeavyTurn(t.Context(), ada.ID())
		if err != nil {
			t.Fatal(err)
		}
		time.AfterFunc(5*time.Second, done)
		var moves sync.WaitGroup
		moves.Go(func() { ada.Type("/nonogram play").Lacks("busy") })
		moves.Go(func() {
			browser.Post("/servers/100/race/start", "vehicle", "kart", "track", "oval").LeadsTo("/servers/100/race")
		})
		<-time.After(time.Second)
		deleteData(ada)
		moves.Wait()
		wantNothingStored(t, ada)
	})
}
