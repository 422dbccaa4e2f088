package nonogramcmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/games/nonogram"
	"recess/games/nonogram/nonogramquiz"
	"recess/games/nonogram/nonograms"
	"recess/internal/words"
)

// explain shows how a program solves the player's puzzle, and where the puzzle came from.
// It names no cell but those that follow from one clue.
func (c command) explain(ctx context.Context, req *bot.Request, s nonograms.Session) (bot.Message, error) {
	return c.explainWithOrigin(ctx, req, s.State, explainOrigin(s.State)), nil
}

func (c command) explainWithOrigin(
	ctx context.Context, req *bot.Request, b nonograms.Board, origin string,
) bot.Message {
	e, place := exampleOf(b)
	solving := bot.Card("How a program solves your puzzle", explainLine(e.shown, place)+explainPasses(b.Puzzle))
	return c.explainer.Explain(ctx, req, e.String(), solving, bot.Card("Where it came from", origin))
}

// explainLine shows which cells one clue settles. The place is nil for a line that is not from the puzzle.
func explainLine(line nonogramquiz.Line, place *nonogram.Line) string {
	subject, sure := "No short clue of yours makes a cell black by itself, so take a made-up line. It", ""
	if place != nil {
		var cells nonogram.Cells
		for _, cell := range line.Sure() {
			cells = append(cells, place.Cell(cell-1))
		}
		subject, sure = place.String(), fmt.Sprintf(": `%v`", cells)
	}
	text := fmt.Sprintf("%s has the clue **%v** in %s. Push the runs to the start of the line, and then to the end. "+
		"A cell that the same run covers both times must be black%s.\n",
		subject, line.Clue, words.Count(line.Length, "cell", "cells"), sure)
	if diagram := line.Diagram(); diagram != nil {
		text += bot.CodeBlock(diagram)
	}
	return text + "\n"
}

// explainPasses says how far the solver gets by going over the rows and the columns in turn.
func explainPasses(p nonogram.Puzzle) string {
	const idea = "Each settled cell is a new fact for the line that crosses it. " +
		"So I go over the rows, then the columns, and so on. That is **constraint propagation**. "
	if p.Grade() == nonogram.Guessing {
		open := p.Size().Area() - p.Work[len(p.Work)-1]
		return idea + "Here it gets stuck with " + words.Count(open, "cell", "cells") + " open, " +
			"so I guess a cell, and go back if a clue breaks: that is **backtracking**."
	}
	return idea + fmt.Sprintf("It settled your %s in %s with no guess, so there is only one solution.",
		words.Count(p.Size().Area(), "cell", "cells"), words.Count(len(p.Work), "pass", "passes"))
}
