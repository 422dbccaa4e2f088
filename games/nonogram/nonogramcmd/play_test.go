package nonogramcmd_test

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
)

func TestAWholeGameOnTheButtonsAcrossARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room, student := newRoom(t)
		board := student.Type("/nonogram play seed:1").IsPublic().
			Shows("0 of 12", "5×5 · easy · seed 1", "</nonogram hint:", "</nonogram quit:")
		want(t, len(board.Buttons()), 25)
		for _, style := range []discordgo.ButtonStyle{
			discordgo.PrimaryButton, discordgo.DangerButton, discordgo.SecondaryButton, discordgo.PrimaryButton,
		} {
			want(t, student.Press(board, "A1").Rows[0][0].(discordgo.Button).Style, style)
		}
		room.RestartAfter(125 * time.Second)
		for cell := range strings.FieldsSeq(seedOneSolution) {
			before := board.Now()
			after := student.Press(board, cell).Lacks("Solved")
			if len(after.Files) != 1 || bytes.Equal(after.Files[0].Data, before.Files[0].Data) {
				t.Fatalf("%s did not replace the picture", cell)
			}
		}
		board.Now().Shows("13 of 12", "Some of those are wrong")
		end := student.Press(board, "A1").
			Shows("Solved in **2 min 5 s**, with **17 moves** and **0 hints**").Offers("Explain", "Play again", "Quit")
		want(t, len(student.Sees()), 2) // the board and its toolbar

		student.Press(board, "C3").Shows("17 moves")
		for _, line := range []string{"move A1", "hint", "undo"} {
			student.Type("/nonogram " + line).IsPrivate().Shows("solved already")
		}
		room.TA().Type("/mod games").Shows("No games")
		student.Press(end, "Quit").Shows("Solved in", "Thanks for playing").Offers()
	})
}

func TestAWholeGameOnTheSelects(t *testing.T) {
	_, student := newRoom(t)
	board := student.Type("/nonogram play 7x6 seed:4").Offers("Type moves", "Hint", "Explain", "Quit")
	board = student.Select(board, "Pick a row", "3").Shows("0 moves")
	board = student.Select(board, "Fill cells in row 3", "A3", "G3")
	board = student.Select(board, "Cross cells in row 3", "B3", "G3")
	want(t, tickedOptions(board), "3|A3|B3 G3")
	want(t, tickedOptions(student.Select(board, "Fill cells in row 3")), "3||B3 G3")
	student.Select(board, "Pick a row", "6")
	// These selects are out of date. Each still means its own row,
	// and changes only the cells whose ticks change.
	want(t, tickedOptions(student.Select(board, "Fill cells in row 3", "A3", "B3")), "3|B3|G3")
	want(t, tickedOptions(student.Select(board, "Fill cells in row 3", "C3")), "3|B3 C3|G3")
	board = student.Select(board, "Cross cells in row 3")
	want(t, tickedOptions(board), "3|B3 C3|")

	rows := make([][]string, 6)
	for _, cell := range solution(t, student) {
		rows[cell.Y] = append(rows[cell.Y], cell.String())
	}
	for y, cells := range rows {
		board = student.Select(board, "Pick a row", fmt.Sprint(y+1))
		board = student.Select(board, fmt.Sprint("Fill cells in row ", y+1), cells...)
	}
	board.Shows("Solved", "12 moves")
}

func TestAWholeGameInTheModal(t *testing.T) {
	_, student := newRoom(t)
	board := student.Type("/nonogram play 30 seed:2")
	want(t, len(board.Rows), 1)
	modal := student.Press(board, "Type moves")
	student.Submit(modal, "A1", "*B2*", "AE1").IsPrivate().
		Shows(`“\*B2\*” is not a cell`, "Nothing was changed", bot.Escape("fill: A1\ncross: *B2*\nclear: AE1"))
	long := strings.Repeat("A1-B2 ", 600) + "A31"
	refused := student.Submit(modal, long, "", "").Shows("“A31” is off the board, which runs from A1 to AD30")
	want(t, string(refused.Files[0].Data), "fill: "+long+"\n")
	student.Submit(modal, "", " ", "").IsPrivate().Shows("names no cell")

	hinted := student.Press(board.Now().Shows("0 moves"), "Hint").Shows("💡", "**Fill**")
	if label := student.Press(hinted, "Type moves").Modal.Fields[0].Label; !strings.Contains(label, "(hint: ") {
		t.Errorf("the modal says %q", label)
	}
	student.Submit(modal, solution(t, student).String(), "A1:AD30", "")
	board.Now().Shows("Solved", "**1 move** and **1 hint**")
	student.Press(board, "Type moves").IsPrivate().Shows("solved already")
}

func TestTypedMovesAndUndo(t *testing.T) {
	_, student := newRoom(t)
	student.Type("/nonogram play seed:1")
	student.Type("/nonogram undo").IsPrivate().Shows("no move to undo")
	student.Type("/nonogram move A1 b2-B5, C3:E3").IsPublic().Shows("8 of 12", "1 move ")
	student.Type("/nonogram move D4:E5 A1 mark:cross")
	student.Type("/nonogram move cells:B5 E5 mark:clear private:true").IsPrivate()
	student.Type("/nonogram move A2 F1 A3").IsPrivate().Shows("“F1” is off the board")
	student.Type("/nonogram move ,").IsPrivate().Shows("names no cell")
	want(t, student.Type("/nonogram show text:true").Shows("3 moves").Code(), `  A B C D E
1 x . . . .
2 . # . . .
3 . # # # #
4 . # . x x
5 . . . x .

Rows
1: 1
2: 2
3: 1
4: 3 1
5: 2 2

Columns
A: 4
B: 2 2
C: 1 ✓
D: 1 ✓
E: 2`)
	student.Type("/nonogram undo")
	student.Type("/nonogram undo").IsPublic()
	want(t, gridText(student), "  A B C D E\n1 # . . . .\n2 . # . . .\n3 . # # # #\n4 . # . . .\n5 . # . . .")
}

func TestSizesAndTheirControls(t *testing.T) {
	_, student := newRoom(t)
	for typed, c := range map[string]struct {
		size string
		rows int
	}{
		"5":       {"5×5", 5},
		"10 X 10": {"10×10", 4},
		"5 by 20": {"5×20", 4},
		"6x5":     {"6×5", 4},
		"25":      {"25×25", 4},
		"26×5":    {"26×5", 1},
		"5x26":    {"5×26", 1},
	} {
		want(t, len(student.Type("/nonogram play seed:1 size:"+typed).Shows(c.size+" · ").Rows), c.rows)
		text := student.Type("/nonogram show text:true")
		for line := range strings.Lines(text.Code()) {
			if len([]rune(line)) > 33 {
				t.Errorf("%s has the line %q", c.size, line)
			}
		}
	}
	student.Type("/nonogram play 30x5 seed:9")
	for typed, reason := range map[string]string{
		"4":                    "5 to 30",
		"10x31":                "5 to 30",
		"99999999999999999999": "5 to 30",
		"**big**":              `“\*\*big\*\*” as a size`,
	} {
		student.Type("/nonogram play size:" + typed).IsPrivate().Shows(reason)
	}
	text := string(student.Type("/nonogram show text:true").Shows("seed 9").Files[0].Data)
	if !strings.Contains(text, " Z AA AB AC AD\n") || !strings.Contains(text, "\nAD: ") {
		t.Errorf("the attached text is\n%s", text)
	}
}

func TestHintsAloneSolveAPuzzleAndPointAtMistakesFirst(t *testing.T) {
	_, student := newRoom(t)
	board := student.Type("/nonogram play 8x6 seed:3")
	hinted := student.Press(board, "Hint").Shows("1 hint")
	want(t, student.Press(board, "Hint").Text(), hinted.Text())
	student.Type("/nonogram move A1:H1")
	student.Type("/nonogram move A6:H6 mark:cross")
	end, hints := followHints(t, student)
	end.Shows(fmt.Sprintf("**%d hints**", len(hints)+1))
	all := strings.Join(hints, "\n")
	wrongFill := strings.Index(all, "you filled it")
	lastWrongCross := strings.LastIndex(all, "you crossed it")
	firstDeduction := strings.Index(all, "always covers")
	if wrongFill < 0 || lastWrongCross < wrongFill || firstDeduction < lastWrongCross {
		t.Errorf("the hints were\n%s", all)
	}
}

func TestQuickPressesAllCountButADoubleUndoCountsOnce(t *testing.T) {
	_, student := newRoom(t)
	first, second := student.Type("/nonogram play seed:1"), student.Type("/nonogram show")
	var presses sync.WaitGroup
	for i, cell := range strings.Fields(seedOneSolution) {
		presses.Go(func() { student.Press([]bottest.View{first, second}[i%2], cell) })
	}
	presses.Wait()
	student.Type("/nonogram show").Shows("Solved", "12 moves")

	student.Type("/nonogram play 6 seed:2")
	student.Type("/nonogram move A1")
	board := student.Type("/nonogram move B1")
	student.Press(board, "Undo").Lacks("changed nothing")
	again := student.Press(board, "Undo").Shows("That press changed nothing", "**1 of ")
	student.Press(again, "Undo").Shows("**0 of ").Lacks("changed nothing")
}

func TestPlayAgainStartsOnePuzzleThatOldControlsLeaveAlone(t *testing.T) {
	room, student := newRoom(t)
	old := student.Type("/nonogram play 6x7 seed:1")
	modal := student.Press(old, "Type moves")
	end := solve(t, student)
	next := student.Press(end, "Play again").Shows("6×7", "0 moves").Lacks("Solved")
	for _, view := range []bottest.View{
		student.Press(end, "Play again"),
		student.Press(old, "Hint"),
		student.Press(end, "Quit"),
		student.Submit(modal, "A1", "", ""),
		student.Select(old, "Fill cells in row 1", "A1"),
	} {
		view.Shows("That press changed nothing", next.Text())
	}
	student.Press(old, "Type moves").IsPrivate().Shows("replaced")
	student.Select(next, "Fill cells in row 1", "A1").Shows("1 move ")
	room.TA().Type("/mod status").Shows("2 games")
}

func TestOnlyTheOwnerPlaysAndOnlyUntilThePuzzleEnds(t *testing.T) {
	room, student := newRoom(t)
	for _, line := range []string{"show", "move A1", "hint", "undo", "explain", "export", "quit"} {
		student.Type("/nonogram " + line).IsPrivate().Shows("You have no puzzle here")
	}
	old := student.Type("/nonogram play 6 seed:2")
	room.Student(2).Type("/nonogram play 6 seed:2")
	for _, label := range old.Buttons() {
		room.Student(2).Press(old, label).IsPrivate().Shows("This game is <@" + student.ID() + ">'s")
	}
	student.InDM().Type("/nonogram play seed:2")
	board := student.Type("/nonogram play seed:2")
	student.Press(old, "Type moves").IsPrivate().Shows("replaced")
	student.Press(old, "Quit").Shows("replaced").Offers()
	student.Type("/nonogram quit").IsPrivate().Shows("You quit").Offers()
	student.Press(board, "A1").Shows("has ended").Offers()
	want(t, room.Rows("sessions"), 2)
}

func TestAPrivatePuzzleStaysPrivateEvenWhenTheReplyIsSlow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room, student := newRoom(t)
		board := student.Type("/nonogram play seed:1 private:true")
		student.Press(board, "B1")
		want(t, len(student.Sees()), 2) // the board and its toolbar
		for _, line := range []string{"show", "show text:true", "move A1", "undo", "hint"} {
			student.Type("/nonogram " + line).IsPrivate().Shows("of 12")
			room.StallDatabase(2500 * time.Millisecond)
			student.Type("/nonogram show").IsPrivate().Shows("of 12")
		}
		student.Press(solve(t, student), "Play again")
		student.Type("/nonogram show").IsPrivate()
		want(t, len(room.Student(2).Sees()), 0)
	})
}

func TestModerationHoldsForNonograms(t *testing.T) {
	room, student := newRoom(t)
	ta, board := room.TA(), student.Type("/nonogram play 6 seed:2")
	modal := student.Press(board, "Type moves")
	ta.Type("/mod games").Shows("nonogram in <#301>")
	ta.Type("/mod mute @student1 1h")
	for _, view := range []bottest.View{
		student.Type("/nonogram move A1"),
		student.Type("/nonogram daily"),
		student.Type("/nonogram import", nonFile("x")),
		student.Press(board, "Type moves"),
		student.Submit(modal, "A1", "", ""),
		student.Select(board, "Fill cells in row 1", "A1"),
	} {
		view.IsPrivate().Shows("muted")
	}
	ta.Type("/mod unmute @student1")
	ta.Type("/mod quiet true")
	student.Press(student.Press(board, "Hint").IsPrivate().Shows("0 moves", "💡"), "Hint")
	student.Type("/nonogram move A1").IsPrivate()
	ta.Type("/mod end @student1").Shows("Ended 1 game")
	board.Now().Offers()

	ta.Type("/mod quiet false")
	student.Type("/nonogram daily")
	ta.Type("/mod end @student1").Shows("Ended 1 game").Lacks("public message")
}

func TestOnePressTooManyOnTheLastMoveDoesNothing(t *testing.T) {
	_, student := newRoom(t)
	for last := range strings.FieldsSeq(seedOneSolution) {
		student.Type("/nonogram play seed:1")
		allButLast := strings.Replace(seedOneSolution, last, "", 1)
		end := student.Press(student.Type("/nonogram move "+allButLast), last).Shows("Solved")
		button := end.Rows[last[1]-'1'][last[0]-'A'].(discordgo.Button)
		if button.Label != last || !button.Disabled {
			t.Errorf("where %s was, there is %+v", last, button)
		}
	}

	student.Type("/nonogram play 6 seed:1")
	end := solve(t, student).Offers("Explain", "Play again", "Quit")
	for _, row := range end.Rows[:3] {
		want(t, row[0].(discordgo.SelectMenu).Disabled, true)
	}
	want(t, end.Rows[3][0].(discordgo.Button).Disabled, true) // where Type moves was
}

func BenchmarkPress(b *testing.B) {
	student := bottest.New(b, bottest.Options{}).Student(1)
	board := student.Type("/nonogram play 15 seed:1")
	moves := 0
	for b.Loop() {
		moves++
		if moves%100 == 0 { // the history of a real game stays about this short
			board = student.Press(student.Type("/nonogram play 15 seed:1"), "Replace")
		}
		student.Select(board, "Fill cells in row 1", fmt.Sprintf("%c1", 'A'+moves%15))
	}
}
