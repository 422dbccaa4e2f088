package tournamentcmd_test

import (
	"fmt"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
)

// createAndStart has a member create and start a tournament, and returns its first message.
// It lets a second pass first, so that the tournament is the last to have changed.
func createAndStart(creator bottest.Member, name string, roster bot.File) bottest.View {
	<-time.After(time.Second)
	lobby := creator.Type(`/tournament create "`+name+`"`, roster)
	creator.Press(lobby, "Start").Shows("has started")
	return lobby
}

func TestATAsBareCommandMeansTheirOwnTournament(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		ta, student := room.TA(), room.Student(1)
		createAndStart(ta, "Winter Cup", numberedRoster(2))
		ta.Type("/tournament report P1").Shows("Champion")
		theirs := createAndStart(student, "Mine", numberedRoster(4))
		student.Type("/tournament report P1")

		ta.Type("/tournament export").Shows("**Winter Cup**")
		ta.Type("/tournament cancel").Shows("Cancel **Winter Cup**")
		ta.Type("/tournament show").Offers("Winter Cup · finished 2000-01-01", "Mine")
		ta.Type("/tournament undo").IsPublic().Shows("Winter Cup", "0 of 1")
		// Now only the student's has a result to undo.
		ta.Type("/tournament undo").IsPrivate().
			Shows("**Mine** · created by <@"+student.ID()+">", "takes back that `#1` **P1** beat").Offers("Mine")
		afterRedraws(theirs).Shows("1 of 3")

		ta.Type("/tournament report P1").Shows("Winter Cup", "Champion")
		room.RestartAfter(25 * time.Hour)
		ta.Type("/tournament undo").Offers("Winter Cup · finished 2000-01-01", "Mine")
	})
}

func TestOtherPeoplesLobbiesDoNotHideTheClassTournament(t *testing.T) {
	inRoom(t, bottest.Options{Students: 4}, func(t *testing.T, room *bottest.Room) {
		startWithStudents(room, room.TA(), 4)
		for n := range 20 {
			room.Student(10 + n).Type(fmt.Sprint("/tournament create Empty ", n))
		}
		room.Student(4).Type("/tournament create Own")
		room.Student(4).Type("/tournament report #1").IsPublic().Shows("1 of 3")
		room.TA().Type("/tournament report #2").IsPublic().Shows("2 of 3")
		room.Student(1).Type("/tournament next").Shows("in the final")
		room.Student(1).Type("/tournament show").IsPublic().Shows("2 of 3")
		room.Student(5).Type("/tournament export").Offers("Cup")
		suggestions := room.Student(2).Suggestions("/tournament report ")
		want(t, suggestions, []string{"Student 1 · against #2 Student 2", "Student 2 · against #1 Student 1"})
	})
}

func TestAButtonCarriesTheCommandOutOnceWithItsOptions(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta, student := room.TA(), room.Student(1)
		lobby := student.Type("/tournament create Cup", numberedRoster(5))
		pressTwice := func(line, summary string) {
			t.Helper()
			before := afterRedraws(lobby).Text()
			question := ta.Type("/tournament " + line).IsPrivate().Shows(summary).Offers("Cup")
			want(t, afterRedraws(lobby).Text(), before)
			ta.Press(question, "Cup")
			ta.Press(question, "Cup")
		}
		pressTwice("seed #5 1", "**P5** moves to seed 1")
		pressTwice("forfeit #2", "**P1** is taken out")
		want(t, lobbyNames(afterRedraws(lobby)), []string{"P5", "P2", "P3", "P4"})
		student.Press(lobby, "Start")
		student.Type("/tournament report P2")
		pressTwice("report P4", "**P4** wins against `#1` P5")
		afterRedraws(lobby).Shows("2 of 3")
		pressTwice("undo", "takes back that `#4` **P4** beat")
		afterRedraws(lobby).Shows("1 of 3")
		pressTwice("forfeit P5", "**P5** forfeits a semi-final to `#4` P4")
		afterRedraws(lobby).Shows("`#4` P4 vs `#2` P2")

		student.Press(student.Type("/tournament report P2"), "Confirm").Shows("Champion")
		question := ta.Press(ta.Type("/tournament undo P4"), "Cup · finished 2000-01-01").Shows("Undo all of these")
		ta.Press(question, "Undo")
		afterRedraws(lobby).Shows("1 of 3")
		ta.Type("/tournament cancel").Shows("Cancel **Cup**, created by <@" + student.ID() + ">")
	})
}

func TestAButtonShowsExportsOrCancelsTheOneThatWasPicked(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta, student := room.TA(), room.Student(1)
		createAndStart(ta, "A", rosterOf("Student 1", "Ada"))
		createAndStart(ta, "B", rosterOf("Student 1", "Bob"))
		board := student.Press(student.Type("/tournament show").Offers("B", "A"), "A").IsPublic().Shows("Ada")
		student.Press(student.Type("/tournament show private:true"), "B").IsPrivate().Shows("Bob")
		student.Press(student.Type("/tournament next"), "A").IsPrivate().Shows("You play `#2` **Ada**")
		want(t, len(student.Press(student.Type("/tournament export"), "B").IsPrivate().Shows("**B**").Files), 2)

		show := student.Type("/tournament show")
		ta.Press(ta.Press(ta.Type("/tournament cancel"), "A").Shows("Cancel **A**"), "Cancel tournament")
		afterRedraws(board).Shows("has been cancelled")
		student.Press(show, "A").IsPrivate().Shows("has been cancelled")
	})
}

func TestPartOfANameFindsATournamentButChangesNobodyElses(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		ta, student := room.TA(), room.Student(1)
		createAndStart(ta, "Winter Cup", numberedRoster(4))
		createAndStart(ta, "Cup 12", numberedRoster(4))
		createAndStart(student, "Spring Fling", numberedRoster(4))
		student.Type("/tournament show name:winter").IsPublic().Shows("Winter Cup")
		ta.Type("/tournament report P1 name:win").IsPublic().Shows("Winter Cup")
		ta.Type("/tournament report P2 name:cup").Offers("Winter Cup", "Cup 12")
		ta.Type(`/tournament report P1 name:"Cup 1"`).Shows("no tournament called “Cup 1”")
		ta.Type("/tournament report P1 name:spring").IsPrivate().Offers("Spring Fling")
		ta.Type(`/tournament report P1 name:"spring fling"`).IsPublic().Shows("Spring Fling", "1 of 3")
	})
}

func TestAStrangersWholeNameDoesNotCapturePartOfYourOwn(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		ta, student := room.TA(), room.Student(1)
		createAndStart(ta, "Winter Cup", numberedRoster(4))
		theirs := createAndStart(student, "Winter", numberedRoster(4))
		student.Type("/tournament report P1 name:winter").IsPublic()
		ta.Press(ta.Type("/tournament report P2 name:winter").IsPrivate().Offers("Winter Cup", "Winter"), "Winter Cup")
		ta.Press(ta.Type("/tournament undo name:winter").IsPrivate().Offers("Winter Cup", "Winter"), "Winter Cup")
		ta.Type("/tournament undo name:winter").IsPrivate().Offers("Winter")
		afterRedraws(theirs).Shows("1 of 3")
	})
}

func TestABareExportAsksBeforeTakingSomeoneElses(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta := room.TA()
		createAndStart(room.Student(1), "Side Bet", numberedRoster(4))
		question := ta.Type("/tournament export").Offers("Side Bet")
		want(t, len(question.Files), 0)
		want(t, len(ta.Press(question, "Side Bet").Files), 2)
		want(t, len(ta.Type("/tournament export name:side").Files), 2)
	})
}

func TestALoserWhoReportsAgainHearsThatItHasCounted(t *testing.T) {
	inRoom(t, bottest.Options{Students: 4}, func(_ *testing.T, room *bottest.Room) {
		startWithStudents(room, room.TA(), 4)
		room.Student(3).Type("/tournament report #2").IsPublic()
		room.Student(4).Type("/tournament report #1").IsPublic()
		room.Student(4).Type("/tournament report #1").IsPrivate().Shows("has a result already", "beat `#4` Student 4")
		room.Student(3).Type("/tournament report #1").IsPrivate().Shows("Only that match's two players")
	})
}

func TestARepeatDoesNotLandInAnotherOfYourTournaments(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		ta := room.TA()
		createAndStart(ta, "Chess", rosterOf("Ada", "Bob"))
		createAndStart(ta, "Go", rosterOf("Ada", "Cy King", "Cy Young", "Di"))
		createAndStart(ta, "Darts", rosterOf("Cy", "Ed"))
		<-time.After(time.Second)
		ta.Press(ta.Type("/tournament report Ada"), "Chess").Shows("Champion")
		ta.Type("/tournament report Ada").IsPrivate().Offers("Go")
		ta.Type("/tournament report Cy").IsPrivate().Offers("Darts")
	})
}

func TestARefusalNamesTheTournamentThatWasLikeliestMeant(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		ta, student := room.TA(), room.Student(1)
		ta.Type("/tournament create Later")
		student.Type("/tournament export").Shows("**Later** hasn't started")
		createAndStart(ta, "Cup", numberedRoster(3))
		ta.Type("/tournament create Latest")
		ta.Type("/tournament report P1").Shows("no open match in **Cup**")
		ta.Type("/tournament report Zed").Shows("**Cup** has no entrant called")
		ta.Type("/tournament undo").Shows("**Cup** has no result")
		student.Type("/tournament report P2").Shows("organisers of **Cup**")
	})
}

func TestThreeEntrantsAreNotPromisedAThirdPlaceMatch(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		lobby := room.TA().Type("/tournament create Cup third-place:true", numberedRoster(3)).
			Shows("third place needs 4 entrants").Lacks("third-place match")
		room.Student(1).Press(lobby, "Join")
		afterRedraws(lobby).Shows("third-place match")
		room.Student(1).Press(lobby, "Leave")
		room.TA().Press(lobby, "Start").Shows("Nobody plays for third place")
	})
}
