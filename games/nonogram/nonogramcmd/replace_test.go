package nonogramcmd_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/games/nonogram/nonfile"
)

// startWithOneMove returns a room whose student has made one move on the 5×5 with seed 1.
func startWithOneMove(t *testing.T, options string) (room *bottest.Room, student bottest.Member, board bottest.View) {
	t.Helper()
	room, student = newRoom(t)
	return room, student, student.Press(student.Type("/nonogram play seed:1"+options), "B1")
}

func TestReplaceStartsWhatWasAskedForEvenAfterARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room, student, old := startWithOneMove(t, "")
		question := student.Type("/nonogram play 7x6 seed:4").IsPublic().
			Shows("unfinished 5×5 puzzle, with 1 move").Offers("Replace", "Keep")
		for _, label := range question.Buttons() {
			room.Student(2).Press(question, label).IsPrivate().Shows("This game is <@21>'s")
		}
		room.RestartAfter(time.Hour)
		var doubleClick sync.WaitGroup
		for range 2 {
			doubleClick.Go(func() {
				student.Press(question, "Replace").IsPublic().Shows("7×6", "seed 4").Lacks("Nothing")
			})
		}
		doubleClick.Wait()
		student.Press(old, "A2").Shows("replaced")
		student.Select(question.Now(), "Fill cells in row 1", "A1")
		student.Press(question, "Replace").Shows("seed 4", "1 move ")
		student.Press(question, "Keep").Shows("replaced already", "seed 4", "1 move ")
		room.TA().Type("/mod status").Shows("2 games")

		student.Type("/nonogram move A1 mark:clear")
		solve(t, student).Shows("Solved in **0 s**") // the clock began with Replace
		student.Type("/nonogram play seed:2").Shows("seed 2")
	})
}

func TestAnImportWaitsForReplaceAndStaysPrivate(t *testing.T) {
	room, student, _ := startWithOneMove(t, "")
	file := puzzleFile(t, nonfile.Credits{Title: "Cup"}, "101", "111")
	question := student.Type("/nonogram import private:true", file).IsPrivate()
	export := string(student.Type("/privacy export").Files[0].Data)
	if !strings.Contains(export, `"title": "Cup"`) {
		t.Errorf("the export lacks the import:\n%s", export)
	}
	room.Restart()
	student.Press(question, "Replace").IsPrivate().Shows("Cup", "3×2", "imported")
	student.Type("/nonogram show").IsPrivate()
}

func TestKeepShowsTheOldPuzzleAndDropsTheNewOne(t *testing.T) {
	_, student, old := startWithOneMove(t, "")
	question := student.Type("/nonogram import", puzzleFile(t, nonfile.Credits{Title: "Cup"}, "101", "111"))
	student.Press(student.Press(question, "Keep").IsPublic().Shows("seed 1", "1 move "), "A2").Shows("2 moves")
	student.Press(old, "B2").Shows("3 moves")
	student.Press(question, "Replace").Shows("Nothing was replaced", "seed 1", "3 moves")
	export := string(student.Type("/privacy export").Files[0].Data)
	if strings.Contains(export, "Cup") {
		t.Errorf("the import is still stored:\n%s", export)
	}
}

func TestReplaceAsksAgainIfThePlayerHasPlayedOn(t *testing.T) {
	_, student, old := startWithOneMove(t, "")
	question := student.Type("/nonogram play 6 seed:2")
	student.Press(old, "A2")
	again := student.Press(question, "Replace").Shows("Nothing was replaced", "2 moves")
	student.Press(question, "Replace").Shows("2 moves") // a double click agrees to nothing more
	student.Press(again, "Replace").Shows("6×6", "seed 2")
}

func TestOnlyTheLatestQuestionReplaces(t *testing.T) {
	_, student, _ := startWithOneMove(t, "")
	first, second := student.Type("/nonogram play 6 seed:2"), student.Type("/nonogram play 7 seed:3")
	student.Press(first, "Replace").Shows("Nothing was replaced", "</nonogram play:", "seed 1")
	student.Press(first, "Keep").Shows("seed 1")
	student.Press(second, "Replace").Shows("7×7", "seed 3")
	student.Press(first, "Replace").Shows("Nothing was replaced", "seed 3")
}

func TestAPublicQuestionGivesNothingOfAPrivatePuzzleAway(t *testing.T) {
	room, student, _ := startWithOneMove(t, " private:true")
	question := student.Type("/nonogram play 6 seed:2").IsPublic().Lacks("5×5", "1 move")
	student.Press(student.Press(question, "Keep").IsPrivate().Shows("seed 1"), "A2").Shows("2 moves")
	student.Press(question, "Replace").IsPrivate().Shows("Nothing was replaced")
	for _, seen := range room.Student(2).Sees() {
		seen.Lacks("seed 1")
	}
	student.Press(student.Type("/nonogram play 6 seed:2"), "Replace").IsPublic().Shows("seed 2")
}

func TestModerationHoldsForTheQuestion(t *testing.T) {
	room, student, _ := startWithOneMove(t, "")
	ta := room.TA()
	question := student.Type("/nonogram import", puzzleFile(t, nonfile.Credits{Title: "Rude"}, "101", "111"))
	ta.Type("/mod clear-names @student1").Shows("Replaced 1 name")
	ta.Type("/mod quiet true")
	board := student.PressAll(question, "Replace", "Replace").IsPrivate().Shows("3×2").Lacks("Rude")
	question.Now().Offers("Replace", "Keep")
	student.Press(board, "A1")
	student.Press(student.Type("/nonogram play seed:1").IsPrivate(), "Keep").IsPrivate().Shows("3×2")

	ta.Type("/mod quiet false")
	replaced := student.Press(student.Type("/nonogram play seed:1"), "Replace")
	ta.Type("/mod end @student1")
	replaced.Now().Offers()

	student.Press(student.Type("/nonogram play seed:1"), "B1")
	question = student.Type("/nonogram play 6 seed:2")
	ta.Type("/mod end @student1")
	for _, label := range question.Buttons() {
		student.Press(question, label).Shows("has ended")
	}
	want(t, room.Rows("sessions"), 0)
}

func TestTheDailysQuestionOnAnOldMessageStillWorks(t *testing.T) {
	for _, test := range []struct{ action, shows string }{{"keep", "seed 1"}, {"daily", "Daily nonogram"}} {
		_, student, board := startWithOneMove(t, " private:true")
		button := board.Rows[0][0].(discordgo.Button)
		button.CustomID = strings.NewReplacer(":cell:", ":"+test.action+":", "A1", "").Replace(button.CustomID)
		board.Rows[0] = slices.Replace(board.Rows[0], 0, 1, discordgo.MessageComponent(button))
		student.Press(board, "A1").Shows(test.shows)
	}
}
