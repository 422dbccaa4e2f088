package nonogram

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"recess/internal/proptest"
)

// everyLine lists the strings of a length over an alphabet.
func everyLine(alphabet string, length int) (lines []string) {
	if length == 0 {
		return []string{""}
	}
	for _, start := range everyLine(alphabet, length-1) {
		for _, last := range alphabet {
			lines = append(lines, start+string(last))
		}
	}
	return lines
}

func TestLineSolverAgreesWithBruteForceOnEveryShortLine(t *testing.T) {
	var solver lineSolver
	for length := 1; length <= 8; length++ {
		byClue := map[string][]string{}
		for _, line := range everyLine("01", length) {
			byClue[runsIn(line).String()] = append(byClue[runsIn(line).String()], line)
		}
		for _, marks := range everyLine("01.", length) {
			for _, lines := range byClue {
				var fitting []string
				for _, line := range lines {
					if fitsMarks(line, marks) {
						fitting = append(fitting, line)
					}
				}
				clue := runsIn(lines[0])
				got, ok := solver.solve(clue, length, knownOf(marks))
				if ok != (len(fitting) > 0) || ok && got != knownOf(commonCells(fitting)) {
					t.Fatalf("%v in %s: got %v, %v; it fits as %q", clue, marks, got, ok, fitting)
				}
			}
		}
	}
}

// fitsMarks reports whether a line agrees with every known cell of marks.
func fitsMarks(line, marks string) bool {
	for i := range len(line) {
		if marks[i] != '.' && marks[i] != line[i] {
			return false
		}
	}
	return true
}

// Long lines use both words of a bitSet, and can have runs of over 64 cells.
func TestLineSolverAgreesWithATableOnLongLines(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		var line string
		length := MaxSide - rapid.IntRange(0, 45).Draw(t, "short")
		longest := rapid.SampledFrom([]int{1, 3, 12, 90}).Draw(t, "longest")
		for black := rapid.IntRange(0, 1).Draw(t, "first"); len(line) < length; black = 1 - black {
			line += strings.Repeat("01"[black:black+1], longest-rapid.IntRange(0, longest-1).Draw(t, "run"))
		}
		clue, marks := runsIn(line[:length]), []byte(strings.Repeat(".", length))
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, length-1), 0, 60).Draw(t, "shown") {
			marks[length-1-i] = line[length-1-i]
		}
		if rapid.Bool().Draw(t, "spoil") {
			i := rapid.IntRange(0, length-1).Draw(t, "spoilt")
			marks[i] = line[i] ^ 1
		}
		got, ok := new(lineSolver).solve(clue, length, knownOf(string(marks)))
		if ok != canMeet(clue, marks) || ok && got != knownOf(forceCells(clue, string(marks))) {
			t.Fatalf("%v in %s: got %v, %v", clue, marks, got, ok)
		}
	})
}
