package tournamentcmd_test

import (
	"testing"
	"time"

	"recess/bot/bottest"
)

func TestANameTypedTwiceDoesNotWinTheNextMatchUnasked(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		ta := room.TA()
		board := startWithRoster(room, numberedRoster(7))
		ta.Type("/tournament report P4").IsPublic()
		<-time.After(59 * time.Second)
		room.Restart()
		question := ta.Type("/tournament report p4").IsPrivate().Offers("Confirm", "Never mind").
			Shows("**Cup**: `#4` **P4** beat `#5` P5 in a quarter-final less than a minute ago").
			Shows("`#4` **P4** wins against `#1` P1 in a semi-final")
		ta.Press(question, "Never mind").Shows("Nothing was changed")
		afterRedraws(board).Shows("1 of 6")

		reportWins(room, "P2", "P3", "P2")
		ta.Press(question, "Confirm").IsPublic().Shows("**P4** beat `#1` P1")
		ta.Press(question, "Confirm").IsPrivate().Shows("**P4** beat `#1` P1", "5 of 6")
		<-time.After(time.Minute)
		ta.Type("/tournament report P4").IsPublic().Shows("Champion")
	})
}

func TestAConfirmThatHasGoneStaleChangesNothing(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		ta := room.TA()
		board := startWithRoster(room, numberedRoster(3))
		ta.Type("/tournament report P2")
		report, forfeit := ta.Type("/tournament report P2"), ta.Type("/tournament forfeit P2")
		ta.Type("/tournament undo")
		for _, question := range []bottest.View{report, forfeit} {
			ta.Press(question, "Confirm").IsPrivate().Shows("Nothing was done, because **Cup** has changed")
		}
		// A win that was undone is no reason to ask.
		ta.Type("/tournament report P2").IsPublic().Shows("1 of 2")
		ta.Type("/tournament report P1").IsPublic()
		ta.Press(report, "Confirm").IsPrivate().Shows("has a result already: `#1` **P1** beat")
		ta.Press(forfeit, "Confirm").IsPrivate().Shows("no match left")
		afterRedraws(board).Shows("**Champion:** `#1`")
	})
}

func TestTwoOrganisersWhoReportOneMatchAtOnceDecideOnlyThat(t *testing.T) {
	for _, lines := range [][2]string{
		{"report P4", "report P4"},
		{"report P4", "report P1"},
		{"report P4", "forfeit P1"},
		{"report P4", "forfeit P4"},
		{"forfeit P4", "forfeit P4"},
	} {
		inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
			organisers := []bottest.Member{room.TA(), room.Student(1)}
			lobby := organisers[1].Type("/tournament create Cup third-place:true", numberedRoster(4))
			organisers[1].Press(lobby, "Start")
			organisers[1].Type("/tournament report P2")
			var replies [2]bottest.View
			runConcurrently(2, func(i int) { replies[i] = organisers[i].Type("/tournament " + lines[i] + " name:Cup") })
			if replies[0].Private == replies[1].Private {
				t.Fatalf("%q: want one to count, got:\n%s\n\n%s", lines, replies[0].Text(), replies[1].Text())
			}
			organisers[0].Type("/tournament show").Lacks("Champion")
		})
	}
}

func TestAWinByForfeitIsNotReportedAgainUnasked(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		startWithRoster(room, numberedRoster(3))
		room.TA().Type("/tournament forfeit P3")
		room.TA().Type("/tournament report P2").IsPrivate().
			Shows("by forfeit", "wins against `#1` P1 in the final").Offers("Confirm", "Never mind")
	})
}

func TestAForfeitTypedTwiceBeforeTheStartTakesOutOne(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta := room.TA()
		lobby := ta.Type("/tournament create Cup", rosterOf("Ada", "Ada King", "Bob", "Cy", "Di", "Ed"))
		ta.Type("/tournament forfeit Ada").IsPublic()
		ta.Type("/tournament forfeit Ada").IsPrivate().Shows("less than a minute ago", "**Ada King** is taken out")
		question := ta.Type("/tournament forfeit #2").IsPrivate().Shows("**Bob** is taken out")
		ta.Press(question, "Confirm").IsPublic().Shows("**Bob** is no longer entered")
		ta.Press(question, "Confirm").IsPrivate().Shows("Nothing was done")
		ta.Type("/tournament forfeit Ed").IsPublic()
		<-time.After(time.Minute)
		ta.Type("/tournament forfeit #3").IsPublic()
		want(t, lobbyNames(afterRedraws(lobby)), []string{"Ada King", "Cy"})
	})
}

func TestAClaimThatWasMadeInPrivateCanStillBeConfirmed(t *testing.T) {
	inRoom(t, bottest.Options{Students: 3}, func(_ *testing.T, room *bottest.Room) {
		startWithStudents(room, room.TA(), 3)
		winner, loser := room.Student(2), room.Student(1)
		room.Student(3).Type("/tournament report #2")
		winner.Press(winner.Type("/tournament report #2").IsPrivate(), "Confirm").IsPublic().
			Shows("reports a win over `#1`", "tournament next")
		loser.Press(loser.Type("/tournament next"), "Confirm").Shows("**Champion:** `#2`")
	})
}

func TestAClaimPastTheLimitOnPublicMessagesCanStillBeConfirmed(t *testing.T) {
	inRoom(t, bottest.Options{UserRate: 1000}, func(_ *testing.T, room *bottest.Room) {
		startWithStudents(room, room.TA(), 2)
		board, winner, loser := room.TA().Type("/tournament show"), room.Student(1), room.Student(2)
		for range 10 {
			winner.Type("/bracket 2").IsPublic()
		}
		winner.Type("/tournament report #1").IsPrivate().Shows("reports a win", "tournament next")
		loser.Press(loser.Press(afterRedraws(board).Shows("#1 claims the win"), "My match"), "Confirm").IsPublic().
			Shows("Champion")
	})
}
