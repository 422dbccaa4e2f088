package tournamentcmd_test

import (
	"fmt"
	"testing"

	"recess/bot/bottest"
)

func TestTheLessonUsesTheCountOfEntrantsAndOutlastsTheTournament(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta, student := room.TA(), room.Student(1)
	explain := student.Press(ta.Type("/tournament create Cup", numberedRoster(11)), "Explain").
		Offers("Try one", "Show the code")
	ta.Press(ta.Type("/tournament cancel"), "Cancel tournament")

	code, question := student.Study(explain)
	code.Shows("func SizeFor(", "`SizeFor(11)`", "4 rounds", `
size  size < 11?
   2  yes, so double it
   4  yes, so double it
   8  yes, so double it
  16  no, so stop

return 16
`)
	question.Shows("11 entrants")
}

func TestTheSmallestAndLargestTournamentsHaveLessonsAtEachStage(t *testing.T) {
	for _, entrants := range []int{2, 1024} {
		inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
			student := room.Student(1)
			board := startWithRoster(room, numberedRoster(entrants))
			student.Study(student.Press(afterRedraws(board), "Explain").Shows("Every place is filled"))

			reportWins(room, "#1") // with two entrants, that is the final
			code, _ := student.Study(student.Press(afterRedraws(board), "Explain"))
			code.Shows(fmt.Sprint("return ", entrants))
		})
	}
}

func TestALobbyWithNobodyInItExplainsAnExample(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	student.Study(student.Press(student.Type("/tournament create Cup"), "Explain").Shows("suppose that 6", "5 matches"))
}
