package nonogram

// SureCells lists the cells that a clue
// makes black in an empty line.
// Cells count from 1.
func SureCells(clue Clue, length int) []int {
	// Each run can slide this far.
	spare := length - clue.MinLength()

	var sure []int
	start := 1 // push the runs to the start
	for _, run := range clue {
		end := start + run - 1
		// Now slide this run all the way, and
		// keep the cells that it still covers.
		slid := start + spare
		for cell := slid; cell <= end; cell++ {
			sure = append(sure, cell)
		}
		start = end + 2 // skip one white cell
	}
	return sure
}
