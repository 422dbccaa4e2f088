package tournamentcmd

import (
	"fmt"

	"recess/class/lesson"
	"recess/games/bracket"
	"recess/games/bracket/bracketquiz"
	"recess/internal/quiz"
)

// readExample reads the count of entrants in the id of a button under Explain.
func readExample(example string) (entrants int, err error) {
	if _, err := fmt.Sscan(example, &entrants); err != nil {
		return 0, fmt.Errorf("read the example %q: %w", example, err)
	}
	if entrants < bracket.MinEntrants || entrants > bracket.MaxEntrants {
		return 0, bracket.ErrEntrants
	}
	return entrants, nil
}

func formsAbout(example string) ([]quiz.Form, error) {
	entrants, err := readExample(example)
	if err != nil {
		return nil, err
	}
	return bracketquiz.FormsAboutTournament(entrants), nil
}

// codeFor traces bracket.SizeFor, by asking it for room for one more entrant each time.
func codeFor(example string) (lesson.Code, error) {
	entrants, err := readExample(example)
	if err != nil {
		return lesson.Code{}, err
	}
	size := bracket.SizeFor(entrants)
	trace := []string{fmt.Sprintf("size  size < %d?", entrants)}
	for tried := bracket.MinSize; tried < size; tried = bracket.SizeFor(tried + 1) {
		trace = append(trace, fmt.Sprintf("%4d  yes, so double it", tried))
	}
	trace = append(trace, fmt.Sprintf("%4d  no, so stop", size), "", fmt.Sprint("return ", size))
	return lesson.Code{
		File: "games/bracket/knockout.go", Source: bracket.KnockoutSource, Function: "SizeFor",
		Call: fmt.Sprintf("This is `SizeFor(%d)`. Each row is one level of the tree, starting from the final, "+
			"so a knockout has %s.", entrants, roundCount(bracket.Rounds(size))),
		Trace: trace,
	}, nil
}
