package tournamentcmd_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"recess/bot"
	"recess/bot/bottest"
)

// lobbyNames returns the names in a lobby, in the order of their seeds.
func lobbyNames(lobby bottest.View) (names []string) {
	for _, match := range regexp.MustCompile("(?m)^`#\\d+` (.*)$").FindAllStringSubmatch(lobby.Text(), -1) {
		names = append(names, match[1])
	}
	return names
}

func TestSeedsFollowTheOrderOfEntry(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		creator, student := room.Student(1), room.Student(2)
		lobby := creator.Type("/tournament create Cup").IsPublic().
			Shows("Nobody has entered").Offers("Join", "Leave", "Add names", "Shuffle", "Start", "Refresh", "Explain")
		student.Press(lobby, "Leave").IsPrivate().Shows("haven't joined")
		student.Type("/tournament next").Shows("haven't joined")
		student.Press(lobby, "Join").IsPrivate().Shows("You joined **Cup** as seed 1, under the name **Student 2**")
		student.Press(lobby, "Join").IsPrivate().Shows("in **Cup** already, as seed 1")
		for _, label := range []string{"Start", "Shuffle"} {
			creator.Press(lobby, label).IsPrivate().Shows("at least 2 entrants")
		}
		creator.Submit(creator.Press(lobby, "Add names"), "Ada\n\n Bob \nCy").Shows("Added 3 names")
		creator.Press(lobby, "Join")
		lobby.Now().Shows("5 entrants · 3 rounds · byes for seeds 1 to 3")
		want(t, lobbyNames(lobby.Now()), []string{"Student 2", "Ada", "Bob", "Cy", "Student 1"})

		want(t, creator.Suggestions("/tournament seed b"), []string{"Bob"})
		reseeded := creator.Type("/tournament seed cy 1").IsPrivate()
		want(t, lobbyNames(reseeded), []string{"Cy", "Student 2", "Ada", "Bob", "Student 1"})
		reseeded = creator.Type("/tournament seed #2 4")
		want(t, lobbyNames(reseeded), []string{"Cy", "Ada", "Bob", "Student 2", "Student 1"})
		creator.Type("/tournament seed Ada 6").Shows("from 1 to 5")
		creator.Type("/tournament seed Student 1").Shows("Who do you mean", "`#4` Student 2 and `#5` Student 1")
		creator.Type("/tournament seed Zed 1").Shows("no entrant called “Zed”")
		student.Type("/tournament next").Shows("seed 4 of 5")
		student.Press(afterRedraws(lobby), "Leave").IsPrivate().Shows("You left **Cup**, where you were seed 4")
		creator.Type("/tournament forfeit Ada").Shows("no longer entered")
		room.Restart()
		want(t, lobbyNames(student.Press(lobby, "Refresh").IsPublic()), []string{"Cy", "Bob", "Student 1"})

		for _, line := range []string{"report Cy", "undo", "export"} {
			creator.Type("/tournament " + line).IsPrivate().Shows("hasn't started")
		}
		form := creator.Press(lobby, "Add names")
		creator.Press(lobby, "Start")
		afterRedraws(lobby).Shows("`#3` Student 1 vs `#2` Bob").Offers("My match", "Refresh", "Explain")
		for _, label := range []string{"Join", "Leave", "Shuffle", "Add names"} {
			creator.Press(lobby, label).IsPrivate().Shows("has started")
		}
		creator.Submit(form, "Late").IsPrivate().Shows("has started")
		creator.Type("/tournament seed Bob 1").Shows("has started")
		synctest.Wait()
		creator.Press(lobby, "Start").Shows("0 of 2 matches")
		isNoNotice := func(v bottest.View) bool { return !strings.Contains(v.Text(), "has started") }
		want(t, len(slices.DeleteFunc(student.Sees(), isNoNotice)), 1)
	})
}

func TestShuffleKeepsEveryoneAndChangesTheOrder(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	lobby := room.TA().Type("/tournament create Cup", numberedRoster(20))
	room.TA().Press(lobby, "Shuffle").IsPrivate().Shows("shuffled the seeds of **Cup**")
	before, after := lobbyNames(lobby), lobbyNames(lobby.Now())
	want(t, slices.Equal(before, after), false) // only one of the 20! orders would fail this
	want(t, lobbyNames(room.TA().Type("/tournament show")), after)
	want(t, slices.Sorted(slices.Values(after)), slices.Sorted(slices.Values(before)))
}

func TestShufflesCanBeUndoneInTurn(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta := room.TA()
		lobby := ta.Type("/tournament create Cup", numberedRoster(19))
		first, second := ta.Press(lobby, "Shuffle"), ta.Press(lobby, "Shuffle")
		room.Student(1).Press(lobby, "Join")
		ta.Press(first, "Undo").Shows("Nothing was done")
		ta.Press(second, "Undo").Shows("as they were").Offers()
		ta.Press(second, "Undo").Shows("Nothing was done")
		ta.Press(first, "Undo").Shows("as they were")
		want(t, lobbyNames(afterRedraws(lobby)), append(lobbyNames(lobby), "Student 1"))
	})
}

func TestARosterIsReadOrEntersNobody(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	for reason, roster := range map[string]bot.File{
		"**line 3**: seed 1 is on line 2 too":        rosterOf("Name,Seed", "Ada,1", "Bob,1"),
		"**line 1,025**: that makes more than 1,024": numberedRoster(1025),
		"it is a PDF":             rosterOf("%PDF-1.7"),
		"over the limit of 5 MiB": {Name: "class.csv", Data: make([]byte, 5<<20+1)},
	} {
		ta.Type("/tournament create Cup", roster).IsPrivate().Shows(reason)
	}
	room.Student(1).Type("/tournament create Cup", bot.File{Name: "class.csv", Data: make([]byte, 1<<20+1)}).
		Shows("over the limit of 1 MiB")
	want(t, room.Rows("tournaments"), 0)

	roster := rosterOf("CS 101;;", "SEED;Surname;First name;Email", "2;King;Ada;secret", "1;Turing;Alan;secret")
	lobby := ta.Type("/tournament create Cup", roster).
		Shows("Read 2 names from the columns **First name** and **Surname**, " +
			"seeded by its **Seed** column. Skipped line 1")
	want(t, lobbyNames(lobby), []string{"Alan Turing", "Ada King"})
	want(t, strings.Contains(string(ta.Type("/privacy export").Files[0].Data), "secret"), false)
}

func TestAddNamesSkipsTheNamesThatAreEnteredAlready(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	lobby := room.Student(1).Type("/tournament create Cup", rosterOf("Ada King", "Bob"))
	ta.Submit(ta.Press(lobby, "Add names"), "ada king\nCy\nBOB").IsPrivate().
		Shows("Added 1 name.", "now has 3 entrants").
		Shows("Skipped 2 names that were entered already: **ada king** and **BOB**")
	ta.Submit(ta.Press(lobby, "Add names"), "Cy").Shows("Added 0 names", "Skipped 1 name")
	want(t, lobbyNames(lobby.Now()), []string{"Ada King", "Bob", "Cy"})
	ta.Type("/mod log").Shows("added 1 name")
	want(t, room.Rows("mod_log"), 1)
}

func TestAnAcceptedMemberHoldsThePlaceThatWasEnteredUnderTheirName(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 4})
	lobby := room.TA().Type("/tournament create Cup", rosterOf(`"1, Student"`, "STUDENT 2", "Student 3"))
	room.Student(1).Press(lobby, "Join").Shows("claim to the place of **1, Student**")
	room.Student(2).Press(lobby, "Join").Shows("claim to the place of **STUDENT 2**")
	room.TA().Press(lobby.Now(), "Accept all")
	want(t, lobbyNames(lobby.Now()), []string{"1, Student · <@21>", "STUDENT 2 · <@22>", "Student 3"})
	room.Student(2).Type("/tournament forfeit #2").IsPrivate().Shows("organisers")
	room.Student(2).Press(lobby, "Leave").Shows("The name **STUDENT 2** stays")
	lobby.Now().Shows("3 entrants").Lacks("<@22>")
	room.Student(2).Press(lobby, "Join")
	room.TA().Press(lobby.Now(), "Accept all")
	room.Student(4).Called("Student 2").Press(lobby, "Join").Shows("as seed 4, under the name **Student 2 (student4)**")
	room.TA().Called("\u200b").Press(lobby, "Join").Shows("under the name **ta**")
	room.TA().Press(lobby, "Start")
	room.Student(3).Type("/tournament next").Shows("You play `#2`", "tell an organiser")
	room.Student(3).Type("/tournament report #2").IsPrivate().Shows("Only that match's two players")
}

func TestAFullTournamentTakesNoMore(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	lobby := room.TA().Type("/tournament create Cup", numberedRoster(1023))
	refusal := room.TA().Submit(room.TA().Press(lobby, "Add names"), "Ada\nP1\nBob").IsPrivate().
		Shows("Nobody was entered", "2 new names", "room for 1.")
	want(t, string(refusal.Files[0].Data), "Ada\nP1\nBob\n")
	room.Student(1).Press(lobby, "Join").Shows("seed 1024")
	lobby.Now().Shows("no byes")
	room.Student(2).Press(lobby, "Join").IsPrivate().Shows("full")
}

func TestSeveralCanRunAndAStudentCanHaveThreeOpen(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student, ta := room.Student(1), room.TA()
	student.Type("/tournament show").IsPrivate().Shows("no tournament here yet")
	student.Type("/tournament create " + strings.Repeat("x", 33)).IsPrivate().Shows("at most 32")
	student.Press(student.Type("/tournament create Old", numberedRoster(2)), "Start")
	student.Type("/tournament report P1").Shows("Champion")

	runConcurrently(5, func(i int) { student.Type(fmt.Sprint("/tournament create Cup ", i)) })
	want(t, room.Rows("tournaments"), 4)
	student.Type("/tournament create Old").IsPrivate().Shows("already have 3 open")
	student.Type("/tournament undo name:Old").IsPrivate().Shows("already have 3 open")
	student.InOtherServer().Type("/tournament create Old").IsPublic()
	for _, name := range []string{"A", "B", "C", "old"} {
		ta.Press(ta.Type("/tournament create "+name, rosterOf(name+"1", name+"2")), "Start")
	}
	ta.Type("/tournament create OLD").IsPrivate().Shows("open already")

	ta.Type("/tournament show").IsPrivate().Shows("Which tournament", "**A**", "`name`")
	want(t, ta.Suggestions("/tournament report b1"), []string{"B1 · against #2 B2"})
	ta.Type("/tournament report B1").Shows("Champion")
	ta.Type("/tournament show Nope").IsPrivate().Shows("no tournament called “Nope”")
	ta.Type("/tournament show Old").Shows("old1")
	labels := ta.Suggestions("/tournament show ol")
	want(t, len(labels), 2)
	ta.Type("/tournament show "+labels[1]).Shows("Champion", "P1")
	ta.Type(ta.Completed("/tournament show ol")).Shows("old1")
	ta.Type("/tournament undo name:" + labels[1]).IsPrivate().Shows("another of that name is open")

	room.Student(2).Press(ta.Type("/tournament create D"), "Join")
	room.Student(2).Type("/tournament next").Shows("seed 1 of 1 in **D**")
}

func TestCancelAsksFirst(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta, board := room.TA(), startWithRoster(room, numberedRoster(4))
		question := ta.Type("/tournament cancel").IsPrivate().Shows("4 entrants", "0 of 3 matches")
		ta.Press(question, "Keep").Shows("Nothing was changed")
		want(t, room.Rows("tournament_entrants"), 4)
		ta.Press(question, "Cancel tournament").IsPublic().Shows("cancelled **Cup**")
		want(t, room.Rows("tournaments")+room.Rows("tournament_entrants"), 0)
		ta.Press(question, "Cancel tournament").IsPrivate().Shows("has been cancelled")
		afterRedraws(board).Shows("has been cancelled").Offers()
		room.Student(1).Press(board, "Refresh").Shows("has been cancelled").Offers()
	})
}
