package nonogramquiz_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"recess/games/nonogram"
	"recess/games/nonogram/nonogramquiz"
	"recess/internal/quiz"
	"recess/internal/quiz/quiztest"
)

func markers() map[string]quiztest.Marker {
	return map[string]quiztest.Marker{
		"count runs":      quiztest.Solver(output),
		"wrong line":      mender{}.mendsTheCheck,
		"exposing grid":   getsTheWrongAnswer,
		"forced cells":    listsTheForcedCells,
		"why thrown away": breaksTheRule,
		"same clues":      isASecondSolution,
	}
}

func TestEveryFormAgreesWithAPlainComputation(t *testing.T) {
	quiztest.CheckAll(t, nonogramquiz.Forms(), markers())
}

func TestQuestionsAboutAPlayersLinesAndRowsAreRight(t *testing.T) {
	lines := []nonogramquiz.Line{{Length: 2, Clue: nonogram.Clue{1}}, {Length: 32, Clue: nonogram.Clue{32}}}
	rows := []string{"1", "10", "01", "111111111111", "101010101010", "010101010101"}
	for _, side := range []int{5, 6, 10, 12, 26, 27, 30} {
		puzzle, err := nonogram.Generate(nonogram.Size{Width: side, Height: side}, 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, clue := range puzzle.Clues.All() {
			lines = append(lines, nonogramquiz.Line{Length: side, Clue: clue})
		}
		if side <= nonogramquiz.MaxRowLength {
			rows = append(rows, puzzle.Goal.Rows()...)
		}
	}
	for _, line := range lines {
		if line.SuitsQuestion() {
			quiztest.CheckSeeds(t, nonogramquiz.FormAboutLine(line), listsTheForcedCells, 2)
		}
	}
	for _, row := range rows {
		quiztest.CheckSeeds(t, nonogramquiz.FormAboutRow(row), quiztest.Solver(output), 8)
	}
}

// program joins the rows of each 2-D array, because quiztest reads a statement from each line.
func program(parts ...string) []string {
	return strings.Split(strings.ReplaceAll(strings.Join(parts, "\n"), ",\n", ","), "\n")
}

func output(t *testing.T, p quiz.Prompt) string { return quiztest.Output(t, program(p.Listing...)) }

func getsTheWrongAnswer(t *testing.T, p quiz.Prompt, option string) bool {
	code := program(strings.Join(p.Listing, "\n"), option, "output won(MINE, GOAL) ≠ (MINE = GOAL)")
	return quiztest.Output(t, code) == "true"
}

// mender tries repairs on a win check. It remembers which programs work, since many questions share them.
type mender map[string]bool

// mendsTheCheck reports whether the listing is wrong, and becomes right when the option's line alone is changed.
func (m mender) mendsTheCheck(t *testing.T, p quiz.Prompt, option string) bool {
	rows, columns := quiztest.Ints(p.Given)[0], quiztest.Ints(p.Given)[1]
	var code []string
	for _, line := range p.Listing {
		code = append(code, strings.TrimLeft(line, " 0123456789"))
	}
	if m.works(code, rows, columns) {
		t.Fatalf("nothing is wrong with:\n%s", strings.Join(p.Listing, "\n"))
	}
	repairs := []string{
		"", fmt.Sprint("loop R from 0 to ", rows-1), fmt.Sprint("loop C from 0 to ", columns-1),
		"A = MINE[R][C]", "A = MINE[C][R]", "B = GOAL[R][C]", "B = GOAL[C][R]",
		"if A ≠ B then", "if A = B then", "return true", "return false",
	}
	blamed := quiztest.Ints(option)[0] - 1
	return slices.ContainsFunc(repairs, func(repair string) bool {
		isSameKind := repair == "" || repair[0] == code[blamed][0]
		return isSameKind && m.works(slices.Replace(slices.Clone(code), blamed, blamed+1, repair), rows, columns)
	})
}

// works reports whether a check accepts two goals of opposite colours, and rejects each with any one cell flipped.
func (m mender) works(check []string, rows, columns int) bool {
	const trials = `
loop K from 0 to 1
  loop Y from 0 to %[1]d
    loop X from 0 to %[2]d
      G[Y][X] = (X + Y + K) mod 2
      M[Y][X] = G[Y][X]
    end loop
  end loop
  if NOT won(M, G) then
    return
  end if
  loop Y from 0 to %[1]d
    loop X from 0 to %[2]d
      M[Y][X] = 1 - G[Y][X]
      if won(M, G) then
        return
      end if
      M[Y][X] = G[Y][X]
    end loop
  end loop
end loop
output "works"`
	arrayOf := func(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	blank := arrayOf(arrayOf("0", columns), rows)
	text := strings.Join(check, "\n") + "\nG = " + blank + "\nM = " + blank + fmt.Sprintf(trials, rows-1, columns-1)
	if _, isKnown := m[text]; !isKnown {
		printed, _ := quiztest.Run(program(text)) // a check that crashes prints nothing
		m[text] = slices.Contains(printed, "works")
	}
	return m[text]
}

// arrangements lists every way to put some runs in a line of # and dots.
func arrangements(runs []int, length int) (lines []string) {
	if len(runs) == 0 {
		return []string{strings.Repeat(".", length)}
	}
	for start := 0; start+runs[0] <= length; start++ {
		head := strings.Repeat(".", start) + strings.Repeat("#", runs[0])
		if len(head) < length {
			head += "."
		}
		for _, tail := range arrangements(runs[1:], length-len(head)) {
			lines = append(lines, head+tail)
		}
	}
	return lines
}

func listsTheForcedCells(_ *testing.T, p quiz.Prompt, option string) bool {
	numbers := quiztest.Ints(p.Given) // the clue, then 1 and the length
	length := numbers[len(numbers)-1]
	all := arrangements(numbers[:len(numbers)-2], length)
	for cell := 1; cell <= length; cell++ {
		isForced := !slices.ContainsFunc(all, func(line string) bool { return line[cell-1] == '.' })
		isListed := slices.ContainsFunc(strings.Split(option, ", "), func(part string) bool {
			ends := quiztest.Ints(part)
			return len(ends) > 0 && ends[0] <= cell && cell <= ends[len(ends)-1]
		})
		if isForced != isListed {
			return false
		}
	}
	return true
}

// readGrid keeps the # and the dots of a drawing.
func readGrid(lines []string) (rows []string) {
	for _, line := range lines {
		if row := strings.TrimLeft(strings.ReplaceAll(line, " ", ""), "ABCDE12345"); row != "" {
			rows = append(rows, row)
		}
	}
	return rows
}

func columnsOf(rows []string) []string {
	columns := make([]string, len(rows[0]))
	for _, row := range rows {
		for x, cell := range row {
			columns[x] += string(cell)
		}
	}
	return columns
}

func runsIn(line string) (runs []int) {
	for run := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == '.' }) {
		runs = append(runs, len(run))
	}
	return runs
}

func haveSameRuns(a, b []string) bool {
	return slices.EqualFunc(a, b, func(a, b string) bool { return slices.Equal(runsIn(a), runsIn(b)) })
}

func isASecondSolution(_ *testing.T, p quiz.Prompt, option string) bool {
	a, b := readGrid(p.Listing), readGrid(strings.Split(option, "\n"))
	return !slices.Equal(a, b) && haveSameRuns(a, b) && haveSameRuns(columnsOf(a), columnsOf(b))
}

func blackInColumn(rows []string, x int) (black int) {
	for _, row := range rows {
		if row[x] == '#' {
			black++
		}
	}
	return black
}

// countSolutions counts the grids that start with some rows, and have the same clues as the goal.
func countSolutions(goal, above []string) (count int) {
	for x := range len(goal[0]) {
		if missing := blackInColumn(goal, x) - blackInColumn(above, x); missing < 0 || missing > len(goal)-len(above) {
			return 0
		}
	}
	if len(above) == len(goal) {
		if haveSameRuns(columnsOf(above), columnsOf(goal)) {
			return 1
		}
		return 0
	}
	for _, row := range arrangements(runsIn(goal[len(above)]), len(goal[0])) {
		count += countSolutions(goal, append(above, row))
	}
	return count
}

func breaksTheRule(_ *testing.T, p quiz.Prompt, option string) bool {
	rows, limits := readGrid(p.Listing), quiztest.Ints(p.Given)
	black := strings.Count(strings.Join(rows, ""), "#")
	switch {
	case strings.Contains(option, "too few"):
		return black < limits[0]
	case strings.Contains(option, "too many"):
		return black > limits[1]
	case strings.Contains(option, "one colour"):
		return slices.ContainsFunc(slices.Concat(rows, columnsOf(rows)), func(line string) bool {
			return strings.Count(line, line[:1]) == len(line)
		})
	}
	return countSolutions(rows, nil) > 1
}
