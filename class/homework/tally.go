package homework

import "slices"

// Tally sums up one assignment.
type Tally struct {
	// Counts has how many students have each status.
	Counts map[Status]int
	// Scores are those of the students who are done, from the lowest.
	Scores []Points
}

// Tally sums up the assignment at an index of the Gradebook's Assignments.
func (g Gradebook) Tally(column int) Tally {
	t := Tally{Counts: map[Status]int{}}
	for _, row := range g.Rows {
		status := row.Records[column].Status()
		t.Counts[status]++
		if status == Done {
			score, _ := row.Records[column].Grade(g.At)
			t.Scores = append(t.Scores, score)
		}
	}
	slices.Sort(t.Scores)
	return t
}

// Mean is the average of the Scores, of which there must be one.
func (t Tally) Mean() Points {
	var total Points
	for _, score := range t.Scores {
		total += score
	}
	return total.Times(1 / float64(len(t.Scores)))
}

// Median is the middle of the Scores, of which there must be one.
func (t Tally) Median() Points {
	n := len(t.Scores)
	return (t.Scores[(n-1)/2] + t.Scores[n/2]).Times(0.5)
}
