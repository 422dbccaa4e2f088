package nonogramcmd

import (
	"fmt"
	"slices"

	"recess/class/lesson"
	"recess/games/nonogram"
	"recess/games/nonogram/nonogramquiz"
	"recess/internal/quiz"
	"recess/internal/words"
)

// formsAbout asks about the player's own clue and row. A board that offers neither gets the general questions.
func formsAbout(text string) (forms []quiz.Form, err error) {
	e, err := parseExample(text)
	if err != nil {
		return nil, err
	}
	if e.asked.SuitsQuestion() {
		forms = append(forms, nonogramquiz.FormAboutLine(e.asked))
	}
	if e.row != "" {
		forms = append(forms, nonogramquiz.FormAboutRow(e.row))
	}
	if len(forms) == 0 {
		return nonogramquiz.Forms(), nil
	}
	return forms, nil
}

// codeFor traces nonogram.SureCells on the line that Explain showed.
func codeFor(text string) (lesson.Code, error) {
	e, err := parseExample(text)
	if err != nil {
		return lesson.Code{}, err
	}
	line := e.shown
	trace := []string{
		fmt.Sprintf("spare = %d - %d = %d", line.Length, line.Clue.MinLength(), line.Spare()),
		"",
		"run  start  end  slid  added",
	}
	for i, run := range line.Clue {
		end := line.Clue[:i+1].MinLength()
		start := end - run + 1
		added := slices.DeleteFunc(line.Sure(), func(cell int) bool { return cell < start || cell > end })
		trace = append(trace,
			fmt.Sprintf("%3d  %5d  %3d  %4d  %s", run, start, end, start+line.Spare(), nonogramquiz.Ranges(added)))
	}
	return lesson.Code{
		File: "games/nonogram/overlap.go", Source: nonogram.OverlapSource, Function: "SureCells",
		Call: fmt.Sprintf("This is the clue `%v` in a line of %s. "+
			"`MinLength` adds up its runs and the gaps between them. The outer loop goes round once for each run.",
			line.Clue, words.Count(line.Length, "cell", "cells")),
		Trace: append(trace, "", "return "+words.Count(len(line.Sure()), "sure cell", "sure cells")),
	}, nil
}
