package classcmd_test

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/xuri/excelize/v2"

	"recess/bot"
	"recess/bot/bottest"
	"recess/class/roster"
	"recess/class/rosterpreview"
)

func TestNothingIsSavedUntilThePreviewIs(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	preview := ta.Type("/class import", gradebook()).IsPrivate().Offers("Save", "Cancel").Shows(
		"4 students", "**Ada King**\n", `0412001 · ak\@uni\.example · Lab 1`,
		`Name\: Student`, `ID\: SIS User ID`, `Email\: SIS Login ID`, `Section\: Section`, `gradebook\: ID`,
		`Line 2, “Points Possible”\: a gradebook's own row`, "typing their student ID",
	).Lacks("17")
	ta.Type("/class list").Shows("no class list yet")

	var stored []byte
	if err := room.DB().QueryRowContext(t.Context(), `SELECT encrypted FROM list_previews`).Scan(&stored); err != nil {
		t.Fatal(err)
	}
	inflated, _ := io.ReadAll(flate.NewReader(bytes.NewReader(stored)))
	want(t, bytes.Contains(slices.Concat(stored, inflated), []byte("17.125")), false)

	room.Restart()
	ta.Press(preview, "Save").Shows("has **4 students**", "class join", "student ID").Offers()
	ta.Press(preview, "Save").Shows("preview is closed")
	want(t, room.Rows("list_previews"), 0)
	want(t, download(t, ta), []string{
		"Name,SIS User ID,SIS Login ID,ID,Section,Discord username,Discord id",
		"Ada King,0412001,ak@uni.example,7001,Lab 1,,",
		"Zoë Núñez,K412002,zn@uni.example,7002,Lab 2,,",
		"Jun Park,0412003,jp@uni.example,7003,Lab 1,,",
		"Jun Park,0412004,jp2@uni.example,7004,Lab 1 and Lab 2,,",
	})
	ta.InOtherServer().Type("/class list").Shows("no class list yet")
}

func TestAPreviewEndsWhenCancelledOrAfterAnHour(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		ta := room.TA()
		cancelled, forgotten := ta.Type("/class import", gradebook()), ta.Type("/class import", gradebook())
		ta.Press(cancelled, "Cancel").Shows("Nothing was saved").Offers()
		ta.Press(cancelled, "Save").Shows("preview is closed")
		room.RestartAfter(rosterpreview.Lifetime)
		ta.Press(forgotten, "Save").Shows("preview is closed")
		synctest.Wait()
		want(t, room.Rows("list_previews"), 0)

		for range 5 {
			ta.Type("/class import", gradebook())
			<-time.After(time.Second)
		}
		want(t, room.Rows("list_previews"), 3)
	})
}

func TestPastedTextIsPreviewedAndNeverLost(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	preview := ta.Submit(ta.Type("/class import"), "Cher\n__Ada__ King\nLi Bo\n@everyone Cruz").IsPrivate().
		Shows("3 students", "I took line 1, “Cher”, for a heading", `**\_\_Ada\_\_ King**`, "full name")
	preview = ta.Press(preview, "First row is a name").Shows("4 students", "**Cher**").Lacks("I took")
	ta.Press(preview, "Save").Shows("4 students")

	const broken = "Name,ID\n\"Ada,1\nBob,2"
	refusal := ta.Submit(ta.Type("/class import"), broken).Shows("**line 2**", "not closed")
	want(t, string(refusal.Files[0].Data), broken+"\n")
	ta.Submit(ta.Type("/class import"), string(numberedList(300).Data[:4000])).Shows("may have cut off the end")
}

func TestTheTASaysWhichColumnIsWhich(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	file := fileOf("Sukunimi;Etunimi;Numero;Puhelin;Posti;Ryhmä",
		"King;Ada;412001;5550101;ak@uni.example;H1", "Bo;Li;412002;5550102;lb@uni.example;H1")
	preview := ta.Type("/class import", file).Shows("Which column has the names?").Offers("Cancel")
	offered, _ := options(preview, "Name column")
	want(t, offered, []string{
		"Name: Sukunimi King", "Name: Etunimi Ada",
		"Name: Sukunimi + Etunimi King Ada", "Name: Etunimi + Sukunimi Ada King",
	})
	preview = pick(t, ta, preview, "Name column", "Name: Etunimi + Sukunimi").
		Shows("2 students", "Which column has the students' IDs?").Offers("Cancel")
	preview = pick(t, ta, preview, "ID column", "ID: Numero").Offers("Save", "Cancel")
	preview = pick(t, ta, preview, "Section column", "Section: Ryhmä")
	preview = pick(t, ta, preview, "Email column", "Email: none").Shows("**Li Bo**\n-# 412002 · H1")
	ta.Press(preview, "Save")
	want(t, download(t, ta)[:2], []string{"Name,Numero,Section,Discord username,Discord id", "Ada King,412001,H1,,"})
}

func TestSaveIsOffUntilTheEncodingIsPicked(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	file := fileOf("Name;ID;Email;Group;Room", "\xce\xeb\xfc\xe3\xe0 Bo;412001;ob@uni.example;A;West")
	preview := ta.Type("/class import", file).Shows("not saved as Unicode", "**Saved as**").Offers("Cancel").Lacks("Bo")
	offered, _ := options(preview, "Saved as")
	want(t, offered[:3], []string{"Western Îëüãà Bo", "Central European Îëüăŕ Bo", "Cyrillic Ольга Bo"})
	want(t, len(offered), 6)

	preview = pick(t, ta, pick(t, ta, preview, "Saved as", "Western"), "Saved as", "Cyrillic").Shows("**Ольга Bo**")
	// With one more menu than there is room for, the last two are joined.
	preview = pick(t, ta, preview, "Email or section column", "Section: Room").Shows("West")
	ta.Press(preview, "Save")
	want(t, download(t, ta)[1], "Ольга Bo,412001,ob@uni.example,West,,")
}

func TestAWorkbooksSheetsAreImportedOneByOne(t *testing.T) {
	book := excelize.NewFile()
	for i, name := range []string{"Ada King", "Li Bo"} {
		sheet := fmt.Sprint("Lab ", i+1)
		_, _ = book.NewSheet(sheet)
		_ = book.SetSheetRow(sheet, "A1", &[]string{"Name", "Student ID"})
		_ = book.SetSheetRow(sheet, "A2", &[]string{name, fmt.Sprint("041200", i)})
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	file := bot.File{Name: "class.xlsx", Data: data.Bytes()}
	ta := bottest.New(t, bottest.Options{}).TA()
	ta.Press(ta.Type("/class import", file).Shows("More than one sheet", "Ada King"), "Save")
	second := pick(t, ta, ta.Type("/class import", file), "Sheet", "Sheet: Lab 2").Shows("1 new", "1 missing")
	ta.Press(second, "Save").Shows("**2 students**")
}

func TestImportingAgainKeepsEveryLink(t *testing.T) {
	room := newClass(t)
	ta := room.TA()
	join(room.Student(1), "412001")
	join(room.Student(2), "412004")
	ta.Type("/class import", gradebook()).Shows("No changes").Offers("Save", "Cancel")

	registrar := fileOf("Name,ID,Section",
		"Ada Lovelace,412001,Lab 3", "Zoë Núñez,K412002,", "Jun Park,0412003,", "Li Bo,412005,")
	preview := ta.Type("/class import", registrar).Offers("Save", "Drop and save", "Cancel").Shows(
		"1 new", "Li Bo · 412005", "name Ada King → Ada Lovelace, section Lab 1 → Lab 3",
		"1 missing", "Jun Park (2) · 0412004 · Lab 1 and Lab 2 · linked")
	ta.Press(preview, "Save").Shows("**5 students**", "1 new", "1 kept")
	ta.Type("/class list").Shows("2 of 5 linked")
	want(t, download(t, ta)[:2], []string{
		"Name,ID,SIS User ID,SIS Login ID,ID,Section,Discord username,Discord id",
		"Ada Lovelace,412001,0412001,ak@uni.example,7001,Lab 3,student1,<@21>",
	})

	ta.Press(ta.Type("/class import", registrar), "Drop and save").Shows("**4 students**", "1 dropped")
	ta.Type("/class list").Shows("1 of 4 linked", "**Jun Park**")
	ta.Type("/mod log").Shows("imported a class list of 4 students", "and dropped 1 student")
}

func TestThePreviewWarnsOfAMergeThatMayBeWrong(t *testing.T) {
	room := newClass(t)
	join(room.Student(1), "412001")
	room.TA().Type("/class import", fileOf("Name,SIS User ID", "Ben Ng,K412002", "Ada King,555777")).Shows(
		"⚠️ Zoë Núñez", "Check that this is one person", "⚠️ Ada King · 0412001 · Lab 1 · linked", "link them again")
}

func TestADownloadImportsAgainUnchanged(t *testing.T) {
	room := newClass(t)
	join(room.Student(1), "412001")
	file := room.TA().Press(room.TA().Type("/class list"), "Download").Files[0]
	room.TA().Type("/class import", file).Shows("4 students", "No changes")
}

func TestDropAndSaveDropsOnlyThoseWhoWereShown(t *testing.T) {
	ta := newClass(t).TA()
	preview := ta.Type("/class import", fileOf("Ada King")).Shows("3 missing")
	save(ta, fileOf("Late Comer"))
	preview = ta.Press(preview, "Drop and save").Shows("Nothing was saved", "4 missing", "Late Comer")
	ta.Press(preview, "Drop and save").Shows("**1 student**")
}

func TestTheLongestPreviewFitsAndLeavesNothingOut(t *testing.T) {
	ta := bottest.New(t, bottest.Options{}).TA()
	long := strings.Repeat("_", 70)
	list := func(first, last int, section string) bot.File {
		lines := []string{"Name,Student ID,Email,Role,Section" + strings.Repeat(",Quiz"+long+long, 60)}
		for n := first; n <= last; n++ {
			role := []string{"Student", "TA", "Auditor" + long}[n%3]
			lines = append(lines, fmt.Sprintf("A%s %d,%d%s,%d%s@uni.example,%s,%s%s",
				long, n, n, long, n, long, role, section+long+long, strings.Repeat(",x"+long+long, 60)))
		}
		return fileOf(lines...)
	}
	save(ta, list(1, 60, "A"))
	preview := ta.Type("/class import", list(31, 90, "B")).Shows("20 new", "20 changed", "20 missing", "Skipped 20")
	want(t, strings.Count(string(preview.Files[0].Data), "\nLine "), 20)
	ta.Press(preview, "Save")
	ta.Press(ta.Type("/class list").Shows("0 of 60 linked"), "Next").Shows("Page 2")
	want(t, len(ta.Suggestions("/class remove student:A")), 25)
}

func TestAFileThatCannotBeImportedIsRefusedWithTheCause(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	for cause, file := range map[string]bot.File{
		"rich text (RTF)":         fileOf(`{\rtf1\ansi Ada}`),
		"more than 5,000 names":   numberedList(roster.MaxStudents + 1),
		"over the limit of 5 MiB": {Name: "class.csv", Data: make([]byte, 5<<20+1)},
	} {
		ta.Type("/class import", file).IsPrivate().Shows(cause).Offers()
	}
	ta.Type("/class import", fileOf("Name,Role", "Tom Tutor,TA")).Shows("0 students", "staff").Offers("Cancel")

	save(ta, numberedList(roster.MaxStudents))
	ta.Press(ta.Type("/class import", fileOf("Li Bo")), "Save").Shows("Nothing was saved", "over 5,000")
	want(t, room.Rows("class_students"), roster.MaxStudents)
}
