package classcmd_test

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/bot/sandbox"
)

func TestATAMendsTheListAndTheLogHasNoIdentifier(t *testing.T) {
	// On the real clock, a message's ids can have the digits that it must lack.
	synctest.Test(t, func(t *testing.T) {
		room := newClass(t)
		ta := room.TA()
		ta.Type("/mod log-channel #general")
		ta.Type("/class link @student1 zoe nunez").IsPrivate().Shows("Linked <@21> to **Zoë Núñez**.")
		ta.Type("/class link @student1 zoe").Shows("Nothing changed", "already")
		ta.Type("/class link @student1 ak@uni.example").Shows("**Ada King**", "**Zoë Núñez** is free again")
		ta.Type("/class link @student2 Jun Park").
			Shows("Nothing changed", "(1)** · 0412003 and **Jun Park (2)** · 0412004")
		ta.Type("/class link @student2 412004").Shows("**Jun Park (2)**")
		ta.Type("/class link @student3 Nobody").Shows("“Nobody” is not on the class list")

		want(t, ta.Suggestions("/class remove student:jun"), []string{
			"Jun Park (1) · 0412003 · Lab 1", "Jun Park (2) · 0412004 · Lab 1 and Lab 2 · linked to student2",
		})
		ta.Type(ta.Completed("/class remove student:jun")).Shows("Removed **Jun Park (1)**")
		ta.Type("/class remove Jun Park").Shows("Removed **Jun Park** ", "<@22> is no longer linked")
		ta.Type("/class unlink @student1").Shows("Unlinked <@21> from **Ada King**")
		ta.Type("/class unlink @student1").Shows("Nothing changed")
		ta.Type("/class list").Shows("0 of 2 linked")

		log := ta.Type("/mod log").
			Shows("linked <@21> to **Ada King**", "unlinked <@21> from", "removed **Jun Park** from")
		for _, shown := range append(ta.InOtherChannel().Posts(), log) {
			shown.Lacks("4120", "example")
		}
		file := string(ta.Press(log, "Download").Files[0].Data)
		want(t, strings.Contains(file, "4120") || strings.Contains(file, "example"), false)
	})
}

func TestASectionIsFoundAsItIsTyped(t *testing.T) {
	ta := newClass(t).TA()
	want(t, ta.Suggestions("/class list section:l"), []string{"Lab 1", "Lab 2"})
	ta.Type("/class list section:lab1").Shows("0 of 3 linked in Lab 1")
	want(t, len(download(t, ta, "section:2")), 1+2)
	ta.Type("/class list section:lab").Shows("Which section", "**Lab 1** and **Lab 2**")
	ta.Type("/class list section:9").Shows("no section “9”", "**Lab 1** and **Lab 2**")
}

func TestRecordsNeedManageServerOrTheTARole(t *testing.T) {
	// On the real clock, a message's ids can have the digits that it must lack.
	synctest.Test(t, func(t *testing.T) {
		room := newClass(t)
		room.TA().Type("/mod role @staff")
		room.TA().Type("/mod pause")
		join(room.Student(1), "412001").Shows("now linked")
		join(room.Student(2), "412001")

		ta := room.Student(3).With(sandbox.Student, bottest.Staff)
		list, form := ta.Type("/class list").Shows("1 of 4"), ta.Type("/class import")
		preview := ta.Type("/class import", fileOf("Name,ID", "Li Bo,412005"))
		// The same member has since lost the role.
		for _, permissions := range []int64{sandbox.Student, sandbox.Student | discordgo.PermissionManageMessages} {
			member := ta.With(permissions)
			for _, refusal := range []bottest.View{
				member.Type("/class import"), member.Type("/class import", gradebook()), member.Submit(form, "Li Bo"),
				member.Press(preview, "Save"), member.Press(preview, "Drop and save"),
				pick(t, member, preview, "ID column", "ID: none"),
				member.Type("/class list"), member.Press(list, "Download"),
				pick(t, member, list, "Grant a claim", "student2 is Ada King"),
				pick(t, member, list, "Dismiss a claim", "student2 is not Ada King"),
				member.Type("/class link @student3 Zoe"), member.Type("/class unlink @student1"),
				member.Type("/class remove Ada"),
			} {
				refusal.IsPrivate().Shows("Manage Server").Lacks("Ada", "4120")
			}
			want(t, member.Suggestions("/class remove student:a"), nil)
			want(t, member.Suggestions("/class list section:l"), nil)
		}
		want(t, room.TA().Type("/class list").Text(), list.Text())
	})
}

func TestDeletingUnlinksAndANewTermDeletesTheList(t *testing.T) {
	room := newClass(t)
	ta, ada := room.TA(), room.Student(1)
	ta.Type("/class link @student1 Ada")
	ta.Type("/class link @student2 Zoe")
	export := string(ada.Type("/privacy export").Files[0].Data)
	want(t, []bool{strings.Contains(export, "0412001"), strings.Contains(export, "K412002")}, []bool{true, false})

	ada.Press(ada.Type("/privacy delete"), "Delete").Shows("class list", "keeps your row")
	ta.Type("/class list").Shows("1 of 4 linked", "**Ada King**")
	ta.Type("/mod log").Shows("linked <@21> to a student", "**Zoë Núñez**")

	ta.Submit(ta.Type("/mod reset-term"), "CS 101").Shows("class list")
	ta.Type("/class list").Shows("no class list yet")
	ta.Type("/mod log").Lacks("Zoë")
}
