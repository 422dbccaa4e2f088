package tournamentcmd_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/bot/sandbox"
	"recess/class/moderation"
	"recess/class/roster"
	"recess/games/bracket"
)

// The numbers of the students in inClass.
const (
	adaKing = iota + 1
	zoeNunez
	firstJun
	secondJun
)

// classRoom is a room whose server has a class list.
type classRoom struct {
	*bottest.Room
	t *testing.T
}

func (r classRoom) editor() (*roster.Store, moderation.Actor) {
	store := roster.NewStore(r.DB(), roster.Listeners{})
	return store, moderation.Actor{GuildID: bottest.Server, Named: moderation.Named{ID: r.TA().ID()}}
}

// importNames stores a class list whose students take turns to be in Lab 1 and Lab 2. Each has an ID and an email.
func (r classRoom) importNames(names ...string) {
	r.t.Helper()
	people := make([]roster.Person, len(names))
	for i, name := range names {
		people[i] = roster.Person{Name: name, Section: fmt.Sprint("Lab ", i%2+1), Identifiers: []roster.Identifier{
			{Kind: roster.StudentID, Heading: "ID", Value: fmt.Sprint(20431400 + i)},
			{Kind: roster.Email, Heading: "Email", Value: fmt.Sprint("s", i, "@uni.example")},
		}}
	}
	lists, ta := r.editor()
	if _, err := lists.Import(r.t.Context(), ta, people); err != nil {
		r.t.Fatal(err)
	}
}

// link ties a member to a student, in place of any link that either had.
func (r classRoom) link(member bottest.Member, number int) bottest.Member {
	r.t.Helper()
	lists, ta := r.editor()
	if _, err := lists.Link(r.t.Context(), ta, moderation.Named{ID: member.ID()}, number); err != nil {
		r.t.Fatal(err)
	}
	return member
}

// inClass is like inRoom, in a server that has a class list of four.
func inClass(t *testing.T, test func(*testing.T, classRoom)) {
	t.Helper()
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		class := classRoom{Room: room, t: t}
		class.importNames("Ada King", "Zoë Núñez", "Jun Park", "Jun Park")
		test(t, class)
	})
}

func TestAClassIsEnteredWithItsLinkedMembers(t *testing.T) {
	inClass(t, func(t *testing.T, room classRoom) {
		ta, ada, jun := room.TA(), room.link(room.Student(1), adaKing), room.link(room.Student(2), secondJun)
		lobby := ta.Type("/tournament create Cup class:true").IsPublic().
			Shows("Entered 4 students", "2 are not linked yet").Lacks("204314", "uni.example")
		want(t, lobbyNames(lobby), []string{"Ada King · <@21>", "Zoë Núñez", "Jun Park (1)", "Jun Park (2) · <@22>"})
		ada.Press(lobby, "Join").Shows("already, as seed 1")
		ada.Press(lobby, "Leave").Shows("The name **Ada King** stays")
		ada.Called("Zoë Núñez").Press(lobby, "Join").Shows("as seed 1, in the place that was entered for **Ada King**")
		want(t, ta.Press(lobby, "Start").Pings, userIDs(ada, jun))

		want(t, ta.Suggestions("/tournament create Lab section:2"), []string{"Lab 2"})
		section := ta.Type(`/tournament create Lab section:"lab 2"`).Shows("Entered 2 students", "1 is not linked")
		want(t, lobbyNames(section), []string{"Zoë Núñez", "Jun Park (2) · <@22>"})
		// Ada is in another section, and a linked student is known not to be Zoë.
		ada.Called("Zoë Núñez").Press(section, "Join").Shows("as seed 3, under the name **Zoë Núñez (student1)**")
	})
}

func TestOnlyThoseWhoMaySeeRecordsEnterTheClass(t *testing.T) {
	inClass(t, func(t *testing.T, room classRoom) {
		helper := room.Student(2).With(sandbox.Student | discordgo.PermissionManageMessages)
		for _, member := range []bottest.Member{room.Student(1), helper} {
			for _, option := range []string{"class:true", "section:Lab", "section:Nope"} {
				member.Type("/tournament create Cup " + option).IsPrivate().Shows("Manage Server").Lacks("Lab")
			}
			want(t, member.Suggestions("/tournament create Cup section:l"), nil)
		}
		want(t, room.Rows("tournaments"), 0)
		room.TA().Type("/mod role @staff")
		room.Student(3).With(sandbox.Student, bottest.Staff).Type("/tournament create Cup class:true").IsPublic()
	})
}

func TestAClassThatCannotBeEnteredIsRefusedInPrivate(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta := room.TA()
		ta.Type("/tournament create Cup class:true").IsPrivate().Shows("class list is empty", "class import")
		names := make([]string, bracket.MaxEntrants+1)
		for i := range names {
			names[i] = fmt.Sprint("Ada ", i)
		}
		classRoom{Room: room, t: t}.importNames(names...)
		ta.Type("/tournament create Cup class:true", numberedRoster(2)).IsPrivate().Shows("both the class list and")

		ta.Type("/tournament create Cup section:Nope").IsPrivate().Shows("Nope", "Lab 1")

		room.StallDatabase(2 * time.Second) // so that the reply is deferred, in public
		ta.Type("/tournament create Cup class:true").IsPrivate().Shows("1,025 students", "limit is 1,024", "`section`")
		want(t, len(room.Student(1).Sees()), 0)
		want(t, room.Rows("tournaments"), 0)
		ta.Type(`/tournament create Cup section:"Lab 2"`).Shows("512 entrants")
	})
}

func TestAStudentWhoLinksLateEndsWithOnePlace(t *testing.T) {
	inClass(t, func(t *testing.T, room classRoom) {
		ta, ada, zoe := room.TA(), room.Student(1), room.Student(2).Called("Zoe Nunez")
		lobby := ta.Type("/tournament create Cup class:true")
		ada.Press(lobby, "Join").Shows("as seed 5, under the name **Student 1**", "class join")
		zoe.Press(lobby, "Join").Shows("is waiting", "class join")
		room.Student(3).Called("Ada King").Press(lobby, "Join").Shows("is waiting")
		ta.Type(`/tournament seed "Student 1" 1`)

		room.link(ada, adaKing).Press(lobby, "Join").Shows("as seed 1, in the place that was entered for **Ada King**")
		room.link(zoe, zoeNunez).Press(lobby, "Join").Shows("as seed 2").Lacks("class join")
		names := lobbyNames(afterRedraws(lobby))
		want(t, names, []string{"Ada King · <@21>", "Zoë Núñez · <@22>", "Jun Park (1)", "Jun Park (2)"})
		want(t, room.Rows(requestsTable), 0)
	})
}

func TestACorrectedLinkMovesThePlace(t *testing.T) {
	inClass(t, func(t *testing.T, room classRoom) {
		ta, mistaken := room.TA(), room.link(room.Student(1), adaKing)
		room.link(room.Student(2), zoeNunez)
		lobby := ta.Type("/tournament create Cup class:true")
		room.link(mistaken, zoeNunez).Press(lobby, "Join").Shows("as seed 2")
		want(t, lobbyNames(afterRedraws(lobby))[:2], []string{"Ada King", "Zoë Núñez · <@21>"})
	})
}

func TestAStudentsPlaceIsNeverGivenAwayByName(t *testing.T) {
	inClass(t, func(t *testing.T, room classRoom) {
		ta := room.TA()
		lobby := ta.Type("/tournament create Cup class:true")
		ta.Called("Zoë Núñez").Press(lobby, "Join").Shows("is waiting")
		ta.Press(lobby, "Leave")
		room.Student(2).Called("Ada King").Press(lobby, "Join").Shows("is waiting")
		room.Student(3).Called("Zoë Núñez").Press(lobby, "Join").Shows("is waiting")
		room.link(room.Student(1), adaKing)
		ta.Press(afterRedraws(lobby), "Accept all").
			Shows("Accepted 1 claim.", "Refused 1 claim, because the class list")
		want(t, lobbyNames(afterRedraws(lobby))[:2], []string{"Ada King", "Zoë Núñez · <@23>"})
	})
}

func TestALinkedStudentFindsTheirNameInAFile(t *testing.T) {
	inClass(t, func(t *testing.T, room classRoom) {
		ada, zoe, jun := room.Student(1), room.link(room.Student(2), zoeNunez), room.link(room.Student(3), firstJun)
		lobby := room.TA().Type("/tournament create Cup", rosterOf(`"King, Ada"`, "zoe nunez", "Jun Park"))
		ada.Press(lobby, "Join").Shows("as seed 4").Lacks("class join")
		room.link(ada, adaKing).Press(lobby, "Join").Shows("as seed 1, in the place")
		zoe.Press(lobby, "Join").Shows("as seed 2, in the place")
		jun.Called("Jun Park").Press(lobby, "Join").Shows("is waiting") // the class has another Jun Park
		want(t, lobbyNames(afterRedraws(lobby)), []string{"King, Ada · <@21>", "zoe nunez · <@22>", "Jun Park"})
	})
}

func TestAnAccentTellsTwoClassmatesApart(t *testing.T) {
	room := classRoom{Room: bottest.New(t, bottest.Options{}), t: t}
	room.importNames("Zoe King", "Zoë King")
	lobby := room.TA().Type("/tournament create Cup", rosterOf(`"King, Zoë"`))
	room.link(room.Student(1), 1).Press(lobby, "Join").Shows("as seed 2, under the name")
	room.link(room.Student(2), 2).Press(lobby, "Join").Shows("as seed 1, in the place")
}

func TestATournamentStoresNoIDOrEmail(t *testing.T) {
	inClass(t, func(t *testing.T, room classRoom) {
		room.TA().Type("/tournament create Cup class:true")
		export := string(room.TA().Type("/privacy export").Files[0].Data)
		want(t, strings.Contains(export, "Ada King"), true)
		want(t, strings.Contains(export, "204314") || strings.Contains(export, "uni.example"), false)
	})
}

func TestAPlaceFollowsItsStudentsLinkAtAnyStage(t *testing.T) {
	inClass(t, func(t *testing.T, room classRoom) {
		ta, first, second := room.TA(), room.Student(1), room.Student(2)
		lobby := ta.Type("/tournament create Cup class:true")
		fromFile := ta.Type("/tournament create Other", rosterOf("Ada King", "Bob"))
		first.Press(lobby, "Join").Shows("as seed 5")
		first.Submit(first.Type("/class join"), "20431400")
		want(t, lobbyNames(afterRedraws(lobby)),
			[]string{"Ada King · <@21>", "Zoë Núñez", "Jun Park (1)", "Jun Park (2)"})
		want(t, lobbyNames(fromFile.Now()), []string{"Ada King", "Bob"})

		ta.Press(lobby, "Start")
		ta.Type("/class link @student2 Ada")
		first.Type("/tournament report #4 name:Cup").IsPrivate().Shows("Only that match's two players")
		first.Submit(first.Type("/class join"), "20431401")
		first.Type("/tournament next name:Cup").Shows("Jun Park (1)")
		ta.Type("/class unlink @student1")
		first.Type("/tournament report #3 name:Cup").IsPrivate().Shows("Only that match's two players")
		second.Type("/tournament report #4 name:Cup").IsPublic().Shows("Jun Park (2)")
	})
}

func TestAStudentWhoIsImportedAgainGetsTheirOldPlace(t *testing.T) {
	inClass(t, func(_ *testing.T, room classRoom) {
		lobby := room.TA().Type("/tournament create Cup class:true")
		room.TA().Type("/class remove Zoe")
		room.importNames("Ada King", "Zoë Núñez")
		room.TA().Type("/class link @student1 Zoe")
		room.Student(1).Press(lobby, "Join").Shows("already, as seed 2, under the name **Zoë Núñez**")
	})
}
