package tournamentcmd_test

import (
	"slices"
	"strings"
	"testing"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/sandbox"
)

func TestOnlyOrganisersOrganise(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	room.TA().Type("/mod role @staff")
	creator, other := room.Student(1), room.Student(2)
	grader := other.With(sandbox.Student, bottest.Staff)
	lobby := creator.Type("/tournament create Cup", numberedRoster(4))
	wantRefusal := func(v bottest.View) { v.IsPrivate().Shows("Only the organisers of **Cup**") }
	for _, label := range []string{"Add names", "Shuffle", "Start"} {
		wantRefusal(other.Press(lobby, label))
	}
	// A form or a question outlasts the rights of whoever opened it.
	wantRefusal(other.Submit(grader.Press(lobby, "Add names"), "Ada"))
	wantRefusal(other.Press(grader.Type("/tournament cancel"), "Cancel tournament"))
	wantRefusal(other.Type("/tournament seed P1 2"))
	grader.Press(lobby, "Start")
	creator.Type("/tournament report P1")
	creator.Type("/tournament report P2")
	creator.Press(creator.Type("/tournament report P1"), "Confirm")
	wantRefusal(other.Press(grader.Type("/tournament undo P2 name:Cup"), "Undo"))
	creator.Type("/tournament undo")
	for _, line := range []string{"undo", "undo P1", "forfeit P1", "cancel"} {
		wantRefusal(other.Type("/tournament " + line))
	}
	room.TA().InOtherServer().Type("/tournament cancel Cup").Shows("no tournament here")
	creator.Type("/tournament show").Shows("2 of 3")
}

func TestATAsActionsOnSomeoneElsesTournamentAreLogged(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta, creator := room.TA(), room.Student(1)
	ta.Type("/mod log-channel #general")
	own := ta.Type("/tournament create Own", numberedRoster(2))
	ta.Press(own, "Start")
	ta.Type("/tournament report P1")
	lobby := creator.Type("/tournament create __Cup__", numberedRoster(3))
	creator.Press(lobby, "Shuffle")
	ta.Press(lobby, "Join")
	ta.Press(lobby, "Leave")
	ta.Type("/tournament seed P1 9")
	want(t, room.Rows("mod_log"), 1)

	ta.Submit(ta.Press(lobby, "Add names"), "Ada")
	ta.Press(lobby, "Shuffle")
	ta.Type("/tournament seed #4 1 name:__Cup__")
	ta.Press(lobby, "Start")
	ta.Type("/tournament report #4 name:__Cup__")
	ta.Type("/tournament undo name:__Cup__")
	room.Fail(bottest.Post, bottest.Fault{Err: &bot.APIError{Status: 403, Code: 50013}})
	ta.Type("/tournament forfeit #2 name:__Cup__").Shows("by forfeit", "can't post in the log channel")
	ta.Press(ta.Type("/tournament cancel name:__Cup__"), "Cancel tournament")

	want(t, room.Rows("mod_log"), 9)
	want(t, len(ta.InOtherChannel().Posts()), 8)
	log := ta.Type("/mod log").
		Shows("added 1 name", "shuffled", "moved seed 4 to 1", "started play with 4 entrants").
		Shows("undid a win of seed 4 (1 result)", "withdrew seed 2", "9 · tournament cancel").
		Shows("<@" + ta.ID() + "> reported that seed 4 beat seed 1 in **\\_\\_Cup\\_\\_**, " +
			"a tournament created by <@" + creator.ID() + ">")
	download := string(ta.Press(log, "Download").Files[0].Data)
	want(t, strings.Contains(download, "tournament report,student1,<@"+creator.ID()+">,__Cup__,tournament "), true)
}

func TestQuietModeAffectsOnlyShowAndAMuteStillApplies(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	room.TA().Type("/mod quiet true")
	lobby := student.Type("/tournament create Cup", numberedRoster(1)).IsPublic()
	student.Press(lobby, "Join")
	lobby.Now().Shows("2 entrants")
	room.TA().Type("/mod mute @student2 1h")
	room.Student(2).Press(lobby, "Join").IsPrivate().Shows("muted")
	student.Press(student.Type("/tournament show").IsPrivate(), "Start").IsPublic().Shows("has started")
	room.TA().Type("/mod end @student1").Shows("no games")
	student.Type("/tournament report P1").IsPublic().Shows("Champion")
}

func TestATAExportsDuringAPauseAndWhereGamesAreOff(t *testing.T) {
	for _, rule := range []string{"/mod pause", "/mod channel allow #general"} {
		room := bottest.New(t, bottest.Options{})
		ta, student := room.TA(), room.Student(1)
		startWithRoster(room, numberedRoster(4))
		ta.Type(rule)
		want(t, len(exportRows(t, ta)), 3)
		want(t, ta.Suggestions("/tournament export c"), []string{"Cup"})
		ta.Type("/tournament report P1").IsPrivate().Shows("Games ")
		want(t, student.Type("/tournament export").Shows("Games ").Files, nil)
		want(t, student.Suggestions("/tournament export c"), nil)
	}
}

func deleteData(member bottest.Member) {
	member.Press(member.Type("/privacy delete"), "Delete").Shows("deleted")
}

func TestDeletingYourDataLeavesAnAnonymousEntrant(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 3})
	creator, player := room.Student(1), room.Student(2)
	lobby := creator.Type("/tournament create Mine", rosterOf("Ada"))
	for n := range 3 {
		room.Student(n+1).Press(lobby, "Join")
	}
	creator.Press(lobby, "Start")
	room.TA().Type("/tournament report #3 name:Mine")
	room.TA().InOtherServer().Type("/tournament create Waiting", numberedRoster(2))
	player.Press(player.InOtherServer().Type("/tournament show"), "Join").Shows("seed 3")
	player.InOtherServer().Type("/tournament create Empty")
	saved := string(player.Type("/privacy export").Files[0].Data)
	if !strings.Contains(saved, "Mine") || strings.Contains(saved, "student1") || strings.Contains(saved, "Ada") {
		t.Errorf("the export should have the player's own part alone:\n%s", saved)
	}

	deleteData(player)
	deleteData(creator)
	room.TA().InOtherServer().Type("/tournament show").Shows("Waiting", "2 entrants")
	creator.Type("/tournament undo").Shows("Only the organisers of **Tournament 1**")
	player.Type("/tournament next").Shows("aren't entered")
	room.TA().Type(`/tournament report Ada name:"Tournament 1"`)
	end := room.TA().Type(`/tournament report "Anonymous 3 · against #1" name:"Tournament 1"`).
		Shows("Tournament 1", "**Champion:** `#3` **Anonymous 3**", "`#2` Anonymous 2 · `#4` Student 3")
	want(t, end.Pings, nil)
	rows := exportRows(t, room.TA(), "name:Tournament")
	want(t, rows[1], []string{"Semi-final", "3", "Anonymous 3", "2", "Anonymous 2", "Anonymous 3", "played", "3", ""})
	const query = `SELECT creator_name FROM tournaments WHERE guild_id = $1`
	var creatorName string
	if err := room.DB().QueryRowContext(t.Context(), query, bottest.Server).Scan(&creatorName); err != nil {
		t.Fatal(err)
	}
	want(t, creatorName, "")
	room.TA().Type("/mod log").Shows("beat seed 2 in a tournament created by").Lacks("Mine")
}

func TestClearNamesReplacesWhatThatMemberGave(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	lobby := room.Student(1).Type("/tournament create Rude", rosterOf("Ruder", "Entrant 1"))
	room.Student(2).Called("Rudest").Press(lobby, "Join")
	room.Student(1).InOtherServer().Type("/tournament create Rude")
	room.TA().Type("/mod clear-names @student1").Shows("Replaced 2 names")
	room.TA().Type("/mod clear-names @student1").Shows("no names")
	cleared := room.TA().Type("/tournament show").Shows("Tournament 1")
	want(t, lobbyNames(cleared), []string{"Entrant 2", "Entrant 1", "Rudest"})
	room.TA().Type("/mod clear-names @student2").Shows("Replaced 1 name")
	want(t, slices.Contains(lobbyNames(room.TA().Type("/tournament show")), "Entrant 3"), true)
	room.TA().InOtherServer().Type("/tournament show").Shows("Rude")
}
