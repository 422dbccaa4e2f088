package nonogram

import "math/big"

// Opening is what one line gives away on a white grid.
type Opening struct {
	Line Line
	Clue Clue
	// Ways counts the arrangements of the clue.
	Ways *big.Int
	// Early and Late have the runs pushed to each end. Sure has the cells that the same run covers in both.
	Early, Late, Sure Cells
}

// BestOpening picks the line that shows the overlap of runs best: one with room to
// move, if there is one, and the most sure cells. It rests on the clues alone.
func (p Puzzle) BestOpening() Opening {
	var best Opening
	bestScore := -1
	for line, clue := range p.Clues.All() {
		slack := p.Size().Length(line.Axis) - clue.Needs()
		var early, sure bits
		start := 0
		for _, run := range clue {
			early, sure = early.or(span(start, start+run)), sure.or(span(start+slack, start+run))
			start += run + 1
		}
		score := sure.count()
		if slack > 0 && score > 0 {
			score += MaxSide
		}
		if len(clue) > 0 && score > bestScore {
			bestScore = score
			best = Opening{
				Line: line, Clue: clue, Early: line.cells(early), Late: line.cells(early.up(slack)), Sure: line.cells(sure),
				Ways: new(big.Int).Binomial(int64(slack+len(clue)), int64(len(clue))), // the orders of its runs and spare cells
			}
		}
	}
	return best
}

// Outlook counts the lines that have a cell to add to the player's marks, and those whose
// clue the marks have made impossible. Like the player, it does not look at the goal.
func (g Game) Outlook() (promising, broken int) {
	var solver lineSolver
	for line, clue := range g.Puzzle.Clues.All() {
		marks := g.marks(line)
		switch after, ok := solver.solve(clue, g.Black.Length(line.Axis), marks); {
		case !ok:
			broken++
		case after != marks:
			promising++
		}
	}
	return promising, broken
}
