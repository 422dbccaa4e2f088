// Package nonogramquiz makes practice questions from nonograms: on 2-D arrays and on constraints.
package nonogramquiz

import (
	"math/rand/v2"

	"recess/internal/quiz"
)

// These tell someone who has never played what a clue is.
const (
	clueRule = "A nonogram's clue lists the lengths of a line's runs of black cells, in order, " +
		"with at least one white cell between runs."
	gridRule = "A nonogram's clues are the lengths of the runs of black cells (`#`) " +
		"in each row and column, in order. "
)

// Forms lists the questions for /practice.
func Forms() []quiz.Form {
	return []quiz.Form{
		{Topic: quiz.Arrays, Name: "count runs", Draft: countRunsInGrid},
		{Topic: quiz.Arrays, Name: "wrong line", Draft: whichLineIsWrong},
		{Topic: quiz.Arrays, Name: "exposing grid", Draft: whichGridExposes},
		{Topic: quiz.Constraints, Name: "forced cells", Draft: func(rng *rand.Rand) quiz.Draft {
			return whichCellsAreForced("This line", randomLine(rng))
		}},
		{Topic: quiz.Constraints, Name: "why thrown away", Draft: whyThrownAway},
		{Topic: quiz.Constraints, Name: "same clues", Draft: whichGridHasTheSameClues},
	}
}

// FormAboutLine asks which cells one of a player's clues forces. The line must pass Line.SuitsQuestion.
func FormAboutLine(line Line) quiz.Form {
	return quiz.Form{Topic: quiz.Constraints, Name: "forced cells", Draft: func(*rand.Rand) quiz.Draft {
		return whichCellsAreForced("One line of your puzzle", line)
	}}
}

// FormAboutRow asks what a function makes of a row that a player has marked. The row has a 1 for each filled cell
// and a 0 for each other cell. It has at least one 1, and at most MaxRowLength cells.
func FormAboutRow(row string) quiz.Form {
	return quiz.Form{Topic: quiz.Arrays, Name: "count runs", Draft: func(rng *rand.Rand) quiz.Draft {
		return countRunsInRow(rng, row)
	}}
}
