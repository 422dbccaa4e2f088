package tournamentcmd_test

import (
	"fmt"
	"testing"

	"recess/bot/bottest"
	"recess/games/bracket/tournaments"
)

// finishTournaments has a member create some tournaments, and play each to its end.
func finishTournaments(creator bottest.Member, count int) {
	for n := range count {
		creator.Press(creator.Type(fmt.Sprint("/tournament create Cup", n), numberedRoster(2)), "Start")
		creator.Type(fmt.Sprint("/tournament report P1 name:Cup", n)).Shows("Champion")
	}
}

func TestAStudentKeepsAtMostTwentyTournaments(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		student := room.Student(1)
		finishTournaments(student, tournaments.MaxKept)
		student.Type("/tournament create More").IsPrivate().
			Shows("You have 20 tournaments here", "Delete 1 with", "tournament cancel")
		student.InOtherServer().Type("/tournament create More").IsPublic()
		student.Press(student.Type("/tournament cancel Cup0"), "Cancel tournament")
		student.Type("/tournament create More").IsPublic()
		finishTournaments(room.TA(), tournaments.MaxKept+1)
	})
}

func TestDeletingYourDataIsNoWayRoundTheLimit(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		student := room.Student(1)
		finishTournaments(student, tournaments.MaxKept)
		deleteData(student)
		finishTournaments(student, 2)
		shared := student.Type("/tournament create Shared")
		room.Student(2).Press(shared, "Join")
		deleteData(student)
		want(t, room.Rows("tournaments"), tournaments.MaxKept+1)
		afterRedraws(shared).Shows("Tournament 21", "Student 2")
	})
}

func TestRepeatedResultsUndosAndDisputesStoreNothingMore(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		creator, player := room.Student(1), room.Student(2)
		startWithStudents(room, creator, 2)
		storedAfter := func(rounds int) (bytes int) {
			for range rounds {
				creator.Press(player.Type("/tournament report #2"), "Dispute")
				creator.Type("/tournament report #1")
				creator.Type("/tournament undo").Shows("Undone")
			}
			row := room.DB().QueryRowContext(t.Context(), `SELECT length(progress) FROM tournaments`)
			if err := row.Scan(&bytes); err != nil {
				t.Fatal(err)
			}
			return bytes
		}
		want(t, storedAfter(1), storedAfter(5))
		want(t, room.Rows("mod_log"), 0)
	})
}
