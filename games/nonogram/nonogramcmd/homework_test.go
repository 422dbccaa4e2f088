package nonogramcmd_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/class/homework/homeworktest"
	"recess/games/nonogram/nonograms"
)

// homeworkSolution lists the black cells of a member's puzzle.
func homeworkSolution(c homeworktest.Class, member bottest.Member) (cells []string) {
	puzzle := homeworktest.StateOf[nonograms.Board](c, member).Puzzle
	for cell := range puzzle.Size().Cells() {
		if puzzle.Goal.Has(cell) {
			cells = append(cells, cell.String())
		}
	}
	return cells
}

func typeFill(member bottest.Member, board bottest.View, cells ...string) bottest.View {
	return member.Submit(member.Press(board, "Type moves"), strings.Join(cells, " "), "", "")
}

func TestHomeworkIsDoneWhenItIsSolvedWithinTheHints(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign nonogram 3d hints:1").Shows("10×10", "at most **1 hint**")
		board := c.Ada.Press(card, "Start").IsPrivate().Shows("1 hint left").Lacks("seed", "/nonogram")
		board.Offers("Type moves", "Hint", "As text")
		c.Ada.Press(board, "As text").Shows("Rows", "Columns").Lacks("seed", "imported")
		board = c.Ada.PressAll(board, "Hint", "Hint").Shows("No hints left")
		typeFill(c.Ada, board, "A1", "Z99").Shows("Here is what you typed")
		board = c.Ada.Press(c.Ada.Select(board, "Fill cells in row "+rowOf(c, c.Ada), "A"+rowOf(c, c.Ada)), "Undo")

		solved := typeFill(c.Ada, board, homeworkSolution(c, c.Ada)...).Shows("Done: 10/10").Offers("Explain")
		c.Ada.Press(solved, "Explain").Shows("constraint propagation").Lacks("seed", "from a file")
		c.Ada.Press(board, "Hint").Shows("changed nothing", "Done: 10/10")
		c.TA().Type("/gradebook show").Shows("1 done")
	})
}

func rowOf(c homeworktest.Class, member bottest.Member) string {
	return strconv.Itoa(homeworktest.StateOf[nonograms.Board](c, member).Row + 1)
}

func TestOverTheHintsAPuzzleDoesNotCountAndAFreshOneDoes(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		board := c.Ada.Press(c.TA().Type("/assign nonogram 3d hints:0"), "Start")
		first := homeworkSolution(c, c.Ada)
		board = c.Ada.Press(board, "Hint").Shows("doesn't count")
		solved := typeFill(c.Ada, board, first...).Shows("Solved", "doesn't count").Lacks("Done")
		c.TA().Type("/gradebook show").Shows("0 done · 1 started")

		fresh := c.Ada.Press(solved, "Fresh puzzle").Shows("0 hints").Offers("Type moves", "Hint", "As text")
		c.Ada.Press(board, "Hint").Shows("changed nothing", "0 hints")
		second := homeworkSolution(c, c.Ada)
		if slices.Equal(first, second) {
			t.Error("the fresh puzzle is the old one")
		}
		typeFill(c.Ada, fresh, second...).Shows("Done: 10/10")
	})
}

func TestASmallHomeworkPuzzleHasItsToolsUnderneath(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.Ada.Press(c.TA().Type("/assign nonogram 3d size:5 hints:0"), "Start")
		toolbar := c.Ada.Press(c.Ada.Newest().Offers("Hint", "As text"), "Hint").Shows("💡", "doesn't count")
		board := c.Ada.Press(toolbar, "Fresh puzzle")
		c.Ada.Newest().Offers("Hint", "As text")
		for _, cell := range homeworkSolution(c, c.Ada) {
			c.Ada.Press(board, cell)
		}
		board.Now().Shows("Done: 10/10")
	})
}

func TestHomeworkAndAPuzzleOfOnesOwnLeaveEachOtherAlone(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign nonogram 3d size:30")
		typeFill(c.Ada, c.Ada.Press(card, "Start"), "A1", "B1")
		c.Alan.Press(card, "Start")
		if slices.Equal(homeworkSolution(c, c.Ada), homeworkSolution(c, c.Alan)) {
			t.Error("two students have one puzzle")
		}
		if seed := homeworktest.StateOf[nonograms.Board](c, c.Ada).Seed; seed != nil {
			t.Errorf("the seed %d is stored", *seed)
		}
		c.Ada.Type("/nonogram export").Shows("no puzzle")
		own := c.Ada.Press(c.Ada.Type("/nonogram play seed:1"), "A1")
		c.Ada.Press(card, "Start").Shows("30×30", "**2 of")
		c.Ada.Press(own, "B1").Shows("seed 1", "2 moves")
	})
}
