package nonogram

import (
	"slices"
	"strings"
)

// These are the slow, obvious methods that the real ones are checked against. They share no code
// with them. A line is a string in which 1 is black, 0 is white, and a dot is unknown.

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

// common keeps the cells on which all the lines agree.
func common(lines []string) string {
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

// canMeet is a table of whether the runs from j on fit into the cells from i on, for lines too long to enumerate.
func canMeet(clue Clue, marks []byte) bool {
	fits := make([][]bool, len(marks)+2)
	for i := len(marks) + 1; i >= 0; i-- {
		fits[i] = make([]bool, len(clue)+1)
		if i >= len(marks) {
			fits[i][len(clue)] = true
			continue
		}
		for j := range fits[i] {
			fits[i][j] = marks[i] != '1' && fits[i+1][j]
			if j < len(clue) && i+clue[j] <= len(marks) {
				end := i + clue[j]
				fits[i][j] = fits[i][j] || !slices.Contains(marks[i:end], '0') && (end == len(marks) || marks[end] != '1') && fits[end+1][j+1]
			}
		}
	}
	return fits[0][0]
}

// forced settles each cell whose other colour would make the clue impossible.
func forced(clue Clue, marks string) string {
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

func transposed(rows []string) []string {
	columns := make([]string, len(rows[0]))
	for _, row := range rows {
		for x := range columns {
			columns[x] += row[x : x+1]
		}
	}
	return columns
}

// byLineLogic returns the rows as far as forced moves settle them.
func byLineLogic(clues Clues) []string {
	rows := slices.Repeat([]string{strings.Repeat(".", len(clues[Column]))}, len(clues[Row]))
	for before := []string(nil); !slices.Equal(before, rows); {
		before = slices.Clone(rows)
		for _, axis := range clues {
			for i, clue := range axis {
				rows[i] = forced(clue, rows[i])
			}
			rows = transposed(rows)
		}
	}
	return rows
}

// everySolution tries each arrangement of each row under the rows above it.
func everySolution(clues Clues, above []string) (solutions [][]string) {
	if len(above) > 0 {
		for x, column := range transposed(above) {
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

func knownOf(marks string) (k known) {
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
