package nonogram

import (
	"slices"
	"strings"
)

// This file has slow, obvious solvers that the real ones are checked against. The two share no code.
// A line is a string in which 1 is black, 0 is white, and a dot is unknown.

func runsIn(line string) Clue {
	clue := Clue{}
	for run := range strings.FieldsFuncSeq(line, func(r rune) bool { return r != '1' }) {
		clue = append(clue, len(run))
	}
	return clue
}

// arrangements lists every way to complete a line so that it meets a clue.
func arrangements(clue Clue, marks string) (all []string) {
	if len(clue) == 0 {
		if strings.Contains(marks, "1") {
			return nil
		}
		return []string{strings.Repeat("0", len(marks))}
	}
	for start := 0; start+clue[0] <= len(marks) && !strings.Contains(marks[:start], "1"); start++ {
		end := start + clue[0]
		if strings.Contains(marks[start:end], "0") || strings.HasPrefix(marks[end:], "1") {
			continue
		}
		next := min(end+1, len(marks))
		head := strings.Repeat("0", start) + strings.Repeat("1", clue[0]) + strings.Repeat("0", next-end)
		for _, tail := range arrangements(clue[1:], marks[next:]) {
			all = append(all, head+tail)
		}
	}
	return all
}

// commonCells keeps the cells on which all the lines agree.
func commonCells(lines []string) string {
	shared := []byte(lines[0])
	for _, line := range lines {
		for i := range shared {
			if line[i] != shared[i] {
				shared[i] = '.'
			}
		}
	}
	return string(shared)
}

// canMeet reports whether a clue can fit the marks. It fills in a table of whether the
// runs from j on fit into the cells from i on, so it works for lines too long to enumerate.
func canMeet(clue Clue, marks []byte) bool {
	width := len(clue) + 1
	fits := make([]bool, (len(marks)+2)*width) // the entry for i and j is at i*width+j
	fits[len(marks)*width+len(clue)] = true
	fits[(len(marks)+1)*width+len(clue)] = true
	for i, mark := range slices.Backward(marks) {
		for j := range width {
			canBeWhite := mark != '1' && fits[(i+1)*width+j]
			canStartRun := j < len(clue) && runFits(marks, i, i+clue[j]) && fits[(i+clue[j]+1)*width+j+1]
			fits[i*width+j] = canBeWhite || canStartRun
		}
	}
	return fits[0]
}

// runFits reports whether the marks allow a run from start up to end, with no black cell straight after it.
func runFits(marks []byte, start, end int) bool {
	if end > len(marks) || slices.Contains(marks[start:end], '0') {
		return false
	}
	return end == len(marks) || marks[end] != '1'
}

// forceCells settles each cell whose other colour would make the clue impossible.
func forceCells(clue Clue, marks string) string {
	line, trial := []byte(marks), []byte(marks)
	for i := range trial {
		if marks[i] != '.' {
			continue
		}
		if trial[i] = '0'; !canMeet(clue, trial) {
			line[i] = '1'
		} else if trial[i] = '1'; !canMeet(clue, trial) {
			line[i] = '0'
		}
		trial[i] = '.'
	}
	return string(line)
}

func transpose(rows []string) []string {
	columns := make([]string, len(rows[0]))
	column := make([]byte, len(rows))
	for x := range columns {
		for y, row := range rows {
			column[y] = row[x]
		}
		columns[x] = string(column)
	}
	return columns
}

// solveByLineLogic returns the rows as far as forced moves settle them.
func solveByLineLogic(clues Clues) []string {
	rows := slices.Repeat([]string{strings.Repeat(".", len(clues[Column]))}, len(clues[Row]))
	for before := []string(nil); !slices.Equal(before, rows); {
		before = slices.Clone(rows)
		for _, axis := range clues {
			for i, clue := range axis {
				rows[i] = forceCells(clue, rows[i])
			}
			rows = transpose(rows)
		}
	}
	return rows
}

// everySolution tries each arrangement of each row under the rows above it.
func everySolution(clues Clues, above []string) (solutions [][]string) {
	if len(above) > 0 {
		for x, column := range transpose(above) {
			if !canMeet(clues[Column][x], []byte(column+strings.Repeat(".", len(clues[Row])-len(above)))) {
				return nil
			}
		}
	}
	if len(above) == len(clues[Row]) {
		return [][]string{above}
	}
	for _, row := range arrangements(clues[Row][len(above)], strings.Repeat(".", len(clues[Column]))) {
		solutions = append(solutions, everySolution(clues, append(slices.Clip(above), row))...)
	}
	return solutions
}

func knownOf(marks string) (k knownCells) {
	for i, mark := range marks {
		switch mark {
		case '1':
			k.black = k.black.or(bit(i))
		case '0':
			k.white = k.white.or(bit(i))
		}
	}
	return k
}
