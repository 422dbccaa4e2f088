package nonogramcmd_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"recess/bot"
	"recess/bot/bottest"
	"recess/games/nonogram/nonfile"
)

func TestAnImportKeepsItsCreditsAndExportsItsGoalOnceSolved(t *testing.T) {
	room, student := newRoom(t)
	credits := nonfile.Credits{
		Title:     "__Cup__ <@22>",
		By:        "Zoë & [co](http://a.test)",
		Copyright: "© " + strings.Repeat("*", 900),
		Licence:   "CC-BY-4.0",
		Catalogue: "mine #1",
	}
	file := puzzleFile(t, credits, "101", "111", "000")
	board := student.Type("/nonogram import", file).IsPublic().
		Shows(bot.Escape(credits.Title), "By "+bot.Escape(credits.By), `© \*\*`).
		Shows("Licence: "+bot.Escape("CC-BY-4.0"), "3×3 · easy · imported").
		Offers("A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3", "Hint", "Explain", "Quit")
	want(t, string(student.Type("/nonogram export").Files[0].Data), string(file.Data))
	end := solve(t, student)
	withGoal := student.Type("/nonogram export").Shows("the goal too").Files[0]
	want(t, string(withGoal.Data), string(file.Data)+"\ngoal \"101111000\"\n")

	room.TA().Type("/mod clear-names @student1").Shows("Replaced 5 names")
	want(t, exportPuzzle(t, student).Credits, nonfile.Credits{})
	student.Press(board, "Hint").Shows("Solved").Lacks("Cup", "Zoë")
	room.TA().Type("/mod clear-names @student1").Shows("no names")
	student.Press(student.Press(end, "Play again"), "Play again").Shows("5×5", "seed")
}

func TestAnExportImportsAsTheSamePuzzle(t *testing.T) {
	room, student := newRoom(t)
	student.Type("/nonogram play 12x7 seed:5")
	file := student.Type("/nonogram export").Files[0]
	want(t, file.Name, "nonogram-12x7-seed-5.non")
	room.Student(2).Type("/nonogram import private:true", file).IsPrivate()
	imported := room.Student(2).Type("/nonogram show text:true").IsPrivate()
	want(t, imported.Code(), student.Type("/nonogram show text:true").Code())
}

func TestAPuzzleThatNeedsGuessingIsMarkedAndCanBeHinted(t *testing.T) {
	room, student := newRoom(t)
	student.Type("/nonogram import", puzzleFile(t, nonfile.Credits{}, "0100", "1100", "0011", "1001")).
		Shows("**needs guessing**", "4×4 · needs guessing")
	room.Restart()
	student.Study(student.Type("/nonogram explain").
		Shows("a made-up line", "stuck with 16 cells open", "**backtracking**", "came from a file"))
	if _, hints := followHints(t, student); !strings.Contains(hints[0], "trial and error") {
		t.Errorf("the first hint is %q", hints[0])
	}
}

// The puzzle's clues are as long as any can be, so this test finds any message that breaks one of Discord's limits.
func TestTheLargestImport(t *testing.T) {
	_, student := newRoom(t)
	rows := slices.Repeat([]string{strings.Repeat("10", 49) + "11", strings.Repeat("0", 100)}, 50)
	rows[99] = rows[0]
	long := strings.Repeat("*", 1000)
	credits := nonfile.Credits{Title: long, By: long, Copyright: long, Licence: long}
	board := student.Type("/nonogram import", puzzleFile(t, credits, rows...)).Shows("100×100")
	student.Press(student.Press(board, "Hint").Shows("CV1"), "Type moves")
	student.Study(student.Type("/nonogram explain").Shows("10,000 cells"))
	student.Type("/nonogram show text:true")
	student.Press(student.Type("/nonogram move A1:CV100").Shows("10,000 of 2,601"), "Undo").Shows("**0 of")
}

func TestARefusedImportNamesItsCauseAndLeavesTheGame(t *testing.T) {
	room, student := newRoom(t)
	student.Type("/nonogram play seed:1")
	before := student.Type("/nonogram move B1").Text()
	const size = "width 2\nheight 2\n"
	for _, test := range []struct{ text, cause string }{
		{size + "rows\n1\n1\ncolumns\n1\n1", "file: it has several solutions: A1 is black in one"},
		{
			size + "rows\n1a\n1b\ncolumns\n1a\n1b",
			"**line 4**: “1a” has a letter, which makes it a run with a colour",
		},
		{size + "rows\n1\n3\ncolumns\n2\n2", "**line 5**: Row 2 has 2 cells, and its clue does not fit"},
		{size + "rows\n2\n1\ncolumns\n1\n1", "the rows add up to 3 black cells, and the columns to 2"},
		{size + "rows\n2\n0\ncolumns\n2\n0", "**line 7**: Column A contradicts the other clues"},
		{size + "rows\n2\n0\ncolumns\n1\n1\ngoal \"0011\"", "**line 4**: Row 1 contradicts the goal"},
		{size + "rows\n1\n”**<@22>**“\ncolumns\n1\n1", `\*\*\<\@22\>\*\*`},
		{
			"width 101\nheight 1\nrows\n1\ncolumns\n1",
			"**line 1**: the width must be a number from 1 to the limit of 100",
		},
		{"Dear TA, here is my homework.", "not a .non file"},
		{strings.Repeat("\n", nonfile.MaxBytes), "not a .non file"},
		{strings.Repeat("\n", nonfile.MaxBytes) + "one more", "over the limit of 256 KiB"},
	} {
		room.TakeCalls()
		student.Type("/nonogram import", nonFile(test.text)).IsPrivate().Shows(test.cause)
		want(t, slices.Contains(room.TakeCalls(), bottest.Download), len(test.text) <= nonfile.MaxBytes)
	}
	want(t, student.Type("/nonogram show").Text(), before)
}

func TestAFailedDownloadIsTriedAgainAndThenReported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room, student := newRoom(t)
		file := puzzleFile(t, nonfile.Credits{}, "1")
		down := bottest.Fault{Err: &bot.APIError{Status: 503}}
		room.Fail(bottest.Download, down, down, down, down)
		student.Type("/nonogram import", file).IsPrivate().Shows("couldn't download", "try again")
		notFound := bottest.Fault{Err: &bot.APIError{Status: 404, Reason: "Discord answered Not Found"}}
		room.Fail(bottest.Download, notFound)
		student.Type("/nonogram import", file).IsPrivate().Shows("Not Found")
		room.Fail(bottest.Download, down)
		student.Press(student.Type("/nonogram import", file), "A1").Shows("Solved")
	})
}
