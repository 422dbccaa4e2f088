package nonogram

import "math/big"

// Opening is what one line's clue gives away on an empty grid.
type Opening struct {
	Line Line
	Clue Clue
	// Ways counts the arrangements of the clue.
	Ways *big.Int
	// Early and Late are the black cells with the runs pushed to the start, and to the end.
	// Sure has the cells that the same run covers both times.
	Early, Late, Sure Cells
}

// BestOpening picks the line that best shows how runs overlap. It prefers a line whose runs
// have room to move, and then the most sure cells. It looks only at the clues, never at the goal.
func (p Puzzle) BestOpening() Opening {
	var best Opening
	bestScore := -1
	for line, clue := range p.Clues.All() {
		slack := p.Size().Length(line.Axis) - clue.MinLength()
		var early, sure bitSet
		start := 0
		for _, run := range clue {
			early = early.or(span(start, start+run))
			sure = sure.or(span(start+slack, start+run))
			start += run + 1
		}
		score := sure.count()
		if slack > 0 && score > 0 {
			score += MaxSide // more than any line without slack can score
		}
		if len(clue) > 0 && score > bestScore {
			bestScore = score
			best = Opening{
				Line: line,
				Clue: clue,
				// An arrangement is an order of the runs and the spare cells.
				Ways:  new(big.Int).Binomial(int64(slack+len(clue)), int64(len(clue))),
				Early: line.cells(early),
				Late:  line.cells(early.shiftUp(slack)),
				Sure:  line.cells(sure),
			}
		}
	}
	return best
}

// CountLines counts the lines in which another cell can be deduced from the player's marks, and the
// lines whose clue the marks have made impossible. Like the player, it does not look at the goal.
func (g Game) CountLines() (promising, broken int) {
	var solver lineSolver
	for line, clue := range g.Puzzle.Clues.All() {
		marks := g.marks(line)
		after, ok := solver.solve(clue, g.Black.Length(line.Axis), marks)
		switch {
		case !ok:
			broken++
		case after != marks:
			promising++
		}
	}
	return promising, broken
}
