package gradebookcmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
	"recess/class/homework/homeworktest"
)

func wantTable(c homeworktest.Class, reply bottest.View, want ...string) {
	c.T.Helper()
	var got []string
	for _, row := range c.Table(reply) {
		got = append(got, strings.Join(row, "|"))
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		c.T.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestEachFormatHasTheSameGrades(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := playOneOfEach(c)
		c.Do(c.Student(5), card, true, false)
		c.TA().Type("/gradebook excuse Quiz Grace")
		c.Do(c.Ada, c.TA().Type("/assign practice loops 3d count:1 points:250 title:=Open"), true)

		wantTable(c, c.TA().Type("/gradebook export").IsPrivate().Shows("Not linked", "student5"),
			"Name|SIS User ID|SIS Login ID|ID|Section|Discord username|Discord id|"+
				"Quiz: status|Quiz: score (out of 10)|Quiz: time|Quiz: late score|"+
				"'=Open: status|'=Open: score (out of 250)|'=Open: time|'=Open: late score",
			"Ada King|0412001|ak@uni.example|71|Lab 1|student1|<@21>|"+
				"done|5|1999-12-31 19:00:00-05:00||done|250|1999-12-31 21:00:00-05:00|",
			"Alan Turing|0412002|at@uni.example|72|Lab 1|student2|<@22>|late|0|1999-12-31 21:00:00-05:00|10|missing|||",
			"Grace Hopper|0412003|gh@uni.example|73|Lab 2|student3|<@23>|excused||||missing|||",
			"Edsger Dijkstra|0412004|ed@uni.example|74|Lab 1|||missing|0|||missing|||",
			"|||||student5|<@25>|late|0|1999-12-31 21:00:00-05:00|5||||")
		wantTable(c, c.TA().Type("/gradebook export canvas").Shows("4 students", "not linked:** <@25> (student5)"),
			"Student|ID|SIS User ID|SIS Login ID|Section|Quiz|'=Open",
			"Points Possible|||||10|250",
			"Ada King|71|0412001|ak@uni.example|Lab 1|5|250",
			"Alan Turing|72|0412002|at@uni.example|Lab 1|0|",
			"Grace Hopper|73|0412003|gh@uni.example|Lab 2|EX|",
			"Edsger Dijkstra|74|0412004|ed@uni.example|Lab 1|0|")
		moodle := c.TA().Type("/gradebook export moodle").Shows("**Email address**", "student5", "say:** Grace Hopper")
		wantTable(c, moodle,
			"Email address|Full name|Quiz|'=Open (out of 100)",
			"ak@uni.example|Ada King|5|100",
			"at@uni.example|Alan Turing|0|",
			"ed@uni.example|Edsger Dijkstra|0|")
	})
}

func TestStudentsWhomASiteCannotMatchAreNamedAndLeftOut(t *testing.T) {
	for _, test := range []struct {
		name, list, format string
		rows               []string
		named              string
	}{
		{"a school's ID is not Canvas's", "Name,ID\nAda King,20410001", "canvas",
			[]string{"Ada King||20410001|||0"}, ""},
		{"nor is a second ID", "Name,Student number,ID\nAda King,20410001,555", "canvas",
			[]string{"Ada King||20410001|||0"}, ""},
		{"an email stands in for a login", "Name,Email\nAda King,ak@uni.example", "canvas",
			[]string{"Ada King|||ak@uni.example||0"}, ""},
		{"namesakes", "Name,ID\nSam Lee,20410001\nSam Lee,\nAda King,20410003\nBo Wu,", "canvas",
			[]string{"Sam Lee (1)||20410001|||0", "Ada King||20410003|||0", "Bo Wu|||||0"},
			"match them:** Sam Lee (2)."},
		{"names alone", "Ada King\nAlan Turing", "moodle", nil, "match them:** Ada King and Alan Turing."},
		{"the fullest column", "Name,ID,Email\nAda King,0011111,a@uni.example\nBo Wu,0022222,\nCy Fox,,", "moodle",
			[]string{"0011111|Ada King|0", "0022222|Bo Wu|0"}, "match them:** Cy Fox."},
		{"a shared email", "Name,ID,Email\nAda King,,a@uni.example\nBo Wu,22222,b@uni.example\n" +
			"Cy Fox,33333,b@uni.example\nDi Ng,,d@uni.example\nEd Ho,,e@uni.example", "moodle",
			[]string{"a@uni.example|Ada King|0", "d@uni.example|Di Ng|0", "e@uni.example|Ed Ho|0"},
			"Bo Wu and Cy Fox."},
	} {
		t.Run(test.name, func(t *testing.T) {
			homeworktest.Run(t, func(c homeworktest.Class) {
				ta := c.TA().InOtherServer()
				ta.Press(ta.Type("/class import", bot.File{Name: "class.csv", Data: []byte(test.list)}), "Save")
				ta.Type("/assign race 1h")
				c.RestartAfter(day)
				reply := ta.Type("/gradebook export " + test.format).Shows(test.named)
				top := []string{"Student|ID|SIS User ID|SIS Login ID|Section|Race", "Points Possible|||||10"}
				if test.format == "moodle" {
					top = []string{c.Table(reply)[0][0] + "|Full name|Race"}
				}
				wantTable(c, reply, append(top, test.rows...)...)
			})
		})
	}
}

func TestCanvasReadsEveryTitleAsAPlainTitle(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.TA().Type("/assign race 1h title:Final Score")
		c.TA().Type("/assign race 1h title:Lab (2)")
		wantTable(c, c.TA().Type("/gradebook export canvas").Shows("4 students with no grade so far"),
			"Student|ID|SIS User ID|SIS Login ID|Section|Final-Score|Lab [2]", "Points Possible|||||10|10")
	})
}

func TestNamesThatDoNotFitTheReplyAreInAFile(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		list := []string{"Name"}
		for n := range 300 {
			list = append(list, fmt.Sprintf("Student %c%c Number", 'A'+n/26, 'a'+n%26))
		}
		c.Import(strings.Join(list, "\n"))
		c.TA().Type("/assign race 1h")
		c.RestartAfter(day)
		c.TA().Type("/gradebook show Race").Shows("304 missing", "more")
		reply := c.TA().Type("/gradebook export moodle").Shows("Student Aa Number", "to-check.txt")
		if got := strings.Count(string(reply.Files[1].Data), " Number\n"); got != 300 {
			t.Errorf("the file names %d", got)
		}
	})
}

func TestWorkThatAStudentDeletesIsNotMissing(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.TA().Type("/assign race 1s")
		card := playOneOfEach(c)
		c.Ada.Press(c.Ada.Type("/privacy delete").Shows("grades for homework go too"), "Delete")
		c.TA().Type("/gradebook show Quiz").Shows("1 missing", "**Deleted by the student:** Ada King")
		row := strings.Join(c.Table(c.TA().Type("/gradebook export"))[1], "|")
		if !strings.HasSuffix(row, "|Lab 1|||missing|0|||deleted by the student|||") {
			t.Errorf("got %s", row)
		}
		c.TA().Type("/gradebook export canvas").Shows("deleted by the student:** Ada King")

		c.Link(1)
		c.TA().Type("/gradebook extend Quiz 1d student:Ada")
		c.Do(c.Ada, card, true, true)
		c.TA().Type("/gradebook show Quiz").Shows("1 done").Lacks("deleted")
	})
}

func TestDeletingDataIsNoWayOutOfAZero(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := playOneOfEach(c)
		for _, student := range []bottest.Member{c.Alan, c.Grace} {
			student.Press(student.Type("/privacy delete"), "Delete")
		}
		c.Link(3)
		c.Grace.Press(card, "Start")
		var got []string
		for _, row := range c.Table(c.TA().Type("/gradebook export"))[2:4] {
			got = append(got, row[7], row[8])
		}
		if want := []string{"deleted by the student", "0", "started", "0"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestResetTermHandsOverTheGradesBeforeItDeletesThem(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		playOneOfEach(c)
		c.TA().Type("/gradebook excuse Quiz Edsger")
		export := c.TA().Type("/gradebook export").Files[0]
		reset := func() bottest.View { return c.TA().Submit(c.TA().Type("/mod reset-term"), "CS 101").Now() }

		c.Fail(bottest.EditResponse, bottest.Fault{Err: &bot.APIError{Status: 413}})
		reset().Shows("Nothing was deleted")
		c.Ada.Type("/homework").Shows("5/10")

		files := reset().IsPrivate().Shows("Deleted all", "Download this file").Files
		if len(files) != 1 || string(files[0].Data) != string(export.Data) {
			t.Errorf("got %d files, want the plain export", len(files))
		}
		c.Ada.Type("/homework").Shows("no homework")
		c.TA().Type("/mod log").Shows("excused a student").Lacks("Edsger")
	})
}

func TestResetTermMayTakeLongerThanOtherCommands(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		playOneOfEach(c)
		form := c.TA().Type("/mod reset-term")
		c.StallDatabase(2 * time.Minute)
		c.TA().Submit(form, "CS 101").Now().Shows("Deleted all")
	})
}
