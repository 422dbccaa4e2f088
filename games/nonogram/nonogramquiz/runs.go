package nonogramquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"recess/games/nonogram"
	"recess/internal/quiz"
	"recess/internal/words"
)

// MaxRowLength is the most cells that fit in one line of a listing, as an array.
const MaxRowLength = 12

// runCounter is a method that lists the runs of 1s in one line of cells.
type runCounter struct {
	// cells are the values that the loop reads, in order.
	cells string
	// addsLastRun is false if the method has the bug of forgetting a run that reaches the end.
	addsLastRun bool
}

// countRunsInGrid asks what the method returns for a row or a column of a 2-D array.
func countRunsInGrid(rng *rand.Rand) quiz.Draft {
	const side = 6
	p := randomPicture(rng, nonogram.Size{Width: side, Height: side}, quiz.Between(rng, 19, 23))
	k := quiz.Between(rng, 1, side-1)
	lines, crossing, cell, axis, otherAxis := p, p.transposed(), "G[K][I]", "row", "column"
	if rng.IntN(2) == 0 {
		lines, crossing, cell, axis, otherAxis = crossing, lines, "G[I][K]", otherAxis, axis
	}
	counter := runCounter{cells: lines[k], addsLastRun: rng.IntN(3) > 0}
	reading := func(cells string) string { return runCounter{cells, counter.addsLastRun}.output() }

	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: "`G[R][C]` is the cell in row R and column C. Both count from 0, and a loop includes both ends. " +
				"The method should list the lengths of the runs of 1s in one row or column, but may have a bug.",
			Listing:        slices.Concat(p.literal("G"), counter.listing("K", cell, fmt.Sprint(k))),
			Ask:            "What does this code output?",
			OptionsAreCode: true,
		},
		Right: counter.output(),
		Wrongs: append([]quiz.Option{
			quiz.Wrong(reading(crossing[k]), "Rows and columns swapped",
				"That comes from %s %d. In `%s`, K picks the %s.", otherAxis, k, cell, axis),
			quiz.Wrong(reading(lines[k-1]), "Counting from 1",
				"That comes from %s %d. Counting starts at 0, so %[1]s %[3]d is the %s %[1]s.",
				axis, k-1, k, words.Ordinal(k+1)),
		}, counter.mistakes()...),
		Working: counter.working(fmt.Sprintf("With K = %d, `%s` goes along %s %[1]d, which holds `%[4]s`. ",
			k, cell, axis, separated(counter.cells, " "))),
	}
}

// countRunsInRow asks what the method returns for a row of a player's own marks.
func countRunsInRow(rng *rand.Rand, row string) quiz.Draft {
	counter := runCounter{cells: row, addsLastRun: rng.IntN(2) == 0}
	array := "ROW = [" + separated(row, ",") + "]"
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: "`ROW` is from a row of your board, with 1 for each cell that you filled. " +
				"Arrays count from 0, and a loop includes both ends. " +
				"The method is meant to list the lengths of the runs of 1s, but may have a bug.",
			Listing:        append([]string{array}, counter.listing("A", "A[I]", "ROW")...),
			Ask:            "What does this code output?",
			OptionsAreCode: true,
		},
		Right: counter.output(),
		Wrongs: append(counter.mistakes(), quiz.Wrong(arrayText([]int{strings.Count(row, "1")}), "Total, not runs",
			"That counts all the 1s together. Each 0 after a run ends that run.")),
		Working: counter.working(""),
	}
}

// listing writes the method, and a call of it. cell is the expression for the cell that the loop has reached.
func (r runCounter) listing(parameter, cell, argument string) []string {
	lastRun := ""
	if r.addsLastRun {
		lastRun = `
  if N > 0 then
    RUNS.add(N)
  end if`
	}
	return quiz.Listing(`
method clue(%s)
  RUNS = []
  N = 0
  loop I from 0 to %d
    if %s = 1 then
      N = N + 1
    else if N > 0 then
      RUNS.add(N)
      N = 0
    end if
  end loop%s
  return RUNS
end method
output clue(%s)`, parameter, len(r.cells)-1, cell, lastRun, argument)
}

// runs is what the method returns.
func (r runCounter) runs() nonogram.Clue {
	runs := clueOf(r.cells)
	if r.endsInRun() && !r.addsLastRun {
		return runs[:len(runs)-1]
	}
	return runs
}

func (r runCounter) endsInRun() bool { return strings.HasSuffix(r.cells, "1") }

func (r runCounter) output() string { return arrayText(r.runs()) }

func arrayText(numbers []int) string { return "[" + quiz.Numbers(numbers, ", ") + "]" }

// mistakes are the ways to misread the method itself.
func (r runCounter) mistakes() []quiz.Option {
	lastRun := quiz.Wrong(runCounter{r.cells, true}.output(), "Bug overlooked",
		"That is the true clue. But this code adds a run only when it meets a 0, and no 0 follows the last run.")
	if r.addsLastRun {
		lastRun = quiz.Wrong(runCounter{r.cells, false}.output(), "Last run dropped",
			"The last run is still in N when the loop ends, and the `if` after the loop adds it.")
	}
	totals := r.runs()
	for i := 1; i < len(totals); i++ {
		totals[i] += totals[i-1]
	}
	opposite := strings.NewReplacer("0", "1", "1", "0").Replace(r.cells)
	return []quiz.Option{
		lastRun,
		quiz.Wrong(arrayText(totals), "Counter not reset",
			"Those are running totals. N goes back to 0 after each run."),
		quiz.Wrong(runCounter{opposite, r.addsLastRun}.output(), "Counted the 0s",
			"Those are the runs of 0s. N grows only at a 1."),
	}
}

// working follows the loop, after an opening that says which cells it reads.
func (r runCounter) working(opening string) quiz.Working {
	table := []string{" I  cell  N  RUNS"}
	for i, cell := range r.cells {
		sofar := runCounter{cells: r.cells[:i+1]}
		n := len(sofar.cells) - len(strings.TrimRight(sofar.cells, "1"))
		table = append(table, fmt.Sprintf("%2d  %4c %2d  %s", i, cell, n, sofar.output()))
	}
	ending := ""
	switch {
	case r.endsInRun() && r.addsLastRun:
		ending = "The `if` after the loop adds the last run. "
	case r.endsInRun():
		ending = "Nothing adds the last run, which is the bug. "
	}
	text := opening + "N counts 1s, and a 0 moves that count into RUNS. " + ending +
		"The output is `" + r.output() + "`."
	return quiz.Working{Text: text, Listing: table}
}
