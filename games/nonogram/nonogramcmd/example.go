package nonogramcmd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/games/nonogram"
	"recess/games/nonogram/nonogramquiz"
	"recess/games/nonogram/nonograms"
	"recess/internal/quiz"
)

const (
	// maxShownRuns keeps an example short enough for a button's id, and its trace short enough to read.
	maxShownRuns = 8
	// missing stands for a clue or a row that an example does not have.
	missing = "-"
)

// example is what an Explain takes from a board for Try one and Show the code. It never comes from the goal.
type example struct {
	// shown is the line that Explain works through.
	shown nonogramquiz.Line
	// asked is a line with another clue, so that Explain does not answer Try one. Its clue may be empty.
	asked nonogramquiz.Line
	// row is some of the player's marks, or empty.
	row string
}

// exampleOf picks a board's example. It also returns where the shown line is, or nil if that line is made up.
func exampleOf(b nonograms.Board) (e example, place *nonogram.Line) {
	e.shown = nonogramquiz.Line{Length: 5, Clue: nonogram.Clue{4}}
	lines := linesToTeach(b.Puzzle)
	if len(lines) > 0 {
		e.shown, place = lines[0].Line, &lines[0].place
	}
	for _, line := range lines {
		if line.SuitsQuestion() && !slices.Equal(line.Clue, e.shown.Clue) {
			e.asked = line.Line
			break
		}
	}
	// A posted Explain shows its example to players who have not solved the daily.
	if b.Day == "" {
		e.row = busiestRow(b.Black)
	}
	return e, place
}

// placedLine is a line of a puzzle, with where it is.
type placedLine struct {
	nonogramquiz.Line
	place nonogram.Line
}

// linesToTeach lists the lines whose clue alone makes a cell black. The best come first: those whose runs can
// slide, then those that a phone can draw, then those with the most sure cells.
func linesToTeach(p nonogram.Puzzle) (lines []placedLine) {
	for place, clue := range p.Clues.All() {
		line := nonogramquiz.Line{Length: p.Size().Length(place.Axis), Clue: clue}
		if len(clue) <= maxShownRuns && len(line.Sure()) > 0 {
			lines = append(lines, placedLine{line, place})
		}
	}
	slices.SortStableFunc(lines, func(a, b placedLine) int {
		return cmp.Or(
			min(b.Spare(), 1)-min(a.Spare(), 1),
			max(a.Length, quiz.Columns)-max(b.Length, quiz.Columns),
			len(b.Sure())-len(a.Sure()),
		)
	})
	return lines
}

// busiestRow returns the start of the row in which the player has filled the most runs, or "" if there is none.
func busiestRow(marks nonogram.Grid) (busiest string) {
	countRuns := func(row string) int { return strings.Count("0"+row, "01") }
	for _, row := range marks.Rows() {
		row = row[:min(len(row), nonogramquiz.MaxRowLength)]
		if countRuns(row) > countRuns(busiest) {
			busiest = row
		}
	}
	return busiest
}

// String writes the example as the package's comment describes.
func (e example) String() string {
	clueText := func(clue nonogram.Clue) string { return cmp.Or(quiz.Numbers(clue, ","), missing) }
	return fmt.Sprintf("%d %s %d %s %s",
		e.shown.Length, clueText(e.shown.Clue), e.asked.Length, clueText(e.asked.Clue), cmp.Or(e.row, missing))
}

func parseExample(text string) (e example, err error) {
	var shownClue, askedClue string
	if _, err := fmt.Sscan(text, &e.shown.Length, &shownClue, &e.asked.Length, &askedClue, &e.row); err != nil {
		return e, fmt.Errorf("read the example %q: %w", text, err)
	}
	if e.row == missing {
		e.row = ""
	}
	e.shown.Clue, err = parseClue(shownClue)
	if err != nil {
		return e, err
	}
	e.asked.Clue, err = parseClue(askedClue)
	return e, err
}

func parseClue(text string) (clue nonogram.Clue, err error) {
	if text == missing {
		return nil, nil
	}
	for number := range strings.SplitSeq(text, ",") {
		run, err := strconv.Atoi(number)
		if err != nil {
			return nil, fmt.Errorf("read an example's clue: %w", err)
		}
		clue = append(clue, run)
	}
	return clue, nil
}
