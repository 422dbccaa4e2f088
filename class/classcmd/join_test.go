package classcmd_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
)

func TestAStudentLinksByTheirIDAlone(t *testing.T) {
	room := newClass(t)
	ada, zoe := room.Student(1), room.Student(2)
	field := ada.Type("/class join").Modal.Fields[0]
	want(t, field.Label, "Your student ID")
	want(t, strings.Contains(field.Placeholder, "TAs will see"), true)

	for _, guessable := range []string{"ak@uni.example", "Ada King", "7001", "0"} {
		join(ada, guessable).Shows("not on the class list").Lacks("Ada", "Jun")
	}
	join(ada, " 41 2001 ").Shows("now linked as **Ada King**", "Your TAs see")
	join(zoe, "k412002").Shows("**Zoë Núñez**")
	join(zoe, "K412002").Shows("**Zoë Núñez** already")
	room.TA().Type("/class list").IsPrivate().
		Shows("2 of 4 linked", "**Jun Park (1)** · 0412003 · Lab 1").Lacks("Ada", "claim")
	ada.InOtherServer().Type("/class join").Shows("no class list yet")
}

func TestAListWithNoIDsLinksByEmailOrElseByName(t *testing.T) {
	room := bottest.New(t, bottest.Options{Students: 6})
	ta, other := room.TA(), room.TA().InOtherServer()
	save(ta, fileOf("Ada King <ak@uni.example>", "Li Bo <lb@uni.example>", "Cy Dee"))
	want(t, room.Student(1).Type("/class join").Modal.Fields[0].Label, "Your email address")
	join(room.Student(1), "Cy Dee").Shows("not on the class list")
	join(room.Student(1), "AK@uni.example ").Shows("**Ada King**")
	ta.Type("/class list").Shows("**Cy Dee** · has no email address")

	save(other, fileOf("Name,Section", "Zoe Bo,A", "Zoë Bo,A", "José O’Dell-Núñez,A", "Jun Park,A", "Jun Park,A",
		"Li Wu,A", "Li Wu,B"))
	for n, test := range []struct{ typed, reply string }{
		{"zoë bo", "**Zoë Bo**"},
		{"odell nunez, jose", "**José O’Dell\\-Núñez**"},
		{"Jun Park", "now linked"},
		{"Jun Park", "now linked"},
		{"Jun Park", "another member is linked"},
		{"Li Wu", "more than one student"},
	} {
		join(room.Student(n+1).InOtherServer(), test.typed).Shows(test.reply)
	}
}

func TestASecondClaimChangesNothingUntilATASettlesIt(t *testing.T) {
	// On the real clock, a message's ids can have the digits that it must lack.
	synctest.Test(t, func(t *testing.T) {
		room := newClass(t)
		ta, first, second := room.TA(), room.Student(1), room.Student(2)
		ta.Type("/mod log-channel #general")
		join(first, "412001")
		join(second, "412001").Shows("Nothing changed", "will settle it").Lacks("Ada", "<@21>")
		join(first, "412003").Shows("Nothing changed", "linked as **Ada King**").Lacks("Jun")
		posts := ta.InOtherChannel().Posts()
		posts[len(posts)-1].Shows("<@21> claims a place").Lacks("4120", "Jun")

		list := ta.Type("/class list").Shows("1 of 4 linked", "2 claims to settle",
			"<@22> claims to be **Ada King**, who is linked to <@21>.",
			"<@21> claims to be **Jun Park (1)** · 0412003, but is linked as **Ada King**.")
		ta.Type("/class list section:Lab 2").Shows("0 of 2 linked in Lab 2").Lacks("claim")
		pick(t, ta, list, "Dismiss a claim", "student1 is not Jun Park (1)").Shows("Dismissed", "1 claim to settle")
		pick(t, ta, list, "Grant a claim", "student1 is Jun Park (1)").Shows("settled already")
		pick(t, ta, list, "Grant a claim", "student2 is Ada King").
			Shows("<@21> had that place", "1 of 4").Lacks("to settle")
		join(second, "412001").Shows("**Ada King** already")
	})
}

func TestFiveMissesInAnHourMakeAStudentWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := newClass(t)
		student := room.Student(1)
		early := student.Type("/class join")
		join(student, "1").Shows("4 tries left")
		<-time.After(30 * time.Minute)
		for range 3 {
			join(student, "2")
		}
		join(student, "3").Shows("last try")

		// Neither a form that is open already, a restart nor a deletion gives another try.
		room.Restart()
		student.Press(student.Type("/privacy delete"), "Delete")
		student.Submit(early, "412001").Shows("please wait until")
		student.Type("/class join").Shows("please wait until")
		join(room.Student(2), "412003").Shows("now linked")

		<-time.After(30 * time.Minute)
		join(student, "412001").Shows("now linked")
		<-time.After(71 * time.Minute)
		want(t, room.Rows("class_join_tries"), 0)
	})
}

func TestAClassThatJoinsAtOnceGetsOnePlaceEach(t *testing.T) {
	const students = 60
	room := bottest.New(t, bottest.Options{Students: students})
	save(room.TA(), numberedList(students))
	var all sync.WaitGroup
	for n := range students {
		all.Go(func() { join(room.Student(n+1), fmt.Sprint(412000+n/2)) })
	}
	all.Wait()
	room.TA().Type("/class list").Shows("30 of 60 linked", "30 claims to settle")
}
