package nonogramcmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/games/nonogram/nonfile"
)

// exampleIn returns the example in the id of an Explain's first button.
func exampleIn(explain bottest.View) string {
	return strings.TrimPrefix(explain.Rows[0][0].(discordgo.Button).CustomID, "practice:try:nonogram:")
}

func TestExplainTeachesFromThePlayersOwnPuzzle(t *testing.T) {
	_, student := newRoom(t)
	student.Type("/nonogram play seed:1")
	explain := student.Type("/nonogram explain").
		Shows("Column A has the clue **4** in 5 cells", "`A2-A4`", "start ####.\nend   .####\nsure  ?###?").
		Shows("25 cells in 2 passes", "From seed 1")
	want(t, exampleIn(explain), "5 4 5 3,1 -")

	code, question := student.Study(explain)
	code.Shows("func SureCells(", "spare = 5 - 4 = 1", "  4      1    4     2  2-4\n", "return 3 sure cells")
	question.Shows("One line of your puzzle has the clue `3 1`")

	student.Type("/nonogram move A1 C1-D1")
	want(t, exampleIn(student.Type("/nonogram explain")), "5 4 5 3,1 10110")
	student.Type("/nonogram move A1 C1-D1 mark:clear").Shows("0 of 12")
	end := solve(t, student)
	explain = student.Press(end, "Explain")
	student.Press(end, "Quit") // the buttons outlast the game
	student.Study(explain)
}

func TestExplainGivesTheGeneratorsOwnNumbers(t *testing.T) {
	_, student := newRoom(t)
	for seed, text := range map[int]string{
		3: "I threw away **2 grids** for being too speckled. In yours, I flipped 1 cell so that",
		4830: "I threw away **5 grids**: 1 for too much or too little black, 1 for being too speckled and " +
			"3 for needing too much mending. In yours, I flipped 2 cells so that no line is all one colour and " +
			"blackened 1 cell where",
	} {
		student.Type(fmt.Sprint("/nonogram play seed:", seed))
		student.Type("/nonogram explain").Shows(text)
	}
}

func TestTheDailysExplainHoldsNoMarksAndNoSeed(t *testing.T) {
	_, student := newRoom(t)
	before := student.Press(student.Type("/nonogram daily"), "Explain").Shows("Material Design icons")
	after := student.Press(solve(t, student), "Explain")
	want(t, after.Text(), before.Text())
	want(t, exampleIn(after), exampleIn(before))
	student.Study(after)
}

func TestEverySizeHasAShortExplainAndALesson(t *testing.T) {
	_, student := newRoom(t)
	for _, size := range []string{"5", "10", "26", "27", "30", "5x30", "30x5"} {
		student.Type(fmt.Sprintf("/nonogram play size:%s seed:%d", size, int64(1)<<53-1))
		explain := student.Press(solve(t, student), "Explain")
		if len(explain.Text()) > 900 {
			t.Errorf("%s has %d characters:\n%s", size, len(explain.Text()), explain.Text())
		}
		student.Study(explain)
	}
}

func TestImportsWithExtremeLinesHaveALesson(t *testing.T) {
	eightLongRuns := strings.Repeat("111111111110", 8) + "0000"
	for _, test := range []struct {
		rows  []string
		shows string
	}{
		{[]string{"1"}, "Row 1 has the clue **1** in 1 cell."},
		{[]string{eightLongRuns}, "`F1-K1 R1-W1 "},
		{slices.Repeat([]string{strings.Repeat("1", 100)}, 100), "`A1-CV1`"},
		{slices.Repeat([]string{strings.Repeat("10", 49) + "1", strings.Repeat("0", 99)}, 50)[:99], "a made-up line"},
	} {
		_, student := newRoom(t)
		student.Type("/nonogram import", puzzleFile(t, nonfile.Credits{}, test.rows...))
		student.Study(student.Type("/nonogram explain").Shows(test.shows, "came from a file"))
		student.Type("/nonogram move A1")
		student.Study(student.Type("/nonogram explain"))
	}
}

func TestAHintsReasonIsBetweenThePictureAndTheControls(t *testing.T) {
	_, student := newRoom(t)
	for _, start := range []string{"play 5", "play 10", "play 30", "daily"} {
		student.Type("/nonogram " + start)
		cards := student.Type("/nonogram hint").Embeds
		isInPlace := len(cards) == 2 && cards[0].Image != nil && strings.HasPrefix(cards[1].Description, "💡")
		if !isInPlace || strings.Contains(cards[0].Description, "💡") {
			t.Errorf("%s has the cards %+v", start, cards)
		}
	}
}

func TestAFiveByFiveKeepsLinksToItsTools(t *testing.T) {
	_, student := newRoom(t)
	for _, line := range []string{"play seed:1", "hint", "move B1"} {
		board := student.Type("/nonogram "+line).Shows("</nonogram hint:", "</nonogram explain:")
		want(t, len(board.Buttons()), 25)
	}
	solve(t, student).Lacks("</nonogram hint:").Offers("Explain", "Play again", "Quit")
}
